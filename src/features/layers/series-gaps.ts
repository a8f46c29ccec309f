import { memoize } from '../../core/memoize.ts';
import type { Dataset } from '../../data/dataset.ts';

/** For each region, the number of the series' steps at which it has a row. */
const stepsByRegionOf = memoize(({ regions, records, timeline }: Dataset): Uint32Array => {
  const steps = new Map(timeline?.steps.map(({ start }, index) => [start, index]));
  const counts = new Uint32Array(regions.length);
  // A series with far fewer rows than regions and steps has gaps, and would need a large table to count them.
  if (regions.length * steps.size > 4 * records.row.length + 10_000) return counts;
  const isSeen = new Uint8Array(regions.length * steps.size);
  records.region?.forEach((region, record) => {
    const step = steps.get(records.time?.[record] as number);
    if (region < 0 || step === undefined || isSeen[region * steps.size + step] || records.dropped.has(record)) return;
    isSeen[region * steps.size + step] = 1;
    (counts[region] as number)++;
  });
  return counts;
});

/** True if one of the regions that are drawn has no row at some step of a time series. */
export const hasGapsInSeries = (dataset: Dataset, drawn: ReadonlyMap<number, unknown>): boolean =>
  [...drawn.keys()].some((region) => stepsByRegionOf(dataset)[region] !== dataset.timeline?.steps.length);
