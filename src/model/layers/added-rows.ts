import type { Dataset } from '../../data/dataset.ts';
import type { AddedRows } from './request.ts';

/** Past this many the oldest added rows go, so that a page which is left open does not fill the memory. */
export const MOST_ADDED = 100_000;
/** Until the first rows have been read, it is not known which of them are a region's newest. */
const MOST_UNREAD = 500_000;
/** The most rows that are kept beyond the limit, each as the newest of its region. */
const MOST_QUIET = 20_000;

export interface Arrival {
  readonly rows: readonly object[];
  /** In seconds on the clock of `performance.now()`. */
  readonly born: number;
}

export interface Retention {
  /** Rows that were born at this second or before have had their lifetime. */
  readonly expiredAt: number;
  /** What the layer has made of its rows so far. */
  readonly dataset: Dataset | undefined;
  readonly where: string;
}

type Fields = Readonly<Record<string, unknown>>;

/** An added row may spell a heading in another letter case, or have it inside an object, as `location.country` is. */
function cellOf(fields: Fields, heading: string): unknown {
  if (heading in fields) return fields[heading];
  const lower = heading.toLowerCase();
  const key = Object.keys(fields).find((each) => `${lower}.`.startsWith(`${each.toLowerCase()}.`));
  const cell = key === undefined ? undefined : fields[key];
  return key && key.length < heading.length ? cellOf(Object(cell), heading.slice(key.length + 1)) : cell;
}

/** Gives the same text for two rows of which the later replaces the earlier. `where` may hide one and keep the other. */
function regionKeyOf({ roles, columns }: Dataset, where: string): (row: object) => string {
  const filtered = columns.all.filter(({ heading }) => where.toLowerCase().includes(heading.toLowerCase()));
  const headings = [...roles.places.reads, ...filtered].map(({ heading }) => heading);
  return (row) => {
    const fields: Fields = Object((row as Fields).type === 'Feature' ? (row as Fields).properties : row);
    return headings.map((heading) => cellOf(fields, heading) ?? (row as Fields)[heading]).join('\n');
  };
}

/** The indices before `end` of rows that no later row of the same region replaces, in order. */
function quietRows(rows: readonly object[], end: number, keyOf: (row: object) => string): number[] {
  const seen = new Set<string>();
  const quiet: number[] = [];
  for (let index = rows.length - 1; index >= 0 && quiet.length < MOST_QUIET; index--) {
    const key = keyOf(rows[index] as object);
    if (index < end && !seen.has(key)) quiet.push(index);
    seen.add(key);
  }
  return quiet.reverse();
}

/** Joins new rows to a layer's added rows, and drops those that have expired or are past the limit. */
export function withArrivals(
  added: AddedRows | undefined,
  arrivals: readonly Arrival[],
  { expiredAt, dataset, where }: Retention,
): AddedRows {
  const allBirths = (added?.births ?? []).concat(arrivals.flatMap((each) => each.rows.map(() => each.born)));
  const isAlive = (_: unknown, index: number) => (allBirths[index] as number) > expiredAt;
  const rows = (added?.rows ?? []).concat(arrivals.flatMap((each) => each.rows)).filter(isAlive);
  const births = allBirths.filter(isAlive);
  // What one call has given is kept whole.
  const first = rows.length - Math.max(dataset?.rows ? MOST_ADDED : MOST_UNREAD, arrivals.at(-1)?.rows.length ?? 0);
  if (first <= 0) return { rows, births };
  const quiet = dataset?.roles.places.join ? quietRows(rows, first, regionKeyOf(dataset, where)) : [];
  const kept = <T>(all: readonly T[]) => quiet.map((index) => all[index] as T).concat(all.slice(first));
  return { rows: kept(rows), births: kept(births) };
}
