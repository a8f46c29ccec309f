import { memoize } from '../../core/memoize.ts';
import { unpackLine } from '../../core/packed-line.ts';
import { coordinatesOf } from '../geometry/coordinates.ts';
import { piecesOfLines } from '../geometry/lines.ts';
import { shapeOfRings, type Shape } from '../geometry/shapes.ts';
import type { Region } from './region.ts';

export interface Country {
  /** The ISO alpha-2 code, or empty for land that has none. Several entries may share a code. */
  readonly code: string;
  readonly name: string;
  readonly shapes: readonly Shape[];
}

export interface Outlines {
  readonly countries: readonly Country[];
  /** If states have taken the place of some `countries`: the countries as they were. */
  readonly ownCountries?: readonly Country[];
  /** Both ends of each border segment, as unit vectors. */
  readonly borders: Float32Array;
  /** The same for the coasts, if the planet draws them. */
  readonly coasts?: Float32Array | undefined;
  /** Every position lies on a grid with this many steps to a degree. */
  readonly grid: number;
}

/**
 * A file of country outlines, as the build writes it for the whole globe or for one cell. `unpackLine` decodes its
 * lines.
 */
export interface OutlineFile {
  readonly grid: number;
  readonly cutAt?: number;
  readonly countries: readonly (readonly [code: string, name: string, ...polygons: string[][]])[];
  readonly borders: readonly string[];
}

/** Decodes a file of outlines. `longest` is the maximum length of a border segment, in degrees. */
export function readOutlines({ grid, cutAt, countries, borders }: OutlineFile, longest?: number): Outlines {
  const lineOf = (packed: string) => coordinatesOf(unpackLine(packed, grid));
  return {
    grid,
    countries: countries.map(([code, name, ...polygons]) => ({
      code,
      name,
      shapes: polygons.map((rings) => shapeOfRings(rings.map(lineOf), cutAt)),
    })),
    borders: piecesOfLines(borders.map(lineOf), longest),
  };
}

const shapesByCode = memoize(({ countries }: Outlines) => {
  const shapes = new Map<string | undefined, Shape[]>();
  for (const country of countries) shapes.set(country.code, [...(shapes.get(country.code) ?? []), ...country.shapes]);
  return shapes;
});

/** A region's own shapes, or for a country its shapes in `outlines`. */
export const shapesOf = (region: Region, outlines: Outlines | undefined): readonly Shape[] =>
  region.shapes ?? (outlines && shapesByCode(outlines).get(region.code)) ?? [];
