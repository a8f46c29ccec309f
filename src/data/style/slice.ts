import { memoize } from '../../core/memoize.ts';
import type { Problem } from '../../core/problems.ts';
import type { Period } from '../../core/time.ts';
import type { Dataset } from '../dataset.ts';
import type { Moment } from '../timeline.ts';
import { timeNotesOf } from './slice-notes.ts';
import { parentsOf, type Styled } from './style.ts';
import { isShown, UNDATED, type TimeRange } from './when.ts';

/** The attribute that gives a layer a time slider, or an empty string. */
export type TimeControl = 'slider' | 'playing' | '';

/** The part of a styled dataset that shows at one time. */
export interface Slice {
  readonly moment: Moment | undefined;
  /** The number of rows that belong on the globe and are missing from it, including rows that have no time. */
  readonly unplaced: number;
  /** The problems with `at`, `slider` and `playing`. */
  readonly timeNotes: readonly Problem[];
  readonly range: TimeRange;
  /** For each region, the record that it shows, or -1. */
  readonly regionRecords: Int32Array;
  /** The paint of each region's fill. */
  readonly fills: Uint32Array;
  /** The paint of each region's outline. */
  readonly outlines: Uint32Array;
}

/** Caches the results of `latestBefore()` for each column of times, since a slider revisits the same steps. */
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

const undatedIn = memoize((times: Float64Array) =>
  times.reduce((count, time) => count + Number(Number.isNaN(time)), 0),
);

/** While a layer is shown by time, rows with no time are left out at every step, the last one too. */
function rangeOf(dataset: Dataset, moment: Moment | undefined, isTimed: boolean): TimeRange {
  const { records, timeline } = dataset;
  if (!moment || !timeline || (moment.isAll && !isTimed)) return [-UNDATED, UNDATED];
  const since = (time: number) => Math.fround(time - (timeline.steps[0] as Period).start);
  if (timeline.isSeries) return [since(moment.period.start), since(moment.period.start)];
  if (moment.isAll || moment.period.end >= (timeline.steps.at(-1) as Period).end) return [-UNDATED, UNDATED / 2];
  // The range ends at the period's last event. The period's end could round to the same float as the next event.
  const latest = latestBefore(records.time ?? new Float64Array(), moment.period.end);
  return [-UNDATED, Math.max(since(latest), -2 * UNDATED)];
}

/**
 * Picks the time `at`. Only colours and a range depend on the time, and no geometry, so a step of the slider is quick.
 */
export function sliceOf(styled: Styled, at: string, control: TimeControl = ''): Slice {
  const { dataset, painters, outlineWidths } = styled;
  const { regions, records } = dataset;
  const moment = dataset.timeline?.momentAt(at);
  const asker = control || (at && 'at');
  const isTimed = Boolean(control) || moment?.isAll === false;
  const undated = isTimed && records.time && dataset.timeline?.isSeries === false ? undatedIn(records.time) : 0;
  const shown = { dataset, range: rangeOf(dataset, moment, isTimed) };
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
    unplaced: dataset.unplaced + undated,
    timeNotes: [...(asker ? timeNotesOf(dataset, asker, undated) : []), ...(moment?.note ? [moment.note] : [])],
    range: shown.range,
    regionRecords,
    fills,
    outlines,
  };
}
