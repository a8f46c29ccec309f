import { pairOf } from '../../core/degrees.ts';
import { ProblemError } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { fits, type HeadingRole } from '../columns/headings.ts';
import type { Notes } from '../errors.ts';
import { isGeometry } from '../formats/geojson.ts';
import type { Join } from '../regions/join.ts';
import type { Row, Table } from '../table.ts';
import { END_ROLES, findPoint } from './find-point.ts';
import { locatorOfPair, locatorOfTwo, looksLikePairs, type Locator } from './locators.ts';
import { chosenColumn, type ReadOptions } from './options.ts';
import type { PlaceLayout } from './placer.ts';
import { joinCountries } from '../regions/country-join.ts';
import { joinShapes } from '../regions/shape-join.ts';
import { findEndByName, findLastNames, findTowns, refuseDivisions } from './by-name.ts';
import { findStates, joinNamedCountry, prefetchStates } from './find-states.ts';

/** Works out where a table's rows are: from their geometry, their coordinates, or the region that they name. */

export interface Places {
  readonly columns: Partial<Record<'latitude' | 'longitude' | 'place' | 'from' | 'to', Column | undefined>>;
  /** The columns that give a row's location, which therefore cannot be its value. */
  readonly taken: readonly Column[];
  /** Every column that is read to locate a row, including qualifiers such as the country beside a town. */
  readonly reads: readonly Column[];
  readonly point: Locator | undefined;
  readonly ends: readonly Locator[];
  readonly join: Join | undefined;
  readonly cureForSwap: string;
  readonly layout: PlaceLayout;
}

