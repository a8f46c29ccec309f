import { problem, ProblemError, type Problem } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { fits, rankOf } from '../columns/headings.ts';
import { BadRow, listed, quoted } from '../errors.ts';
import { divisionsIn, needsShapes, type Divisions } from '../places/divisions.ts';
import { CITY } from '../places/files.ts';
import type { Countries } from '../regions/countries.ts';
import type { Join } from '../regions/join.ts';
import { usStateOf } from '../regions/us-states.ts';
import { remembered, type Table } from '../table.ts';
import { saysTowns, statesIn } from './find-states.ts';
import { looksLikePairs, type Locator } from './locators.ts';
import { chosenColumn, type ReadOptions } from './options.ts';
import { locatorOfNames } from '../places/locator.ts';
import { findQualifiers, UNDERSTOOD } from '../places/qualifiers.ts';

/** For a table without coordinates, decides whether a column names towns, airports or surface features. */

/** The fraction of a column's names that must be found: if its heading says what they are, and if it does not. */
const [MIN_WITH_HEADING, MIN_WITHOUT_HEADING] = [0.5, 0.75];

const isBareName = ({ heading }: Column): boolean => /^name$/i.test(heading);

/**
 * Prefers "City" to "Shipping City". Longer headings are ignored in a table with one row per country, as for "Capital
 * City".
 */
function townColumnOf(columns: Columns): Column | undefined {
  const plain = columns.all.find((column) => rankOf(column.heading, 'town') === 0 || fits(column.heading, 'airport'));
  const isOfCountries = columns
    .fitting('country')
    .some(({ texts }) => texts.length > 5 && texts.length === columns.sample.length);
  return plain ?? (isOfCountries ? undefined : columns.fitting('town')[0]);
}

/**
 * A locator for the column, if at least `share` of its names are found. With `narrows`, country and state columns
 * qualify the names.
 */
async function locatorIfKnown(
  table: Table,
  column: Column | undefined,
  columns: Columns,
  share: number,
  options: ReadOptions,
  narrows = true,
): Promise<Locator | undefined> {
  if (!column || column.isNumeric) return undefined;
  return locatorOfNames(table, column, columns, { leastKnown: share, isQualified: narrows }, options);
}

/**
 * True if another column gives each town's state. Then Angola and Jamaica are towns in New York and Vermont, not
 * countries.
 */
async function hasStates(towns: Column, columns: Columns, options: ReadOptions): Promise<boolean> {
  return Number((await findQualifiers(towns, columns, 'towns', options)).region?.share) >= UNDERSTOOD;
}

/** Finds a column of towns. It is tried before countries, because a table of towns often has a country column too. */
export async function findTowns(
  table: Table,
  columns: Columns,
  chosen: Column | undefined,
  options: ReadOptions,
): Promise<Locator | undefined> {
  const isEarth = options.body === 'earth';
  const column =
    chosen ?? townColumnOf(columns) ?? columns.fitting('place').find((each) => !(isEarth && isBareName(each)));
  if (!column) return undefined;
  if (chosen && saysTowns(chosen)) return locatorIfKnown(table, column, columns, 0, options);
  let asRegions = 0;
  if (isEarth && !fits(column.heading, 'airport')) {
    const countries = await options.countries();
    await countries.learnFor(column.texts, options.pause);
    const isRegion = (text: string) => countries.knows(text) || (!saysTowns(column) && usStateOf(text));
    if (fits(column.heading, 'country')) return undefined;
    asRegions = column.shareOf(isRegion) || 0;
    if (asRegions >= 0.6 && !(saysTowns(column) && (await hasStates(column, columns, options)))) return undefined;
  }
  const [states, divisions] =
    saysTowns(column) || column.isNumeric
      ? []
      : await Promise.all([statesIn(column, options), options.gazetteer().then((names) => divisionsIn(column, names))]);
  if (states?.length) return undefined;
  if (divisions) return locatorOfDivisions(table, divisions, columns, options);
  // A column that the author chose counts as towns as soon as it has more towns than countries.
  const least = chosen
    ? Math.min(asRegions + 0.05, MIN_WITH_HEADING)
    : saysTowns(column) || !isEarth
      ? MIN_WITH_HEADING
      : MIN_WITHOUT_HEADING;
  const locator = await locatorIfKnown(table, column, columns, least, options);
  const other = chosen ? undefined : columns.all.find((each) => each !== column && fits(each.heading, 'town'));
  if (!locator || !other) return locator;
  const note = problem(
    'several-places',
    `Rows are placed by ${quoted(column.heading)}. For ${quoted(other.heading)}, set place-by.`,
    {
      attribute: 'place-by',
      fix: { 'place-by': column.heading },
    },
  );
  return { ...locator, notes: [...(locator.notes ?? []), note] };
}

/** Locates states or provinces that the built-in outlines lack, as points at their centres. */
async function locatorOfDivisions(table: Table, divisions: Divisions, columns: Columns, options: ReadOptions) {
  const names = { leastKnown: 0, isQualified: false, regionsOf: divisions.country };
  const locator = await locatorOfNames(table, divisions.column, columns, names, options);
  const { code, message, ...details } = needsShapes(divisions);
  const note = problem(code, `Each row is a point in the middle of its region, because ${message}`, details);
  return locator && { ...locator, notes: [note] };
}

