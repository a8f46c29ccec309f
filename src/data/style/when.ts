import type { Period } from '../../core/time.ts';
import type { Dataset, Instances } from '../dataset.ts';

// Which records show at which time. A "when" is a record's time in the form that a shader compares.

/**
 * The "when" of a record with no time. It is later than any other, but finite, since shaders need not handle infinity.
 */
export const UNDATED = 1e30;

/** How long a newly added row pulses. */
export const PULSE_SECONDS = 1.4;

/** The first and the last "when" that show. */
export type TimeRange = readonly [from: number, to: number];

/** A record's time since the start of the timeline. A whole date has too many digits for a shader's 32-bit float. */
export function whenOf({ records: { time }, timeline }: Dataset, record: number): number {
  if (!time || !timeline) return 0;
  const since = (time[record] as number) - (timeline.steps[0] as Period).start;
  return Number.isNaN(since) ? UNDATED : Math.fround(since);
}

/** A dataset, and the part of its timeline that shows. */
export interface Shown {
  readonly dataset: Dataset;
  readonly range: TimeRange;
}

export function isShown({ dataset, range }: Shown, record: number): boolean {
  const when = whenOf(dataset, record);
  return (
    when >= range[0] && when <= range[1] && !(dataset.records.dropped.size > 0 && dataset.records.dropped.has(record))
  );
}

/** The indices of the instances whose records show. */
export function* shownIndices(shown: Shown, { records }: Instances): Generator<number> {
  for (let index = 0; index < records.length; index++) if (isShown(shown, records[index] as number)) yield index;
}

/** The indices of the painted instances that show, without those that are fully transparent. */
export const drawnIndices = (shown: Shown, painted: Instances & { paints: Uint32Array }): number[] =>
  [...shownIndices(shown, painted)].filter((index) => painted.paints[index]);

/** The records that regions show, without repeats from territories that borrow their state's record. */
export const ownRecordsOf = ({ dataset, regionRecords }: { dataset: Dataset; regionRecords: Int32Array }): Int32Array =>
  regionRecords.filter((record, region) => dataset.records.region?.[record] === region);
