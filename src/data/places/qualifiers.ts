import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { fits, wordsOf } from '../columns/headings.ts';
import { isMissing } from '../columns/numbers.ts';
import type { ReadOptions } from '../read/options.ts';
import type { Row } from '../table.ts';
import { placeKey } from './files.ts';
import type { Entry, Expected, Within } from './gazetteer.ts';

/**
 * Finds the columns that give each town's country or region. They are judged by their cells, whatever their headings.
 */

export interface Qualifier {
  readonly column: Column;
  readonly within: Within;
  /** The fraction of sampled rows whose town really is inside the country or region in this column. */
  readonly share: number;
  /**
   * True if the heading says that the column holds states or provinces. "Region" does not count: it may mean a sales
   * region.
   */
  readonly saysState: boolean;
}

export interface Qualifiers {
  readonly country?: Qualifier | undefined;
  readonly region?: Qualifier | undefined;
}

const SAMPLED_NAMES = 16;
const MOST_COLUMNS = 20;
/** A qualifier column is trusted if it matches at least this fraction of the sampled rows. */
export const UNDERSTOOD = 0.5;

const STATE_WORDS = /\b(state|st|prov(ince|incia)?|bundesland|canton|kanton|prefecture|oblast|departement|estado|uf)\b/;
const COUNTRY_WORDS = /\b(country|pays|pais|paese|nation)\b/;

/** A few non-empty rows, evenly spread through the table. */
export function spreadRows(all: readonly Row[]): Row[] {
  const rows = all.filter((row) => row.some(textOf));
  return rows.filter((_, index) => index % Math.ceil(rows.length / SAMPLED_NAMES) === 0);
}

const mayNamePlaces = (column: Column): boolean =>
  !column.isNumeric && column.shareOf((text) => text.length > 1 && text.length < 60 && !/[\d@]/.test(text)) >= 0.5;

export async function findQualifiers(
  towns: Column,
  columns: Columns,
  expected: Expected,
  options: ReadOptions,
): Promise<Qualifiers> {
  const isHeaded = ({ heading }: Column) => fits(heading, 'country') || fits(heading, 'state');
  const others = columns.all.filter(
    (each) => each !== towns && (mayNamePlaces(each) || (isHeaded(each) && !each.isNumeric)),
  );
  if (options.body !== 'earth' || others.length === 0) return {};
  const [gazetteer, countries] = await Promise.all([options.gazetteer(), options.countries()]);
  const rows = spreadRows(columns.sample);
  const found = await Promise.all(rows.map((row) => gazetteer.find(textOf(row[towns.index]), expected)));

  async function judge(column: Column): Promise<Qualifier[]> {
    const words = wordsOf(column.heading);
    const saysCountry = fits(column.heading, 'country') || COUNTRY_WORDS.test(words);
    const saysState = STATE_WORDS.test(words);
    const pairs = rows.flatMap((row, index) => {
      const [cell, entries] = [textOf(row[column.index]), found[index] as Entry[]];
      // Ignore a cell that repeats the town's name. An office called Lisbon does not make its column a column of
      // districts.
      const isEcho = !isHeaded(column) && placeKey(cell) === placeKey(textOf(row[towns.index]));
      return entries.length === 0 || isEcho || (isMissing(cell) && !countries.knows(cell)) ? [] : { cell, entries };
    });
    const shareIn = async (within: Within) => {
      const inside = await Promise.all(pairs.map(({ cell, entries }) => gazetteer.narrow(entries, [cell], within)));
      return inside.filter(({ length }) => length > 0).length / (pairs.length || 1);
    };
    await countries.learnFor(column.texts.slice(0, 300), options.pause);
    const asCountry = await shareIn('country');
    const [asRegion, asEither] =
      asCountry === 1 && saysCountry ? [0, 1] : [await shareIn('region'), await shareIn('either')];
    const qualifier = (within: Within, share: number) => [
      { column, within, share, saysState: saysState || saysCountry },
    ];

    const hasCountries = column.shareOf((text) => countries.indexOf(text) !== undefined) >= 0.5;
    if (fits(column.heading, 'country') && hasCountries && asCountry >= asRegion)
      return qualifier('country', asCountry);
    const isMixed = asEither > Math.max(asCountry, asRegion) + 0.1;
    const isTie = asCountry === asRegion;
    if (asEither < UNDERSTOOD) return isHeaded(column) || saysState || saysCountry ? qualifier('region', asRegion) : [];
    if (isMixed || (isTie && saysState === saysCountry)) return qualifier('either', asEither);
    return asCountry > asRegion || (isTie && saysCountry)
      ? qualifier('country', asCountry)
      : qualifier('region', asRegion);
  }

  const sorted = others.toSorted((a, b) => Number(isHeaded(b)) - Number(isHeaded(a)));
  const judged: Qualifier[] = [];
  for (const column of sorted.slice(0, MOST_COLUMNS)) judged.push(...(await judge(column)));
  // Prefer a column with the same first word: "Shipping City" goes with "Shipping Country", not "Billing Country".
  const [prefix, last] = wordsOf(towns.heading).split(' ');
  const scoreOf = ({ column, share, saysState }: Qualifier) =>
    share + Number(Boolean(last) && wordsOf(column.heading).startsWith(`${prefix} `)) + Number(saysState) / 100;
  judged.sort((a, b) => scoreOf(b) - scoreOf(a));
  return {
    country: judged.find(({ within }) => within === 'country'),
    region: judged.find(({ within }) => within !== 'country'),
  };
}
