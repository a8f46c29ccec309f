import type { Position } from '../../core/place.ts';
import { problem } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { fits } from '../columns/headings.ts';
import { isMissing } from '../columns/numbers.ts';
import { isSum } from '../columns/sum.ts';
import { BadRow, SUM_ROW } from '../errors.ts';
import { checkCount, MAX_NAMES } from '../limits.ts';
import type { Locator } from '../read/locators.ts';
import type { ReadOptions } from '../read/options.ts';
import type { Row, Table } from '../table.ts';
import { doubtOf, isInRegion, unknown, type Entry, type Gazetteer } from './gazetteer.ts';

/** Places a table's rows by the names of towns, airports or features. */

/** So many are looked up together, so that their files come side by side. */
const BATCH = 250;
const MOST_DOUBTS = 100;

interface Lookup {
  readonly name: string;
  readonly country: string;
  readonly region: string;
  entries: Entry[];
}

/** None and All are villages in Italy. */
const isBlank = (name: string): boolean => isMissing(name) || /^(all|none|other|unknown)$/i.test(name);

const expectedIn = (column: Column) =>
  column.shareOf((text) => /^[A-Z]{3}$/.test(text)) > 0.7 || /airport|iata/i.test(column.heading)
    ? 'airports'
    : fits(column.heading, 'town')
      ? 'towns'
      : undefined;

/** The columns that narrow a table's names. One that is headed as countries may hold something else. */
async function qualifiersOf(
  column: Column,
  columns: Columns | undefined,
  options: ReadOptions,
): Promise<(Column | undefined)[]> {
  if (!columns || options.body !== 'earth') return [];
  const [country, region] = (['country', 'state'] as const).map((role) =>
    columns.fitting(role).find((other) => other !== column && !other.isNumeric),
  );
  const countries = await options.countries();
  await countries.learnFor(country?.texts ?? [], options.pause);
  return [country && country.shareOf((text) => countries.knows(text)) >= 0.5 ? country : undefined, region];
}

/** The share of rows whose name is known, judged by a few.  */
export async function knownShareOf(
  column: Column,
  rows: readonly Row[],
  options: ReadOptions,
  columns?: Columns,
): Promise<number> {
  const [gazetteer, [country]] = await Promise.all([options.gazetteer(), qualifiersOf(column, columns, options)]);
  const filled = rows.filter((row) => row.some(textOf));
  const some = filled.filter((_, index) => index % Math.ceil(filled.length / 16) === 0);
  const found = await Promise.all(
    some.map(async (row) => {
      const [name, inCountry] = [textOf(row[column.index]), country && textOf(row[country.index])];
      return isBlank(name)
        ? []
        : gazetteer.narrow(await gazetteer.find(name, expectedIn(column)), inCountry ? [inCountry] : [], 'country');
    }),
  );
  return found.filter(({ length }) => length > 0).length / some.length;
}

/** A region that the package does not know may be a firm's own, or in another language, and says nothing about a town. */
async function inRegion(entries: Entry[], region: string, gazetteer: Gazetteer): Promise<Entry[]> {
  const inside = entries.filter((entry) => isInRegion(entry, region));
  if (inside.length > 0) return inside;
  const known = await Promise.all(
    entries.map(({ country, kind }) => kind === 'town' && gazetteer.hasRegion(country, region)),
  );
  return known.includes(true) ? [] : entries;
}

/** With `columns`, those of countries and states among them narrow each name. */
export async function locatorOfNames(
  table: Table,
  column: Column,
  columns: Columns | undefined,
  options: ReadOptions,
): Promise<Locator> {
  const { pause } = options;
  const gazetteer = await options.gazetteer();
  const [country, region] = await qualifiersOf(column, columns, options);
  const cellsOf = (row: Row) => [column, country, region].map((each) => (each ? textOf(row[each.index]) : ''));
  const lookups = new Map<string, Lookup>();
  await table.scan((row) => {
    const [name = '', inCountry = '', inRegion = ''] = cellsOf(row);
    if (!isBlank(name))
      lookups.set(cellsOf(row).join('\n'), { name, country: inCountry, region: inRegion, entries: [] });
    checkCount(lookups.size, MAX_NAMES, 'different names of places');
  }, pause);

  const all = [...lookups.values()];
  const expected = expectedIn(column);
  for (let from = 0; from < all.length; from += BATCH) {
    await Promise.all(
      all.slice(from, from + BATCH).map(async (lookup) => {
        const found = await gazetteer.find(lookup.name, expected);
        const narrowed = await gazetteer.narrow(found, lookup.country ? [lookup.country] : [], 'country');
        lookup.entries =
          found[0]?.kind === 'coordinates'
            ? found
            : lookup.region
              ? await inRegion(narrowed, lookup.region, gazetteer)
              : narrowed;
      }),
    );
    await pause();
  }

  const isNarrowed = ({ name, country: inCountry, region: within, entries: [best] }: Lookup) =>
    Boolean(/[,(]/.test(name) || inCountry || (best && within && isInRegion(best, within)));
  const doubts = all.flatMap((lookup) => doubtOf(lookup.name, lookup.entries, isNarrowed(lookup)) ?? []);
  const told = [...new Set(doubts)].slice(0, MOST_DOUBTS).join('; ');
  const more = doubts.length > MOST_DOUBTS ? `; and ${doubts.length - MOST_DOUBTS} more` : '';
  return {
    columns: [column],
    qualifiers: [country, region].filter((each) => each !== undefined),
    isByName: true,
    cureForSwap: '',
    note: told
      ? problem(
          'ambiguous-place',
          `${told}${more}. ${gazetteer.body === 'earth' ? 'Add a country or a state, after a comma or in a column.' : 'Give the whole name.'}`,
        )
      : undefined,
    read(row): Position | undefined {
      const lookup = lookups.get(cellsOf(row).join('\n'));
      const [best] = lookup?.entries ?? [];
      if (!lookup) return undefined;
      if (isSum(lookup.name)) throw SUM_ROW;
      if (best) return [best.longitude, best.latitude];
      throw new BadRow(
        'unknown-place',
        unknown([lookup.name, lookup.region, lookup.country].filter(Boolean).join(', '), gazetteer.body),
      );
    },
  };
}
