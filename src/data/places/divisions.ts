import { byFrequency } from '../../core/collections.ts';
import { ProblemError } from '../../core/problems.ts';
import type { Column } from '../columns/column.ts';
import { fits } from '../columns/headings.ts';
import { isMissing } from '../columns/numbers.ts';
import { quoted } from '../errors.ts';
import { isTotal } from '../regions/not-countries.ts';
import { hasStates } from '../regions/states/files.ts';
import type { DivisionCodes } from './files.ts';
import type { Gazetteer } from './gazetteer.ts';

/** Detects a column of one country's states or provinces, so that they are not mistaken for villages or countries. */

const SAMPLED_NAMES = 30;
const MIN_SHARE = 0.6;

export interface Divisions {
  readonly column: Column;
  /** The country's ISO alpha-2 code. */
  readonly country: string;
  /** The fraction of the column's names that are states or provinces of that country. */
  readonly share: number;
}

function likeliest(column: Column, countriesOfEach: readonly (readonly string[])[]): Divisions | undefined {
  const [country = '', count = 0] = byFrequency(countriesOfEach.flatMap((each) => [...new Set(each)]))[0] ?? [];
  const share = count / countriesOfEach.length;
  return count > 1 && share >= MIN_SHARE ? { column, country, share } : undefined;
}

export async function divisionsIn(column: Column, gazetteer: Gazetteer): Promise<Divisions | undefined> {
  if (gazetteer.body !== 'earth' || column.isNumeric) return undefined;
  const all = column.texts.filter((text) => !isMissing(text) && !isTotal(text));
  const texts = all.filter((_, index) => index % Math.ceil(all.length / SAMPLED_NAMES) === 0);
  if (column.shareOf((text) => /^([A-Z]{2}-)?[A-Z]{2,3}$/.test(text)) > 0.7) {
    const lists = Object.entries(((await gazetteer.open('codes.json')) as DivisionCodes).codes);
    const countriesOf = (text: string) =>
      lists.flatMap(([country, codes]) => (codes.split(' ').includes(text.replace(`${country}-`, '')) ? country : []));
    const found = likeliest(column, texts.map(countriesOf));
    // Require a high share, because a few two-letter codes will match some country's divisions by chance.
    return found && found.share >= 0.9 ? found : undefined;
  }
  const matches = await Promise.all(texts.map((text) => gazetteer.find(text)));
  const found = likeliest(
    column,
    matches.map((entries) => entries.flatMap(({ kind, country }) => (kind === 'region' ? country : []))),
  );
  if (!found || fits(column.heading, 'state') || fits(column.heading, 'country')) return found;
  // Many provinces are named after their capital. If most of the names are also towns, treat the column as towns.
  const areTowns = matches.filter(
    (entries) => entries.find(({ country }) => country === found.country)?.kind === 'town',
  );
  return areTowns.length < (2 / 3) * matches.length ? found : undefined;
}

export function needsShapes({ column, country }: Pick<Divisions, 'column' | 'country'>): ProblemError {
  const name = new Intl.DisplayNames('en', { type: 'region' }).of(country);
  return new ProblemError(
    'needs-shapes',
    `under ${quoted(column.heading)} it has what look like states or provinces of ${name}, but does not clearly fit the built-in outlines. Give theirs in shapes="…"${hasStates(country) ? `, or try shapes="${country}"` : ''}.`,
    { attribute: 'shapes', values: { column: column.heading, country } },
  );
}
