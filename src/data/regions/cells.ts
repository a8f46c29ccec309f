import type { Circle } from '../../core/place.ts';
import { cos, RADIANS_PER_DEGREE, sin, wrap } from '../../core/math.ts';

/** The most detailed country outlines are split into files, each a cell of this many degrees. */
export const CELL_DEGREES = 15;

export const cellName = (column: number, row: number): string => `${column}-${row}`;

/** How far a circle extends east and west of its centre, in degrees of longitude. */
export const halfWidthOf = ({ latitude, radius }: Circle): number =>
  Math.abs(latitude) + radius >= 90 ? 180 : Math.asin(sin(radius) / cos(latitude)) / RADIANS_PER_DEGREE;

/** The names of the cells that cover a circle. */
export function cellsOf(circle: Circle): string[] {
  const { latitude, longitude, radius } = circle;
  const range = (from: number, to: number) => {
    const first = Math.floor(from / CELL_DEGREES);
    return Array.from({ length: Math.floor(to / CELL_DEGREES) - first + 1 }, (_, index) => first + index);
  };
  const rows = range(Math.max(latitude + 90 - radius, 0), Math.min(latitude + 90 + radius, 179.9));
  const columns = range(longitude + 180 - halfWidthOf(circle), longitude + 180 + halfWidthOf(circle));
  const names = columns.flatMap((column) => rows.map((row) => cellName(wrap(column, 360 / CELL_DEGREES), row)));
  return [...new Set(names)].sort();
}
