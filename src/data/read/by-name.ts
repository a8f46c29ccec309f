import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { fits } from '../columns/headings.ts';
import { BadRow, DataError, listed, quoted } from '../errors.ts';
import type { Countries } from '../regions/countries.ts';
import { usStateOf } from '../regions/not-countries.ts';
import { remembered, type Table } from '../table.ts';
import type { Locator } from './locators.ts';
import { chosenColumn, type ReadOptions } from './options.ts';

/** Decides whether a table with no coordinates names towns, airports or features, and in which column. */

/** Of a column's names, so many have to be known: where its heading says what they are, and where it does not. */
const [SAID, UNSAID] = [0.5, 0.75];

const isBareName = ({ heading }: Column): boolean => /^name$/i.test(heading);

/** With `columns`, those of countries and states among them narrow each name. */
async function locatorIfKnown(
  table: Table,
  column: Column | undefined,
  share: number,
  options: ReadOptions,
  columns?: Columns,
): Promise<Locator | undefined> {
  if (!column || column.isNumeric) return undefined;
  const [{ knownShareOf, locatorOfNames }, gazetteer] = await Promise.all([
    import('../places/locator.ts'),
    options.gazetteer(),
  ]);
  return share === 0 || (await knownShareOf(column, gazetteer)) >= share
    ? locatorOfNames(table, column, columns, options)
    : undefined;
}

/** Towns come before the countries that they are in. */
export async function findTowns(
  table: Table,
  columns: Columns,
  chosen: Column | undefined,
  options: ReadOptions,
): Promise<Locator | undefined> {
  const isEarth = options.body === 'earth';
  const [towns] = [...columns.fitting('town'), ...columns.fitting('airport')];
  const column = chosen ?? towns ?? columns.fitting('place').find((each) => !(isEarth && isBareName(each)));
  if (!column) return undefined;
  if (fits(column.heading, 'town') || fits(column.heading, 'airport'))
    return locatorIfKnown(table, column, !chosen && columns.fitting('country').length > 0 ? SAID : 0, options, columns);
  if (isEarth) {
    const countries = await options.countries();
    await countries.learnFor(column.texts, options.pause);
    if (fits(column.heading, 'country') || column.shareOf((text) => countries.knows(text) || usStateOf(text)) >= 0.6)
      return undefined;
  }
  return locatorIfKnown(table, column, chosen || !isEarth ? SAID : UNSAID, options, columns);
}

/** The last resort, since anything may stand under that heading. */
export const findBareNames = (table: Table, columns: Columns, options: ReadOptions): Promise<Locator | undefined> =>
  locatorIfKnown(table, columns.all.find(isBareName), UNSAID, options, columns);

/** The middle of the country that a cell names. */
function locatorOfCountry(column: Column, countries: Countries): Locator {
  const find = remembered((text) => countries.regions[countries.indexOf(text) ?? -1]?.middle);
  return {
    columns: [column],
    cureForSwap: '',
    read(row) {
      const cell = row[column.index];
      if (find(cell) || !textOf(cell)) return find(cell);
      throw new BadRow(`${quoted(textOf(cell))} is no known country`);
    },
  };
}

/** One end of arcs between countries, towns or airports. */
export async function findEndByName(
  end: 'from' | 'to',
  column: Column,
  table: Table,
  columns: Columns,
  options: ReadOptions,
): Promise<Locator | undefined> {
  const isChosen = chosenColumn(columns, options, `${end}By`) !== undefined;
  if (options.body === 'earth') {
    const countries = await options.countries();
    const otherEnd = end === 'from' ? 'to' : 'from';
    const other = chosenColumn(columns, options, `${otherEnd}By`) ?? columns.fitting(otherEnd)[0];
    await countries.learnFor(column.texts, options.pause);
    const isCodes = (each: Column) => each.shareOf((text) => text.length <= 3) > 0.5;
    const shareIn = (each: Column) => each.shareOf((text) => countries.knows(text));
    // Many an airport's code is also a country's: FRA is France beside DEU, and Frankfurt beside JFK.
    const areCountries = isCodes(column)
      ? [column, other].every((each) => !each || !isCodes(each) || shareIn(each) >= 0.9)
      : shareIn(column) >= 0.6;
    if (areCountries) return locatorOfCountry(column, countries);
  }
  const locator = await locatorIfKnown(table, column, isChosen ? 0.01 : 0.6, options);
  if (locator || !isChosen) return locator;
  throw new DataError(
    `${end}-by takes places or coordinates, and ${quoted(column.heading)} has ${listed(column.texts, 4)}.`,
  );
}
