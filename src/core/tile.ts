import { RADIANS_PER_DEGREE } from './math.ts';

/** A Web Mercator map tile. Zoom level `z` has 2^z tiles along each side, and `y` increases southward. */
export interface Tile {
  readonly z: number;
  readonly x: number;
  readonly y: number;
  readonly key: string;
}

/** The highest tile zoom level that is requested. It is finer than any screen at the maximum `zoom`. */
export const DEEPEST_LEVEL = 22;

export const tileAt = (z: number, x: number, y: number): Tile => ({ z, x, y, key: `${z}/${x}/${y}` });

export const ROOT = tileAt(0, 0, 0);

export const childrenOf = ({ z, x, y }: Tile): Tile[] =>
  [0, 1, 2, 3].map((corner) => tileAt(z + 1, 2 * x + (corner % 2), 2 * y + (corner >> 1)));

/** A tile's ancestors from the root down, followed by the tile itself. The index in the array is the zoom level. */
export const lineageOf = ({ z, x, y }: Tile): Tile[] =>
  Array.from({ length: z + 1 }, (_, level) => tileAt(level, x >> (z - level), y >> (z - level)));

export const isPolar = ({ z, y }: Tile): boolean => y === 0 || y === 2 ** z - 1;

/** The latitude at a Web Mercator y coordinate, which is 0 at the top of the map and 1 at the bottom. */
export const latitudeAt = (down: number): number => Math.atan(Math.sinh(Math.PI * (1 - 2 * down))) / RADIANS_PER_DEGREE;

export const downAt = (latitude: number): number =>
  0.5 - Math.asinh(Math.tan(latitude * RADIANS_PER_DEGREE)) / (2 * Math.PI);
