import type { Axis } from '../../core/place.ts';
import { problem, type Problem } from '../../core/problems.ts';
import type { Column, Columns } from '../columns/column.ts';
import { countsBackward, wordsOf } from '../columns/headings.ts';
import { quoted } from '../errors.ts';
import type { Row } from '../table.ts';
import {
  parseDegrees,
  positionReaderOf,
  type DegreesLayout,
  type PositionLayout,
  type PositionReader,
} from './position.ts';

/** Describes the columns that give a row's position: coordinates, or a place name. */

export interface Locator {
  /** The columns that it reads: a latitude and a longitude, or a single column. */
  readonly columns: readonly Column[];
  readonly read: PositionReader;
  /** For coordinates: the data from which `read` was made. */
  readonly layout?: PositionLayout;
  /** Columns that narrow each name, such as a state or a country. */
  readonly qualifiers?: readonly Column[];
  /** True if the column holds place names, which can also serve as the rows' names. */
  readonly isByName?: boolean;
  /** For names: true if the row's place is one that the locator was made with, so that it changes no other row's. */
  readonly knows?: (row: Row) => boolean;
  /** Advice to show if the coordinates appear to be swapped. */
  readonly cureForSwap: string;
  readonly notes?: readonly Problem[];
}

const readingBy = (layout: PositionLayout) => ({ layout, read: positionReaderOf(layout) });

const degreesLayoutOf = (column: Column, axis: Axis): DegreesLayout => ({
  index: column.index,
  // Do not negate a column such as "Longitude (°W)" if all its values are negative already.
  isBackward:
    countsBackward(column.heading, axis === 'latitude' ? 'south' : 'west') &&
    column.shareOf((text) => parseDegrees(text, axis) < 0) < 1,
});

export const locatorOfTwo = (latitude: Column, longitude: Column): Locator => ({
  columns: [latitude, longitude],
  cureForSwap: 'Swap the two headings, or name them in latitude-by and longitude-by.',
  ...readingBy({ latitude: degreesLayoutOf(latitude, 'latitude'), longitude: degreesLayoutOf(longitude, 'longitude') }),
});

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
    ...readingBy({ index: column.index, isEastFirst }),
  };
}
