import { RADIANS_PER_DEGREE } from './math.ts';

/** A square of the Web Mercator map. Level `z` has 2^z of them each way, and `y` runs south. */
export interface Tile {
  readonly z: number;
  readonly x: number;
  readonly y: number;
  readonly key: string;
}

/** Finer than any screen at the greatest zoom. */
export const DEEPEST_LEVEL = 22;

export const tileAt = (z: number, x: number, y: number): Tile => ({ z, x, y, key: `${z}/${x}/${y}` });

export const ROOT = tileAt(0, 0, 0);

export const childrenOf = ({ z, x, y }: Tile): Tile[] =>
  [0, 1, 2, 3].map((corner) => tileAt(z + 1, 2 * x + (corner % 2), 2 * y + (corner >> 1)));

/** From the root down to the tile itself, so that each is at the index of its level. */
export const lineageOf = ({ z, x, y }: Tile): Tile[] =>
  Array.from({ length: z + 1 }, (_, level) => tileAt(level, x >> (z - level), y >> (z - level)));

export const isPolar = ({ z, y }: Tile): boolean => y === 0 || y === 2 ** z - 1;

/** The map runs from 0 at its top to 1 at its bottom. */
export const latitudeAt = (down: number): number => Math.atan(Math.sinh(Math.PI * (1 - 2 * down))) / RADIANS_PER_DEGREE;

export const downAt = (latitude: number): number =>
  0.5 - Math.asinh(Math.tan(latitude * RADIANS_PER_DEGREE)) / (2 * Math.PI);
