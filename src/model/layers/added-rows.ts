import type { Dataset } from '../../data/dataset.ts';
import type { AddedRows } from '../../data/read/live-reader.ts';

/** Beyond this many added rows the oldest are dropped, so that a page which is left open does not run out of memory. */
export const MOST_ADDED = 100_000;
/**
 * Dropping rows means reading all the others again. So in a long list, rows are dropped only once they have passed their
 * limit or their lifetime by this share.
 */
const SLACK = 0.1;
const LONG_LIST = 2000;
/**
 * A higher limit until the first rows have been read, because until then it is not known which row is each region's
 * newest.
 */
const MOST_UNREAD = 500_000;
/** The most rows that are kept beyond the limit because each is the newest row of its region. */
const MOST_QUIET = 20_000;

export interface Arrival {
  readonly rows: readonly object[];
  /** When the rows arrived, in seconds on the clock of `performance.now()`. */
  readonly born: number;
}

export interface Retention {
  /** Rows that arrived at or before this time, in seconds, have expired. */
  readonly expiredAt: number;
  /** False if expired rows may stay for now: see `expiryOf()`. */
  readonly dropsExpired: boolean;
  /** The layer's rows as they were last read. */
  readonly dataset: Dataset | undefined;
  readonly where: string;
}

type Fields = Readonly<Record<string, unknown>>;

/**
 * Reads an added row's value for a heading. The row may use another letter case, or nest the value, as in
 * `location.country`.
 */
function cellOf(fields: Fields, heading: string): unknown {
  if (heading in fields) return fields[heading];
  const lower = heading.toLowerCase();
  const key = Object.keys(fields).find((each) => `${lower}.`.startsWith(`${each.toLowerCase()}.`));
  const cell = key === undefined ? undefined : fields[key];
  return key && key.length < heading.length ? cellOf(Object(cell), heading.slice(key.length + 1)) : cell;
}

/**
 * Makes a key that is equal for two rows if the later replaces the earlier. It includes the columns in `where`, which
 * may hide just one of them.
 */
function regionKeyOf({ roles, columns }: Dataset, where: string): (row: object) => string {
  const filtered = columns.all.filter(({ heading }) => where.toLowerCase().includes(heading.toLowerCase()));
  const headings = [...roles.places.reads, ...filtered].map(({ heading }) => heading);
  return (row) => {
    const fields: Fields = Object((row as Fields).type === 'Feature' ? (row as Fields).properties : row);
    return headings.map((heading) => cellOf(fields, heading) ?? (row as Fields)[heading]).join('\n');
  };
}

/** The indices, before `end` and in order, of the rows that no later row of the same region replaces. */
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

/**
 * The second at which expired rows are next to be dropped. If they fade, and so cannot be seen, they may stay a little
 * longer, but never beyond the newest row, with which the fading ends.
 */
export function expiryOf(added: AddedRows | undefined, lifetime: number, fades: boolean): number {
  const { births = [], count = 0 } = added ?? {};
  const slack = fades && count >= LONG_LIST ? SLACK * lifetime : 0;
  return Math.min((births[0] ?? Infinity) + slack, births[count - 1] ?? Infinity) + lifetime;
}

/** Joins new rows to a layer's added rows, and drops those that have expired or are past the limit. */
export function withArrivals(
  added: AddedRows | undefined,
  arrivals: readonly Arrival[],
  { expiredAt, dropsExpired, dataset, where }: Retention,
): AddedRows {
  const count = arrivals.reduce((sum, { rows }) => sum + rows.length, added?.count ?? 0);
  if (added && !dropsExpired && count <= (1 + SLACK) * MOST_ADDED) {
    for (const { rows, born } of arrivals) {
      for (const row of rows) {
        (added.rows as object[]).push(row);
        (added.births as number[]).push(born);
      }
    }
    return { ...added, count };
  }
  const allBirths = (added?.births ?? []).concat(arrivals.flatMap((each) => each.rows.map(() => each.born)));
  const isAlive = (_: unknown, index: number) => (allBirths[index] as number) > expiredAt;
  const rows = (added?.rows ?? []).concat(arrivals.flatMap((each) => each.rows)).filter(isAlive);
  const births = allBirths.filter(isAlive);
  // The rows of the latest `add()` are all kept, even if they exceed the limit.
  const first = rows.length - Math.max(dataset?.rows ? MOST_ADDED : MOST_UNREAD, arrivals.at(-1)?.rows.length ?? 0);
  if (first <= 0) return { rows, births, count: rows.length };
  const quiet = dataset?.roles.places.join ? quietRows(rows, first, regionKeyOf(dataset, where)) : [];
  const kept = <T>(all: readonly T[]) => quiet.map((index) => all[index] as T).concat(all.slice(first));
  return { rows: kept(rows), births: kept(births), count: quiet.length + rows.length - first };
}