/**
 * Throws if the table is about states or provinces that the built-in outlines lack. `join` is a doubtful match with countries, if
 * any.
 */
export async function refuseDivisions(columns: Columns, join: Join | undefined, options: ReadOptions): Promise<void> {
  const [joined] = join?.columns ?? [];
  const words = join ? [] : columns.all.filter((column) => !column.isNumeric && !saysTowns(column)).slice(0, 2);
  const states = columns.fitting('state').filter(({ texts }) => texts.length > 1);
  const suspect = join?.doubtfulShare === 1 ? undefined : joined;
  for (const column of new Set([suspect ?? [], options.placeBy ? [] : states, words].flat())) {
    const divisions = await divisionsIn(column, await options.gazetteer());
    const isLikelier = divisions && (column !== joined || divisions.share > Number(join?.doubtfulShare));
    if (isLikelier && (join ?? !columns.all.some(saysTowns))) throw needsShapes(divisions);
  }
}

/**
 * The last resort, when no countries were found either: a town column with few known names, or a column headed just
 * "Name".
 */
export const findLastNames = async (
  table: Table,
  columns: Columns,
  options: ReadOptions,
): Promise<Locator | undefined> =>
  (await locatorIfKnown(table, townColumnOf(columns), columns, 0, options)) ??
  locatorIfKnown(table, columns.all.find(isBareName), columns, MIN_WITHOUT_HEADING, options);

/** Locates each row at the centre of the country that its cell names. */
function locatorOfCountry(column: Column, countries: Countries): Locator {
  const find = remembered((text) => countries.regions[countries.indexOf(text) ?? -1]?.middle);
  const texts = new Set(['', ...column.texts]);
  return {
    columns: [column],
    cureForSwap: '',
    knows: (row) => texts.has(textOf(row[column.index])),
    read(row) {
      const cell = row[column.index];
      if (find(cell) || !textOf(cell)) return find(cell);
      throw new BadRow('unknown-place', `${quoted(textOf(cell))} is no known country`);
    },
  };
}

/**
 * Decides whether arcs join countries. Both ends are judged together: FRA is France beside DEU, but Frankfurt beside
 * JFK.
 */
async function areCountries(ends: readonly Column[], countries: Countries, options: ReadOptions): Promise<boolean> {
  const texts = [...new Set(ends.flatMap((end) => end.texts))];
  if (ends.some(({ heading }) => /airport|iata/i.test(heading))) return false;
  await countries.learnFor(texts, options.pause);
  const others = texts.filter((text) => !countries.knows(text));
  if (others.length === 0 || others.length > texts.length / 2) return others.length === 0;
  const gazetteer = await options.gazetteer();
  if (texts.filter((text) => text.length <= 3).length > texts.length / 2) {
    const airports = await Promise.all(texts.slice(0, 40).map((text) => gazetteer.find(text, 'airports')));
    return airports.filter(({ length }) => length === 0).length / airports.length >= others.length / texts.length;
  }
  // Singapore and Hong Kong are towns if the column also has London, but countries if it also has "Other Asia".
  const towns = await Promise.all(others.slice(0, 12).map((text) => gazetteer.find(text, 'towns')));
  return !towns.some(([best]) => best && best.size >= CITY);
}

/** A note for codes that could be countries or airports, such as PHL, AUS and IND. */
async function doubtOfCodes(ends: readonly Column[], options: ReadOptions): Promise<Problem[]> {
  const texts = [...new Set(ends.flatMap((end) => end.texts))];
  if (
    ends.some(({ heading }) => /country|iso|porter/i.test(heading)) ||
    texts.length > 12 ||
    !texts.every((text) => /^[A-Z]{3}$/.test(text))
  )
    return [];
  const gazetteer = await options.gazetteer();
  const airports = await Promise.all(texts.map((text) => gazetteer.find(text, 'airports')));
  return airports.every(({ length }) => length > 0)
    ? [
        problem(
          'ambiguous-place',
          `${listed(texts, 3)} are read as countries. For airports, head the columns from_airport and to_airport.`,
        ),
      ]
    : [];
}

/** Builds the locator for one end of arcs between named countries, towns or airports. */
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
    const ends = other && !other.isNumeric && !looksLikePairs(other) ? [column, other] : [column];
    if (column.texts.length > 0 && (await areCountries(ends, countries, options)))
      return { ...locatorOfCountry(column, countries), notes: await doubtOfCodes(ends, options) };
  }
  const locator = await locatorIfKnown(table, column, columns, isChosen ? 0.01 : MIN_WITH_HEADING, options, false);
  if (locator || !isChosen) return locator;
  throw new ProblemError(
    'wrong-column-type',
    `${end}-by takes places or coordinates, and ${quoted(column.heading)} has ${listed(column.texts, 4)}.`,
    { attribute: `${end}-by`, values: { column: column.heading } },
  );
}
