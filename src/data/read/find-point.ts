import type { Axis } from '../../core/place.ts';
import { problem } from '../../core/problems.ts';
import type { Column, Columns } from '../columns/column.ts';
import { fits, rankOf, wordsOf } from '../columns/headings.ts';
import { quoted } from '../errors.ts';
import { locatorOfPair, locatorOfTwo, type Locator } from './locators.ts';
import { chosenColumn, type ReadOptions } from './options.ts';

/** Finds the columns that hold a table's coordinates. */

export const END_ROLES = ['fromLatitude', 'fromLongitude', 'toLatitude', 'toLongitude'] as const;

const namesPlaces = (columns: Columns): boolean =>
  (['country', 'town'] as const).some((role) => columns.fitting(role).some(({ texts }) => texts.length > 0));

/**
 * The candidate columns for one axis. A heading such as `count_null_latitude` or `x` only resembles a coordinate's, so
 * it is dropped if all its numbers are integers and the table also has place names.
 */
function axisColumns(axis: Axis, columns: Columns): Column[] {
  const isLookalike = (column: Column) =>
    rankOf(column.heading, axis) > 0 &&
    column.shareOf((text) => /^\d+([.,]0+)?$/.test(text)) === 1 &&
    namesPlaces(columns);
  return columns
    .fitting(axis)
    .filter((column) => !END_ROLES.some((role) => fits(column.heading, role)) && !isLookalike(column));
}

/** A heading without its axis word: "pickup" for "pickup_latitude". */
const stemOf = ({ heading }: Column): string => wordsOf(heading).replace(/l(at|ong?|ng)(itude)?|\b[xy]\b/g, '');

/** Returns a locator for the rows' coordinates, or the name of the missing axis if only one was found. */
export function findPoint(columns: Columns, options: ReadOptions): Locator | Axis | undefined {
  const [north, east] = [chosenColumn(columns, options, 'latitudeBy'), chosenColumn(columns, options, 'longitudeBy')];
  if (north === null || east === null) return undefined;
  const [latitudes, longitudes] = [axisColumns('latitude', columns), axisColumns('longitude', columns)];
  const partnerOf = (column: Column | undefined, others: readonly Column[]) =>
    others.find((other) => column && stemOf(other) === stemOf(column)) ?? others[0];
  const latitude = north ?? partnerOf(east, latitudes);
  const longitude = east ?? partnerOf(latitude, longitudes);
  if (latitude && longitude) {
    const rival = latitudes.find(
      (other) => other !== latitude && rankOf(other.heading, 'latitude') === rankOf(latitude.heading, 'latitude'),
    );
    if (north ?? east ?? !rival) return locatorOfTwo(latitude, longitude);
    const note = problem(
      'several-places',
      `Rows are placed by ${quoted(latitude.heading)} and ${quoted(longitude.heading)}. For ${quoted(rival?.heading ?? '')}, set latitude-by.`,
      { attribute: 'latitude-by', fix: { 'latitude-by': latitude.heading, 'longitude-by': longitude.heading } },
    );
    return { ...locatorOfTwo(latitude, longitude), notes: [note] };
  }
  const [pair] = columns.fitting('coordinates');
  if (pair) return locatorOfPair(pair, columns);
  // A lone "Days long" is no sign that a latitude is missing.
  const isMeant = (column: Column | undefined) => column && !/ (lat|long)$/.test(wordsOf(column.heading));
  return isMeant(latitude) || north ? 'longitude' : isMeant(longitude) || east ? 'latitude' : undefined;
}
