import { pairOf, readDegrees } from '../../core/degrees.ts';
import type { Axis, Position } from '../../core/place.ts';
import { textOf } from '../../core/text.ts';
import { plainDecimal } from '../columns/decimal.ts';
import { isMissing } from '../columns/numbers.ts';
import { BadRow, quoted } from '../errors.ts';
import { checkPlace } from '../geometry/check-place.ts';
import type { Row } from '../table.ts';

/** Reads a position from the cells that hold a row's coordinates. */

export interface DegreesLayout {
  readonly index: number;
  /** True if the column counts degrees to the south or to the west. */
  readonly isBackward: boolean;
}

/** A column for each axis, or one column of pairs. */
export type PositionLayout =
  Readonly<Record<Axis, DegreesLayout>> | { readonly index: number; readonly isEastFirst: boolean };

/** Returns `undefined` if the cells are empty, and throws a `BadRow` if they are invalid. */
export type PositionReader = (row: Row) => Position | undefined;

export function parseDegrees(cell: unknown, axis: Axis): number {
  const plain = typeof cell === 'string' ? plainDecimal(cell) : typeof cell === 'number' ? cell : NaN;
  return Number.isNaN(plain) && cell !== undefined ? readDegrees(cell, axis) : plain;
}

function checkedPosition(north: unknown, east: unknown, latitude: number, longitude: number): Position | undefined {
  if (Number.isNaN(latitude + longitude)) {
    // The first test is a shortcut for objects that lack both keys, as a point's row lacks those of an arc.
    if ((north ?? east) === undefined || (isMissing(textOf(north)) && isMissing(textOf(east)))) return undefined;
    const [text, axis] = Number.isNaN(latitude) ? [textOf(north), 'latitude'] : [textOf(east), 'longitude'];
    throw new BadRow('bad-coordinates', text ? `${quoted(text)} is no ${axis}` : `it has no ${axis}`);
  }
  checkPlace(longitude, latitude);
  return [longitude, latitude];
}

/** A compass letter in the cell overrides the direction that its column counts in. */
const signOf = ({ isBackward }: DegreesLayout, cell: unknown): number =>
  isBackward && !/[NSEW]$|^[NSEW]/i.test(textOf(cell)) ? -1 : 1;

export function positionReaderOf(layout: PositionLayout): PositionReader {
  if ('latitude' in layout) {
    const { latitude, longitude } = layout;
    return (row) => {
      const north = row[latitude.index];
      const east = row[longitude.index];
      return checkedPosition(
        north,
        east,
        parseDegrees(north, 'latitude') * signOf(latitude, north),
        parseDegrees(east, 'longitude') * signOf(longitude, east),
      );
    };
  }
  return (row) => {
    // Drop an array's third number, which is an altitude.
    const text = textOf(row[layout.index]).replace(/^(\[[^,]*,[^,]*),[^,]*\]$/, '$1]');
    const halves = pairOf(text);
    const [north, east] = layout.isEastFirst && !/[NS]/.test(text) ? halves.reverse() : halves;
    return checkedPosition(north, east, parseDegrees(north, 'latitude'), parseDegrees(east, 'longitude'));
  };
}
