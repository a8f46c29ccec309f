import { countEach } from '../../core/collections.ts';
import type { Position } from '../../core/place.ts';
import type { Problem } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { fits } from '../columns/headings.ts';
import { isMissing } from '../columns/numbers.ts';
import { isSum } from '../columns/sum.ts';
import { BadRow, listed, Notes, quoted, SUM_ROW } from '../errors.ts';
import { checkCount, MAX_NAMES } from '../limits.ts';
import type { Locator } from '../read/locators.ts';
import type { ReadOptions } from '../read/options.ts';
import type { Row, Table } from '../table.ts';
import { areOnePlace, doubtOf, fullNameOf, unknown } from './doubts.ts';
import type { Entry, Expected, Gazetteer } from './gazetteer.ts';
import { homeOf, preferHome } from './home-country.ts';
import { findQualifiers, spreadRows, UNDERSTOOD, type Qualifier, type Qualifiers } from './qualifiers.ts';

/**
 * Locates a table's rows by the names of towns, airports or surface features, using the rest of the row and column as
 * context.
 */

/** The number of names that are looked up at once, so that their files download in parallel. */
const BATCH = 250;
const MAX_REPORTED_NAMES = 100;

/** A place name with its country and region cells. Rows that have the same three values share one lookup. */
interface Lookup {
  readonly name: string;
  readonly country: string;
  readonly region: string;
  /** The candidate places, best first. */
  entries: Entry[];
  /** True if a place with this name was found inside `region`. */
  isInRegion?: boolean;
  /** Why the row is skipped even though its name is known. */
  refusal?: BadRow;
  /** Another candidate to mention in a note: the one in the column's home country, or the one that it displaced. */
  rival?: Entry | undefined;
}

/** True for placeholder cells, which must not be looked up: None and All are villages in Italy. */
const isBlank = (name: string): boolean => isMissing(name) || /^(all|none|other|unknown)$/i.test(name);

const expectedIn = (column: Column): Expected =>
  column.shareOf((text) => /^[A-Z]{3}$/.test(text)) > 0.7 || /airport|iata/i.test(column.heading)
    ? 'airports'
    : fits(column.heading, 'town')
      ? 'towns'
      : undefined;

async function inBatches<T>(items: readonly T[], work: (item: T) => Promise<void>, { pause }: ReadOptions) {
  for (let from = 0; from < items.length; from += BATCH) {
    await Promise.all(items.slice(from, from + BATCH).map(work));
    await pause();
  }
}

/**
 * Handles a name that has no match inside its row's region. The row is kept only if the region could not have changed
 * the result.
 */
async function settleOutsider(
  lookup: Lookup,
  qualifier: Qualifier,
  countries: ReadonlySet<string>,
  gazetteer: Gazetteer,
) {
  const { name, region, entries } = lookup;
  const [best] = entries;
  if (!best) return;
  // People still write the former county of a town that is now independent of it, as in "Plymouth, Devon".
  const counties = (await gazetteer.find(region)).filter((each) => each.kind === 'region' && each.region);
  const beside = entries.filter((entry) => counties.some((county) => areOnePlace(entry, county)));
  if (beside.length > 0) return void Object.assign(lookup, { entries: beside, isInRegion: true });
  const asked = new Set([...entries.map(({ country }) => country), ...(countries.size <= 10 ? countries : [])]);
  const known = await Promise.all([...asked].map((country) => gazetteer.hasRegion(country, region)));
  const isAbroad = qualifier.share >= UNDERSTOOD && !lookup.country && !countries.has(best.country);
  if (known.includes(true) || isAbroad) return void (lookup.entries = []);
  const isPossible = ({ country }: Entry) =>
    qualifier.share < UNDERSTOOD || country === best.country || countries.has(country);
  const other = entries.find((entry) => entry !== best && isPossible(entry) && !areOnePlace(entry, best));
  if (other && (qualifier.saysState || qualifier.share >= UNDERSTOOD))
    lookup.refusal = new BadRow(
      'unused-region',
      `${quoted(region)} is no known region, and without it ${quoted(name)} could be ${fullNameOf(best)} or ${fullNameOf(other)}`,
    );
}

