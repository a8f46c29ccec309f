import { byFrequency } from '../../core/collections.ts';
import type { Entry } from './gazetteer.ts';

/**
 * Infers the country that a column of towns is about. In a column of French towns, Vienne is the French town, not
 * Vienna.
 */

/** The fraction of a column's names whose best match must be in one country. */
const MAJORITY = 2 / 3;
/**
 * A namesake in the home country is preferred only if its population is at least this fraction of the column's small
 * towns.
 */
const LEAST_SIZE = 0.2;

export interface Home {
  readonly country: string;
  /** The smallest population that a town in this table is likely to have. */
  readonly leastSize: number;
}

/** Finds the column's home country, if it has one. `matches` holds each name's places, best first. */
export function homeOf(matches: readonly (readonly Entry[])[]): Home | undefined {
  const known = matches.filter(({ length }) => length > 0);
  const best = known.map(([first]) => first as Entry);
  const [country = ''] = byFrequency(best.map((entry) => entry.country))[0] ?? [];
  const own = best.filter((entry) => entry.country === country).map(({ size }) => size);
  const abroad = known.filter((entries) => !entries.some((entry) => entry.country === country));
  if (!country || own.length < 2 || own.length < MAJORITY * known.length || abroad.length > 0.05 * known.length)
    return undefined;
  return { country, leastSize: LEAST_SIZE * (own.sort((a, b) => a - b)[Math.floor(own.length / 20)] as number) };
}

/** Moves the place in the home country to the front, if it is large enough to be the one that was meant. */
export function preferHome(entries: readonly Entry[], { country, leastSize }: Home): Entry[] {
  const atHome = entries.find((entry) => entry.country === country);
  return atHome && atHome.size >= leastSize ? [atHome, ...entries.filter((entry) => entry !== atHome)] : [...entries];
}
