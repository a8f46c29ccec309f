import { pairOf, readDegrees } from '../../core/degrees.ts';
import type { Axis, Position } from '../../core/place.ts';
import { problem, type Problem } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { plainDecimal } from '../columns/decimal.ts';
import { countsBackward, wordsOf } from '../columns/headings.ts';
import { isMissing } from '../columns/numbers.ts';
import { BadRow, quoted } from '../errors.ts';
import { checkPlace } from '../geometry/check-place.ts';

import type { Row } from '../table.ts';

/** Reads a row's position from its cells: from coordinates, or from a place name. */

export interface Locator {
  /** The columns that it reads: a latitude and a longitude, or a single column. */
  readonly columns: readonly Column[];
  /** Returns `undefined` if the cells are empty, and throws a `BadRow` if they are invalid. */
  read(row: Row): Position | undefined;
  /** Columns that narrow each name, such as a state or a country. */
  readonly qualifiers?: readonly Column[];
  /** True if the column holds place names, which can also serve as the rows' names. */
  readonly isByName?: boolean;
  /** Advice to show if the coordinates appear to be swapped. */
  readonly cureForSwap: string;
  readonly notes?: readonly Problem[];
}

function parseDegrees(cell: unknown, axis: Axis): number {
  const plain = typeof cell === 'string' ? plainDecimal(cell) : typeof cell === 'number' ? cell : NaN;
  return Number.isNaN(plain) ? readDegrees(cell, axis) : plain;
}

function checkedPosition(north: unknown, east: unknown, latitude: number, longitude: number): Position | undefined {
  if (Number.isNaN(latitude + longitude)) {
    if (isMissing(textOf(north)) && isMissing(textOf(east))) return undefined;
    const [text, axis] = Number.isNaN(latitude) ? [textOf(north), 'latitude'] : [textOf(east), 'longitude'];
    throw new BadRow('bad-coordinates', text ? `${quoted(text)} is no ${axis}` : `it has no ${axis}`);
  }
  checkPlace(longitude, latitude);
  return [longitude, latitude];
}

function degreesReader(column: Column, axis: Axis): (cell: unknown) => number {
  // Do not negate a column such as "Longitude (°W)" if all its values are negative already.
  const isBackward =
    countsBackward(column.heading, axis === 'latitude' ? 'south' : 'west') &&
    column.shareOf((text) => parseDegrees(text, axis) < 0) < 1;
  if (!isBackward) return (cell) => parseDegrees(cell, axis);
  return (cell) => parseDegrees(cell, axis) * (/[NSEW]$|^[NSEW]/i.test(textOf(cell)) ? 1 : -1);
}

export function locatorOfTwo(latitude: Column, longitude: Column): Locator {
  const [readNorth, readEast] = [degreesReader(latitude, 'latitude'), degreesReader(longitude, 'longitude')];
  return {
    columns: [latitude, longitude],
    cureForSwap: 'Swap the two headings, or name them in latitude-by and longitude-by.',
    read(row) {
      const north = row[latitude.index];
      const east = row[longitude.index];
      return checkedPosition(north, east, readNorth(north), readEast(east));
    },
  };
}

/** True if the cells look like coordinate pairs. They must have decimals, since two integers could be anything. */
export const looksLikePairs = (column: Column): boolean =>
  column.shareOf((text) => /^[([]?[-−]?\d{1,3}\.\d{2,}°? ?[NS]?[,;] ?[-−]?\d{1,3}\.\d{2,}°? ?[EW]?[)\]]?$/.test(text)) >
  0.8;

/**
 * Reads a column of coordinate pairs. Arrays have the longitude first, as in GeoJSON, and text has the latitude first,
 * unless the heading says otherwise.
 */
export function locatorOfPair(column: Column, { sample }: Columns): Locator {
  const [words, heading] = [wordsOf(column.heading), quoted(column.heading)];
  const said = /(lon|lng).*lat|\bx y\b/.test(words)
    ? 'longitude'
    : /lat.*(lon|lng)/.test(words)
      ? 'latitude'
      : undefined;
  const isArray = column.shareOf((text) => text.startsWith('[')) > 0.5;
  const isEastFirst = said ? said === 'longitude' : isArray;
  const cure = `put "${isEastFirst ? 'lat, lon' : 'lon, lat'}" in its heading`;
  // In a text file, square brackets do not prove GeoJSON's order, so add a note.
  const isInDoubt = !said && isArray && !sample.some((row) => Array.isArray(row[column.index]));
  const doubt = `${heading} is read with the longitude first, as arrays are in GeoJSON. For the other way, ${cure}.`;
  return {
    columns: [column],
    cureForSwap: `If ${heading} has the ${isEastFirst ? 'latitude' : 'longitude'} first, ${cure}.`,
    notes: isInDoubt ? [problem('ambiguous-order', doubt, { values: { column: column.heading } })] : [],
    read(row) {
      // Drop an array's third number, which is an altitude.
      const text = textOf(row[column.index]).replace(/^(\[[^,]*,[^,]*),[^,]*\]$/, '$1]');
      const halves = pairOf(text);
      const [north, east] = isEastFirst && !/[NS]/.test(text) ? halves.reverse() : halves;
      return checkedPosition(north, east, parseDegrees(north, 'latitude'), parseDegrees(east, 'longitude'));
    },
  };
}