const GEOMETRY_TEXT =
  /^(SRID=\d+;\s*)?(MULTI)?(POINT|LINESTRING|POLYGON|GEOMETRYCOLLECTION)\s*[ZM]*\s*\(|^\{.*"(coordinates|geometries)"/i;

const hasGeometries = (column: Column, { sample }: Columns): boolean =>
  sample
    .slice(0, 50)
    .some((row) => isGeometry(row[column.index]) || GEOMETRY_TEXT.test(textOf(row[column.index]).slice(0, 200)));

/** Finds the columns for one end of the links. `byName` allows detecting a column of country or town names. */
async function findEnd(end: 'from' | 'to', table: Table, columns: Columns, options: ReadOptions, byName: boolean) {
  const chosen = chosenColumn(columns, options, `${end}By`);
  const [[latitude], [longitude]] = [columns.fitting(`${end}Latitude`), columns.fitting(`${end}Longitude`)];
  if (chosen === null) return undefined;
  if (!chosen && latitude && longitude) return locatorOfTwo(latitude, longitude);
  const column = chosen ?? columns.fitting(end)[0];
  if (
    column &&
    (chosen ? column.shareOf((text) => /\d/.test(text) && pairOf(text).length > 1) > 0.5 : looksLikePairs(column))
  )
    return locatorOfPair(column, columns);
  if (!column || !(chosen || byName)) return undefined;
  return findEndByName(end, column, table, columns, options);
}

const sourceOf = (locator: Locator | undefined) => locator?.layout ?? locator?.read;

async function findJoin(columns: Columns, given: Column | undefined, options: ReadOptions): Promise<Join | undefined> {
  const { shapes, shapesBy, pause } = options;
  if (shapes) return joinShapes(columns, given, shapes, shapesBy, options);
  if (options.country) return joinNamedCountry(columns, given, options);
  return joinCountries(columns, given, await options.countries(), pause);
}

/**
 * True if some rows give a country instead of coordinates. If any row has both, rows without coordinates are just
 * incomplete.
 */
function mixesCountries(columns: Columns, locators: readonly Locator[]): boolean {
  const [country] = columns.fitting('country');
  const named = country ? columns.sample.filter((row) => textOf(row[country.index])) : [];
  const isLocated = (row: Row) => locators.some((each) => each.columns.some(({ index }) => textOf(row[index])));
  return named.length > 0 && !named.some((row) => row.geometry || isLocated(row));
}

function whyNowhere(columns: Columns, lacking: string | undefined): ProblemError {
  const has = (role: HeadingRole) => columns.fitting(role).length > 0;
  const end = END_ROLES.some(has) ? END_ROLES.find((role) => !has(role))?.replace('L', '_l') : undefined;
  const cause = end
    ? `it has no ${end} column.`
    : lacking
      ? `it has no ${lacking} column. Name it in ${lacking}-by.`
      : 'it has no column of coordinates, countries, states or towns. Name them in latitude-by and longitude-by or in place-by, or give the outlines of its regions in shapes.';
  return new ProblemError('no-places', `${cause} Its headings are ${columns.headings}.`, {
    attribute: 'place-by',
    values: { headings: columns.all.map(({ heading }) => heading) },
  });
}

export async function findPlaces(table: Table, columns: Columns, options: ReadOptions, notes: Notes): Promise<Places> {
  const { features } = table.facts;
  const chosen = chosenColumn(columns, options, 'placeBy');
  const isChosenPair = chosen && (fits(chosen.heading, 'coordinates') || looksLikePairs(chosen));
  const hasShapes = Boolean(options.shapes ?? options.country);
  const isJoined = hasShapes || (chosen && !isChosenPair && !hasGeometries(chosen, columns));
  const mayGuess = !chosen && !isJoined;
  const hasOwn = mayGuess && !options.latitudeBy && features && columns.sample.some(({ geometry }) => geometry);
  const geometries =
    isJoined || hasOwn || options.latitudeBy
      ? undefined
      : (chosen ? [chosen] : columns.all).find((column) => hasGeometries(column, columns));

  const found =
    isChosenPair && !isJoined ? locatorOfPair(chosen, columns) : mayGuess ? findPoint(columns, options) : undefined;
  let point = typeof found === 'object' ? found : undefined;
  const isPlaced = Boolean(hasOwn || geometries || point);
  const [from, to] =
    isJoined || hasOwn || geometries
      ? []
      : [
          await findEnd('from', table, columns, options, !isPlaced),
          await findEnd('to', table, columns, options, !isPlaced),
        ];
  const ends = to && (from ?? point) ? [from ?? point, to].filter((end) => end !== undefined) : [];
  // If only one coordinate column was found, report that instead of falling back to place names.
  const mayBeNamed = typeof found !== 'string' && !isPlaced && ends.length === 0 && !hasShapes && chosen !== null;
  if (mayBeNamed) prefetchStates(columns, chosen, options);
  const byName = mayBeNamed ? await findTowns(table, columns, chosen, options) : undefined;
  const wantsJoin = byName
    ? false
    : isJoined ||
      (chosen !== null &&
        (isPlaced || ends.length > 0 ? mixesCountries(columns, point ? [point, ...ends] : ends) && !geometries : true));
  const matched = wantsJoin ? await findJoin(columns, chosen ?? undefined, options) : undefined;
  const join = (mayBeNamed && !byName && (await findStates(table, columns, chosen, matched, options))) || matched;
  const isInDoubt = !byName && (join ? join.doubtfulShare !== undefined : mayBeNamed);
  if (isInDoubt && !isPlaced && ends.length === 0) await refuseDivisions(columns, join, options);
  if (!isPlaced && !join && ends.length === 0) {
    const pairs = mayGuess ? columns.all.find(looksLikePairs) : undefined;
    const lacking = typeof found === 'string' ? found : undefined;

    point =
      byName ??
      (pairs ? locatorOfPair(pairs, columns) : mayBeNamed ? await findLastNames(table, columns, options) : undefined);
    if (!point) throw whyNowhere(columns, lacking);
  }

  const locators = point ? [point, ...ends] : ends;
  notes.include([...locators.flatMap((each) => each.notes ?? []), ...(join?.notes ?? [])]);
  // If the table has geometries, coordinates are used only for the rows without one.
  const main = hasOwn || geometries ? undefined : point;
  const [first, second] = main?.columns ?? [];
  const taken = [
    ...locators.flatMap((each) => each.columns),
    ...(join?.columns ?? []),
    ...(geometries ? [geometries] : []),
  ];
  return {
    columns: {
      latitude: main?.isByName ? undefined : first,
      longitude: main?.isByName ? undefined : (second ?? first),
      place: join?.columns[0] ?? geometries ?? (main?.isByName ? first : undefined),
      from: ends[0]?.columns[0],
      to: ends[1]?.columns[0],
    },
    taken,
    reads: [...taken, ...locators.flatMap((each) => each.qualifiers ?? [])],
    point: main,
    ends,
    join,
    cureForSwap: hasOwn || geometries ? 'GeoJSON and WKT have the longitude first.' : (locators[0]?.cureForSwap ?? ''),
    layout: {
      hasOwn: Boolean(hasOwn),
      geometryColumn: geometries?.index,
      point: sourceOf(point),
      ...(ends.length > 0 && { from: sourceOf(from), to: sourceOf(to) }),
      regionOf: join?.regionOf,
    },
  };
}

/** The `Places` of a table that is still empty. */
export const NOWHERE: Places = {
  columns: {},
  taken: [],
  reads: [],
  point: undefined,
  ends: [],
  join: undefined,
  cureForSwap: '',
  layout: {},
};
