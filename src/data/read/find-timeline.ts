import { countEach } from '../../core/collections.ts';
import { inSlices, type Pause } from '../../core/tasks.ts';
import { DAY, MINUTE } from '../../core/time-of-day.ts';
import { dayAt, momentAt, monthsFrom, yearsFrom, type Period } from '../../core/time.ts';
import type { TimeFormat } from '../columns/time-format.ts';
import type { TimeReader } from '../columns/time-reader.ts';
import type { Records } from '../dataset.ts';
import { Timeline } from '../timeline.ts';
import type { Roles } from './roles.ts';

/** Decides whether dated rows are a time series or events, and chooses the time slider's steps. */

/** The maximum number of slider steps for events. */
const MAX_STEPS = 400;

/** Even steps from `first` to `last`, in the shortest unit (from seconds to years) that does not give too many. */
function stepsBetween(first: number, last: number, shortest: number, { style, hasEras }: TimeFormat): Period[] {
  const length = [MINUTE / 60, MINUTE, 10 * MINUTE, 60 * MINUTE, 360 * MINUTE, DAY].find(
    (each) => each >= shortest && (last - first) / each < MAX_STEPS,
  );
  const [date, years] = [new Date(first), (last - first) / (365 * DAY)];
  const yearsEach = 10 ** Math.max(Math.ceil(Math.log10(years / MAX_STEPS)), 0);

  function stepAt(index: number): Period {
    if (length === DAY) return dayAt(first + index * DAY);
    if (length) return momentAt((Math.floor(first / length) + index + 1) * length, style.offset);
    const months = date.getUTCMonth() + index;
    if (years * 12 < MAX_STEPS && shortest < 365 * DAY)
      return monthsFrom(date.getUTCFullYear() + Math.floor(months / 12), (months % 12) + 1) as Period;
    const year = (Math.ceil(date.getUTCFullYear() / yearsEach) + index) * yearsEach + 0;
    return yearsFrom(year, 1, hasEras && year < 0 ? `${-year} BC` : String(year));
  }

  const steps: Period[] = [];
  while ((steps.at(-1)?.end ?? first) <= last) steps.push(stepAt(steps.length));
  return steps;
}

/** True for panel data, where the same places recur at many times. A large file is judged by a sample of its places. */
async function isPanel(keys: Float64Array, times: Float64Array, pause: Pause): Promise<boolean> {
  const share = Math.min(50_000 / keys.length, 1);
  const places = new Map<number, Set<number>>();
  await inSlices(keys.length, pause, (from, to) => {
    for (let record = from; record < to; record++) {
      const [key, time] = [keys[record] as number, times[record] as number];
      if (Math.abs(key * 997.13) % 1 <= share && !Number.isNaN(time))
        places.set(key, (places.get(key) ?? new Set<number>()).add(time));
    }
  });
  const allTimes = [...places.values()].flatMap((own) => [...own]);
  return (
    allTimes.length >= 1.5 * places.size && [...countEach(allTimes).values()].some((count) => count > places.size / 2)
  );
}

function repeatsARegion({ region, time, born }: Records): boolean {
  const seen = new Map<number, number>();
  return Boolean(
    region?.some((own, record) => {
      const when = time?.[record] as number;
      if (Number.isNaN(own + when) || born?.[record]) return false;
      return seen.has(own) ? seen.get(own) !== when : !seen.set(own, when);
    }),
  );
}

const SAMPLED_RECORDS = 2000;

/** The times of some records, in order. Records with no value are left out. */
function sampledTimesOf(times: Float64Array, values?: Float64Array): Float64Array {
  const { length } = times;
  // Steps of the golden ratio cannot fall in with the rhythm of a table that has the same years for each place.
  const recordAt = (index: number) =>
    length <= SAMPLED_RECORDS ? index : Math.floor(((index * 0.618_033_988_75) % 1) * length);
  return Float64Array.from({ length: Math.min(length, SAMPLED_RECORDS) }, (_, index) =>
    Number.isNaN(values?.[recordAt(index)]) ? NaN : (times[recordAt(index)] as number),
  )
    .filter((time) => !Number.isNaN(time))
    .sort();
}

export async function timelineOf(
  records: Records,
  roles: Roles,
  reader: TimeReader | undefined,
  keys: Float64Array | undefined,
  pause: Pause,
): Promise<Timeline | undefined> {
  const { time } = records;
  const format = roles.wide?.format ?? roles.time?.times;
  if (!time || !format) return undefined;
  const values = records.color ?? records.size;
  const periods = roles.wide
    ? new Map(roles.wide.times.map(({ period }) => [period.start, period]))
    : await reader?.periods(pause);
  const counts = new Map<number, number>();
  let [first, last] = [Infinity, -Infinity];
  await inSlices(time.length, pause, (from, to) => {
    for (let record = from; record < to; record++) {
      const start = time[record] as number;
      if (start < first) first = start;
      if (start > last) last = start;
      if (periods && !Number.isNaN(start))
        counts.set(start, (counts.get(start) ?? 0) + Number(!Number.isNaN(values?.[record])));
    }
  });
  if (first > last) return undefined;
  const own = periods ? [...counts.keys()].sort((a, b) => a - b).map((start) => periods.get(start) as Period) : [];
  const isSeries =
    own.length > 0 &&
    (!keys || (values && roles.places.join && repeatsARegion(records)) || (await isPanel(keys, time, pause)));
  if (!isSeries) {
    // Events get evenly spaced steps, including empty ones. Weeks and fiscal years keep the data's own periods.
    const shortest = own.reduce((least, { start, end }) => Math.min(least, end - start), Infinity);
    const keepsOwn =
      own.length <= MAX_STEPS && (format.style.afterYear === 'year' || shortest === 7 * DAY) && own.length > 0;
    const steps = keepsOwn ? own : stepsBetween(first, last, periods ? shortest : 0, format);
    steps.splice(-1, 1, own.at(-1) ?? momentAt(last, format.style.offset));
    const extent = { first, last, isOfMoments: !periods || shortest === 1 };
    return new Timeline(false, steps, steps.length - 1, format, sampledTimesOf(time), extent);
  }
  // By default show the latest time that is at least half complete. The very latest often has only a few early reports.
  const fullest = [...counts.values()].reduce((most, count) => Math.max(most, count));
  return new Timeline(
    true,
    own,
    own.findLastIndex(({ start }) => (counts.get(start) as number) >= fullest / 2),
    format,
    sampledTimesOf(time, values),
  );
}

/**
 * The timeline of events after more of them have been added. Returns `undefined` if it has to be worked out again from
 * all the rows.
 */
export function extendedTimeline(before: Timeline | undefined, times: readonly number[]): Timeline | undefined {
  if (!before?.extent || Math.min(...times) < before.extent.first) return undefined;
  const { format, extent } = before;
  const last = Math.max(...times);
  if (last <= extent.last) return before;
  if (!extent.isOfMoments) return undefined;
  const steps = stepsBetween(extent.first, last, 0, format).with(-1, momentAt(last, format.style.offset));
  return new Timeline(false, steps, steps.length - 1, format, before.sampledTimes, { ...extent, last });
}
