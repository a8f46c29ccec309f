import { memoize } from '../../core/memoize.ts';
import type { Period } from '../columns/times.ts';
import type { Dataset } from '../dataset.ts';
import { isShown, type Slice } from '../drawing.ts';
import type { Moment } from '../timeline.ts';
import { UNDATED } from './marks.ts';
import { parentsOf, type Styled } from './style.ts';

/** The time of the last event before each end that has been asked for. A slider comes to the same ones again and again. */
const latestsOf = memoize(() => new Map<number, number>());

function latestBefore(times: Float64Array, end: number): number {
  let latest = latestsOf(times).get(end);
  if (latest !== undefined) return latest;
  latest = -Infinity;
  for (let record = 0; record < times.length; record++) {
    const time = times[record] as number;
    if (time < end && time > latest) latest = time;
  }
  latestsOf(times).set(end, latest);
  return latest;
}

function rangeOf(dataset: Dataset, moment: Moment | undefined): Slice['range'] {
  const { records, timeline } = dataset;
  if (!moment || !timeline || moment.isAll) return [-UNDATED, UNDATED];
  const since = (time: number) => Math.fround(time - (timeline.steps[0] as Period).start);
  if (timeline.isSeries) return [since(moment.period.start), since(moment.period.start)];
  // With those that have no time.
  if (moment.period.end >= (timeline.steps.at(-1) as Period).end) return [-UNDATED, UNDATED];
  // The period's own end could round to the same float as the first event after it.
  const latest = latestBefore(records.time ?? new Float64Array(), moment.period.end);
  return [-UNDATED, Math.max(since(latest), -2 * UNDATED)];
}

/** It changes colours and a range, and no geometry, so a slider's step is quick. */
export function sliceOf(styled: Styled, at: string): Slice {
  const { dataset, painters, outlineWidths, scales } = styled;
  const { regions, records } = dataset;
  const moment = dataset.timeline?.momentAt(at);
  const shown = { dataset, range: rangeOf(dataset, moment) };
  const regionRecords = new Int32Array(regions.length).fill(-1);
  const hasOwn = new Set<number>();
  if (outlineWidths.size > 0)
    records.region?.forEach((region, record) => {
      if (regions[region]?.parent) hasOwn.add(region);
      if (region >= 0 && isShown(shown, record)) regionRecords[region] = record;
    });
  for (const [own, parent] of parentsOf(regions))
    if (!hasOwn.has(own)) regionRecords[own] = regionRecords[parent] as number;

  const isJoined = dataset.regionKind !== 'polygons';
  const missing = isJoined ? painters.missingFill : 0;
  const fills = Uint32Array.from(regionRecords, (record) => (record < 0 ? missing : painters.fillOf(record)));
  const outlines = Uint32Array.from(regionRecords, (record) =>
    record < 0 && !isJoined ? 0 : painters.outline.paintOf(record),
  );
  return {
    moment,
    range: shown.range,
    regionRecords,
    fills,
    outlines,
    heatPaints: scales.heat?.paintsOf((record) => isShown(shown, record)),
  };
}
