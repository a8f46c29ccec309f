import type { Entry } from './gazetteer.ts';

/** In a column of French towns, Vienne is the French one and not Vienna. The rest of a column tells its country. */

/** This share of a column's names has to be in one country already. */
const MAJORITY = 2 / 3;
/** A town is moved to its namesake only if that is at least this share of the size of the column's small towns. */
const LEAST_SIZE = 0.2;

export interface Home {
  readonly country: string;
  /** The fewest people that a town of this table is likely to have. */
  readonly leastSize: number;
}

/** `matches` has the places of each name, the best first. There is no home if several names cannot be in it. */
export function homeOf(matches: readonly (readonly Entry[])[]): Home | undefined {
  const known = matches.filter(({ length }) => length > 0);
  const sizes = new Map<string, number[]>();
  for (const [{ country, size }] of known as (readonly [Entry])[])
    (sizes.get(country) ?? sizes.set(country, []).get(country))?.push(size);
  const [country = '', own = []] = [...sizes].sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  const abroad = known.filter((entries) => !entries.some((entry) => entry.country === country));
  if (!country || own.length < 2 || own.length < MAJORITY * known.length || abroad.length > 0.05 * known.length)
    return undefined;
  return { country, leastSize: LEAST_SIZE * (own.sort((a, b) => a - b)[Math.floor(own.length / 20)] as number) };
}

/** The same places with the one at home first, if that is large enough to be meant. */
export function preferHome(entries: readonly Entry[], { country, leastSize }: Home): Entry[] {
  const atHome = entries.find((entry) => entry.country === country);
  return atHome && atHome.size >= leastSize ? [atHome, ...entries.filter((entry) => entry !== atHome)] : [...entries];
}
