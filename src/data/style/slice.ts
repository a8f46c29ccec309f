import { memoize } from '../../core/memoize.ts';
import type { Period } from '../../core/time.ts';
import type { Dataset } from '../dataset.ts';
import { isShown, type Slice, type TimeControl } from '../drawing.ts';
import type { Moment } from '../timeline.ts';
import { UNDATED } from './marks.ts';
import { timeNotesOf } from './slice-notes.ts';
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

const undatedIn = memoize((times: Float64Array) =>
  times.reduce((count, time) => count + Number(Number.isNaN(time)), 0),
);

/** While a layer is shown by time, rows with no time are left out at every step, the last one too. */
function rangeOf(dataset: Dataset, moment: Moment | undefined, isTimed: boolean): Slice['range'] {
  const { records, timeline } = dataset;
  if (!moment || !timeline || (moment.isAll && !isTimed)) return [-UNDATED, UNDATED];
  const since = (time: number) => Math.fround(time - (timeline.steps[0] as Period).start);
  if (timeline.isSeries) return [since(moment.period.start), since(moment.period.start)];
  if (moment.isAll || moment.period.end >= (timeline.steps.at(-1) as Period).end) return [-UNDATED, UNDATED / 2];
  // The period's own end could round to the same float as the first event after it.
  const latest = latestBefore(records.time ?? new Float64Array(), moment.period.end);
  return [-UNDATED, Math.max(since(latest), -2 * UNDATED)];
}

/** It changes colours and a range, and no geometry, so a slider's step is quick. `control` is the attribute that asks for a slider. */
export function sliceOf(styled: Styled, at: string, control: TimeControl = ''): Slice {
  const { dataset, painters, outlineWidths, scales } = styled;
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
    heatPaints: scales.heat?.paintsOf((record) => isShown(shown, record)),
  };
}
