import { byFrequency } from '../../../core/collections.ts';
import { isMissing } from '../../columns/numbers.ts';
import { isSum } from '../../columns/sum.ts';
import type { Countries } from '../countries.ts';
import { indexEntryOf } from './files.ts';
import { spellingsOf, stateKeyOf } from './keys.ts';
import type { StateSource } from './source.ts';
import type { Level, States } from './states.ts';

// Judges how well a list of cells fits a country's states, and which countries are worth fetching for that.

export interface Fit {
  readonly level: Level;
  /** The number of distinct states among the cells. */
  readonly count: number;
  /** The fraction of the cells that are states, ignoring totals. */
  readonly share: number;
}

/** The number of cells that are looked up in the index. Each may cost a request of 3 KB. */
const SAMPLED_CELLS = 8;
const MOST_COUNTRIES = 4;

export const isCode = (text: string): boolean =>
  /^([A-Z]{2}[-_.])?([A-Z]{1,3}|\d{1,3}[A-Z]?|\d+\.0)$/.test(text) || /^[a-z]{2}$/.test(text);

export const spreadOf = <T>(all: readonly T[], most: number): T[] =>
  all.filter((_, index) => index % Math.ceil(all.length / most) === 0);

/** True if a cell that is no state stands for all of them. */
export const isWhole = (text: string, country: string, countries: Countries): boolean =>
  isSum(text) || countries.regions[countries.indexOf(text) ?? -1]?.code === country;

/** The level of a country that fits the cells best. Of equally good levels, the coarsest wins. */
export function fitOf(texts: readonly string[], { levels, country }: States, countries: Countries): Fit {
  const fits = levels.map((level) => {
    const found = texts.map((text) => level.find(text));
    const others = texts.filter(
      (text, index) => !found[index]?.length && !isMissing(text) && !isWhole(text, country, countries),
    );
    const known = found.filter(({ length }) => length > 0);
    return { level, count: new Set(known.map(String)).size, share: known.length / (known.length + others.length) || 0 };
  });
  return fits.reduce((best, fit) => (fit.count > best.count ? fit : best));
}

/** The countries that have states with most of these names or codes, by the index. */
export async function likelyCountries(texts: readonly string[], source: StateSource): Promise<string[]> {
  const sample = spreadOf(
    texts.filter((text) => !isMissing(text) && !isSum(text)),
    SAMPLED_CELLS,
  );
  const votes = await Promise.all(
    sample.map(async (text) => {
      const { file, mark } = indexEntryOf(stateKeyOf(spellingsOf(text)[0] ?? '').core);
      const lists = Object.entries(await source.index(file));
      return lists.flatMap(([country, marks]) => (marks.split(' ').includes(mark) ? country : []));
    }),
  );
  const ranked = byFrequency(votes.flat());
  const least = Math.max((ranked[0]?.[1] ?? 0) - Number(sample.length > 4), 0.35 * sample.length);
  return ranked.flatMap(([country, count]) => (count >= least ? country : [])).slice(0, MOST_COUNTRIES);
}
