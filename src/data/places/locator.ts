import type { Position } from '../../core/place.ts';
import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { fits } from '../columns/headings.ts';
import { isSum } from '../columns/sum.ts';
import { BadRow } from '../errors.ts';
import { checkCount, MAX_NAMES } from '../limits.ts';
import type { Locator } from '../read/locators.ts';
import type { ReadOptions } from '../read/options.ts';
import type { Row, Table } from '../table.ts';
import { doubtOf, unknown, type Entry, type Gazetteer } from './gazetteer.ts';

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

const expectedIn = (column: Column) =>
  column.shareOf((text) => /^[A-Z]{3}$/.test(text)) > 0.7 || fits(column.heading, 'airport')
    ? 'airports'
    : fits(column.heading, 'town')
      ? 'towns'
      : undefined;

/** The share of a column's names that are known, judged by a few. */
export async function knownShareOf(column: Column, gazetteer: Gazetteer): Promise<number> {
  const some = column.texts.filter((_, index) => index % Math.ceil(column.texts.length / 12) === 0);
  const found = await Promise.all(some.map((text) => gazetteer.find(text, expectedIn(column))));
  return found.filter(({ length }) => length > 0).length / some.length;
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
  const [country, region] = (['country', 'state'] as const).map((role) =>
    gazetteer.body === 'earth'
      ? columns?.fitting(role).find((other) => other !== column && !other.isNumeric)
      : undefined,
  );
  const cellsOf = (row: Row) => [column, country, region].map((each) => (each ? textOf(row[each.index]) : ''));
  const lookups = new Map<string, Lookup>();
  await table.scan((row) => {
    const [name = '', inCountry = '', inRegion = ''] = cellsOf(row);
    if (name) lookups.set(cellsOf(row).join('\n'), { name, country: inCountry, region: inRegion, entries: [] });
    checkCount(lookups.size, MAX_NAMES, 'different names of places');
  }, pause);

  const all = [...lookups.values()];
  const expected = expectedIn(column);
  const inRegions = new Map<Lookup, Entry[]>();
  for (let from = 0; from < all.length; from += BATCH) {
    await Promise.all(
      all.slice(from, from + BATCH).map(async (lookup) => {
        const found = await gazetteer.find(lookup.name, expected);
        const narrowed = await gazetteer.narrow(found, lookup.country ? [lookup.country] : []);
        lookup.entries = found[0]?.kind === 'coordinates' ? found : narrowed;
        if (lookup.region && narrowed.length > 0)
          inRegions.set(lookup, await gazetteer.narrow(narrowed, [lookup.region]));
      }),
    );
    await pause();
  }
  // Regions may be a firm's own, or in another language. Then they say nothing about a town.
  const isRegionKnown = [...inRegions.values()].filter(({ length }) => length > 0).length >= inRegions.size / 2;
  if (isRegionKnown) for (const [lookup, entries] of inRegions) lookup.entries = entries;

  const doubts = all.flatMap(({ name, entries }) => doubtOf(name, entries) ?? []);
  const told = [...new Set(doubts)].slice(0, MOST_DOUBTS).join('; ');
  const more = doubts.length > MOST_DOUBTS ? `; and ${doubts.length - MOST_DOUBTS} more` : '';
  return {
    columns: [column],
    isByName: true,
    cureForSwap: '',
    note: told
      ? `${told}${more}. ${gazetteer.body === 'earth' ? 'Add a country or a state, after a comma or in a column.' : 'Give the whole name.'}`
      : undefined,
    read(row): Position | undefined {
      const lookup = lookups.get(cellsOf(row).join('\n'));
      const [best] = lookup?.entries ?? [];
      if (!lookup) return undefined;
      if (isSum(lookup.name)) throw new BadRow('it is a sum', 'sum');
      if (best) return [best.longitude, best.latitude];
      throw new BadRow(
        unknown(
          [lookup.name, isRegionKnown && lookup.region, lookup.country].filter(Boolean).join(', '),
          gazetteer.body,
        ),
      );
    },
  };
}
