import { memoize } from '../../core/memoize.ts';
import { unpackLine } from '../../core/packed-line.ts';
import { piecesOfLines } from '../geometry/lines.ts';
import { boundsOf, type Shape } from '../geometry/shapes.ts';
import type { Region } from './region.ts';

export interface Country {
  /** ISO alpha-2; empty for land that has none. Several may have the same. */
  readonly code: string;
  readonly name: string;
  readonly shapes: readonly Shape[];
}

export interface Outlines {
  readonly countries: readonly Country[];
  /** Both ends of each piece. */
  readonly borders: Float32Array;
}

/** As `.config/outlines.js` writes them, for the whole globe or for one cell. Lines are packed as `core/packed-line.ts` says. */
export interface OutlineFile {
  readonly grid: number;
  readonly cutAt?: number;
  readonly countries: readonly (readonly [code: string, name: string, ...polygons: string[][]])[];
  readonly borders: readonly string[];
}

/** `longest` is the length, in degrees, that borders are cut to. */
export const readOutlines = ({ grid, cutAt, countries, borders }: OutlineFile, longest?: number): Outlines => ({
  countries: countries.map(([code, name, ...polygons]) => ({
    code,
    name,
    shapes: polygons.map((packed) => {
      const rings = packed.map((ring) => unpackLine(ring, grid));
      return { rings, ...boundsOf(rings[0] ?? []), cutAt };
    }),
  })),
  borders: piecesOfLines(
    borders.map((line) => unpackLine(line, grid)),
    longest,
  ),
});

const shapesByCode = memoize(({ countries }: Outlines) => {
  const shapes = new Map<string | undefined, Shape[]>();
  for (const country of countries) shapes.set(country.code, [...(shapes.get(country.code) ?? []), ...country.shapes]);
  return shapes;
});

/** Its own, or those of the country that it names. */
export const shapesOf = (region: Region, outlines: Outlines | undefined): readonly Shape[] =>
  region.shapes ?? (outlines && shapesByCode(outlines).get(region.code)) ?? [];
