import { pairOf, readDegrees } from '../../core/degrees.ts';
import type { Position } from '../../core/place.ts';
import { problem, type Problem } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { plainDecimal } from '../columns/decimal.ts';
import { countsBackward, wordsOf } from '../columns/headings.ts';
import { isMissing } from '../columns/numbers.ts';
import { BadRow, quoted } from '../errors.ts';
import { checkPlace } from '../geometry/check-place.ts';

import type { Row } from '../table.ts';

/** The ways in which cells give a position. */

export interface Locator {
  /** A latitude and a longitude, or one column that has both. */
  readonly columns: readonly Column[];
  /** `undefined` where its cells are empty. It throws a `BadRow` for any that make no sense. */
  read(row: Row): Position | undefined;
  /** Columns that narrow each name, such as a state or a country. */
  readonly qualifiers?: readonly Column[];
  /** Whether its column has names, and so names its rows too. */
  readonly isByName?: boolean;
  /** What to do about coordinates that are the wrong way round. */
  readonly cureForSwap: string;
  readonly notes?: readonly Problem[];
}

type Axis = 'latitude' | 'longitude';

function degreesOf(cell: unknown, axis: Axis): number {
  const plain = typeof cell === 'string' ? plainDecimal(cell) : typeof cell === 'number' ? cell : NaN;
  return Number.isNaN(plain) ? readDegrees(cell, axis) : plain;
}

function positionOf(north: unknown, east: unknown, latitude: number, longitude: number): Position | undefined {
  if (Number.isNaN(latitude + longitude)) {
    if (isMissing(textOf(north)) && isMissing(textOf(east))) return undefined;
    const [text, axis] = Number.isNaN(latitude) ? [textOf(north), 'latitude'] : [textOf(east), 'longitude'];
    throw new BadRow('bad-coordinates', text ? `${quoted(text)} is no ${axis}` : `it has no ${axis}`);
  }
  checkPlace(longitude, latitude);
  return [longitude, latitude];
}

function readerOf(column: Column, axis: Axis): (cell: unknown) => number {
  // A column that is negative throughout has said it twice.
  const isBackward =
    countsBackward(column.heading, axis === 'latitude' ? 'south' : 'west') &&
    column.shareOf((text) => degreesOf(text, axis) < 0) < 1;
  if (!isBackward) return (cell) => degreesOf(cell, axis);
  return (cell) => degreesOf(cell, axis) * (/[NSEW]$|^[NSEW]/i.test(textOf(cell)) ? 1 : -1);
}

export function locatorOfTwo(latitude: Column, longitude: Column): Locator {
  const [readNorth, readEast] = [readerOf(latitude, 'latitude'), readerOf(longitude, 'longitude')];
  return {
    columns: [latitude, longitude],
    cureForSwap: 'Swap the two headings, or name them in latitude-by and longitude-by.',
    read(row) {
      const north = row[latitude.index];
      const east = row[longitude.index];
      return positionOf(north, east, readNorth(north), readEast(east));
    },
  };
}

/** A guess by content needs decimals, since two whole numbers may be anything. */
export const looksLikePairs = (column: Column): boolean =>
  column.shareOf((text) => /^[([]?[-−]?\d{1,3}\.\d{2,}°? ?[NS]?[,;] ?[-−]?\d{1,3}\.\d{2,}°? ?[EW]?[)\]]?$/.test(text)) >
  0.8;

/** An array has the longitude first, as in GeoJSON (RFC 7946), and any other pair the latitude. A heading may say otherwise. */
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
  // Square brackets in a text file may have been written by anyone, in either order.
  const isInDoubt = !said && isArray && !sample.some((row) => Array.isArray(row[column.index]));
  const doubt = `${heading} is read with the longitude first, as arrays are in GeoJSON. For the other way, ${cure}.`;
  return {
    columns: [column],
    cureForSwap: `If ${heading} has the ${isEastFirst ? 'latitude' : 'longitude'} first, ${cure}.`,
    notes: isInDoubt ? [problem('ambiguous-order', doubt, { values: { column: column.heading } })] : [],
    read(row) {
      // A third number in an array is a height.
      const text = textOf(row[column.index]).replace(/^(\[[^,]*,[^,]*),[^,]*\]$/, '$1]');
      const halves = pairOf(text);
      const [north, east] = isEastFirst && !/[NS]/.test(text) ? halves.reverse() : halves;
      return positionOf(north, east, degreesOf(north, 'latitude'), degreesOf(east, 'longitude'));
    },
  };
}