const isNarrowed = ({ name, country, isInRegion }: Lookup): boolean =>
  Boolean(/[,(]/.test(name) || country || isInRegion);

/**
 * Resolves ambiguous region codes to the country that fits most rows: DE is Delaware in the US, and Demerara in Guyana.
 */
function settleCodes(all: readonly Lookup[]): void {
  const narrowed = all.filter(isNarrowed);
  const votes = countEach(narrowed.flatMap(({ entries }) => [...new Set(entries.map(({ country }) => country))]));
  for (const lookup of narrowed) {
    const most = Math.max(...lookup.entries.map(({ country }) => votes.get(country) as number));
    if (most > narrowed.length / 2)
      lookup.entries = lookup.entries.filter(({ country }) => votes.get(country) === most);
  }
}

function preferHomeCountry(all: readonly Lookup[]): void {
  const home = homeOf(all.map(({ entries }) => entries));
  if (!home) return;
  for (const lookup of all.filter((each) => !isNarrowed(each))) {
    const [best] = lookup.entries;
    if (best?.country === home.country) {
      // Drop namesakes in other countries, so that they are not reported as ambiguous.
      lookup.entries = lookup.entries.filter(({ country }) => country === home.country);
      continue;
    }
    lookup.entries = preferHome(lookup.entries, home);
    lookup.rival = lookup.entries[0] === best ? lookup.entries.find(({ country }) => country === home.country) : best;
  }
}

function notesOn(all: readonly Lookup[], column: Column, { region }: Qualifiers, { body }: Gazetteer): Problem[] {
  const notes = new Notes();
  const placed = all.filter(({ entries, refusal }) => entries.length > 0 && !refusal);
  const doubtOn = (lookup: Lookup) =>
    lookup.rival
      ? `${quoted(lookup.name)} is taken for ${fullNameOf(lookup.entries[0] as Entry)}, and could be ${fullNameOf(lookup.rival)}`
      : doubtOf(lookup.name, lookup.entries, isNarrowed(lookup));
  const doubted = placed.filter(doubtOn);
  const doubts = [...new Set(doubted.map(doubtOn))];
  if (doubts.length > 0) {
    const more = doubts.length > MAX_REPORTED_NAMES ? `; and ${doubts.length - MAX_REPORTED_NAMES} more` : '';
    const cure = body === 'earth' ? 'Add a country or a state, after a comma or in a column.' : 'Give the whole name.';
    notes.add('ambiguous-place', `${doubts.slice(0, MAX_REPORTED_NAMES).join('; ')}${more}. ${cure}`, {
      values: { column: column.heading, names: doubted.slice(0, MAX_REPORTED_NAMES).map(({ name }) => name) },
    });
  }
  const unused = [...new Set(placed.flatMap((lookup) => (lookup.region && !lookup.isInRegion ? lookup.region : [])))];
  if (region && unused.length > 0)
    notes.add(
      'unused-region',
      `Under ${quoted(region.column.heading)}, ${listed(unused, 4)} ${unused.length > 1 ? 'are no known regions, and do' : 'is no known region, and does'} not narrow the names beside ${unused.length > 1 ? 'them' : 'it'}.`,
      { values: { column: region.column.heading, cells: unused.slice(0, MAX_REPORTED_NAMES) } },
    );
  return notes.all;
}

export interface NameOptions {
  /** The minimum fraction of names that must be found. */
  readonly leastKnown: number;
  /** Whether other columns may narrow the names. False for arcs, where a country column could belong to either end. */
  readonly isQualified: boolean;
  /** A country's code, if the names are that country's states or provinces. */
  readonly regionsOf?: string | undefined;
}

/** Builds a locator for a column of place names. Returns `undefined` if too few of the names are found. */
export async function locatorOfNames(
  table: Table,
  column: Column,
  columns: Columns,
  { leastKnown, isQualified, regionsOf }: NameOptions,
  options: ReadOptions,
): Promise<Locator | undefined> {
  const [gazetteer, expected] = [await options.gazetteer(), expectedIn(column)];
  const qualifiers = isQualified && !regionsOf ? await findQualifiers(column, columns, expected, options) : {};
  const { country, region } = qualifiers;
  const cellOf = (row: Row, qualifier: Qualifier | undefined) => {
    const text = qualifier ? textOf(row[qualifier.column.index]) : '';
    // NA is not a missing value here: it is the code of Namibia, and of Naples.
    return text !== 'NA' && isMissing(text) ? '' : text;
  };
  const lookupOf = (row: Row): Lookup => ({
    name: textOf(row[column.index]),
    country: cellOf(row, country),
    region: cellOf(row, region),
    entries: [],
  });
  const lookupKey = (row: Row) => `${textOf(row[column.index])}\n${cellOf(row, country)}\n${cellOf(row, region)}`;

  async function resolve(lookup: Lookup): Promise<void> {
    const found = isBlank(lookup.name) ? [] : await gazetteer.find(lookup.name, expected);
    if (found[0]?.kind === 'coordinates') return void Object.assign(lookup, { entries: found, isInRegion: true });
    if (regionsOf)
      return void (lookup.entries = found
        .filter((each) => each.kind === 'region' && each.country === regionsOf)
        .slice(0, 1));
    const inCountry = await gazetteer.narrow(found, lookup.country ? [lookup.country] : [], 'country');
    const inRegion = lookup.region ? await gazetteer.narrow(inCountry, [lookup.region], region?.within) : [];
    lookup.isInRegion = inRegion.length > 0;
    lookup.entries = lookup.isInRegion ? inRegion : inCountry;
  }

  const sample = leastKnown > 0 ? spreadRows(columns.sample).map(lookupOf) : [];
  await inBatches(sample, resolve, options);
  if (sample.filter(({ entries }) => entries.length > 0).length < leastKnown * (sample.length || 1)) return undefined;

  const lookups = new Map<string, Lookup>();
  await table.scan((row) => {
    const key = lookupKey(row);
    if (!lookups.has(key) && !isBlank(textOf(row[column.index]))) lookups.set(key, lookupOf(row));
    checkCount(lookups.size, MAX_NAMES, 'different names of places');
  }, options.pause);
  const all = [...lookups.values()];
  await inBatches(all, resolve, options);
  settleCodes(all);
  if (region) {
    const countries = new Set(all.flatMap(({ isInRegion, entries }) => (isInRegion && entries[0]?.country) || []));
    const outsiders = all.filter((lookup) => lookup.region && !lookup.isInRegion);
    await inBatches(outsiders, (lookup) => settleOutsider(lookup, region, countries, gazetteer), options);
  }
  if (expected !== 'airports') preferHomeCountry(all);

  return {
    columns: [column],
    qualifiers: [country, region].flatMap((each) => each?.column ?? []),
    isByName: true,
    cureForSwap: '',
    notes: notesOn(all, column, qualifiers, gazetteer),
    knows: (row) => lookups.has(lookupKey(row)) || isBlank(textOf(row[column.index])),
    read(row): Position | undefined {
      const lookup = lookups.get(lookupKey(row));
      if (!lookup) return undefined;
      if (isSum(lookup.name)) throw SUM_ROW;
      if (lookup.refusal) throw lookup.refusal;
      const [best] = lookup.entries;
      if (best) return [best.longitude, best.latitude];
      const whole = [lookup.name, lookup.region, lookup.country].filter(Boolean).join(', ');
      throw new BadRow('unknown-place', unknown(whole, gazetteer.body));
    },
  };
}
