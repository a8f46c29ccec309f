import { cos } from '../../core/math.ts';
import type { Position } from '../../core/place.ts';
import { middleOf, type Shape } from '../geometry/shapes.ts';

/** An area that has one value at a time: a country, one of the author's `shapes`, or a polygon in the data file. */
export interface Region {
  readonly name: string;
  /** A country's ISO alpha-2 code. Its shapes come from the outlines, whose detail depends on the zoom. */
  readonly code?: string;
  /** For a territory: the code of the state whose value it shows if it has none of its own. */
  readonly parent?: string;
  readonly shapes?: readonly Shape[];
  /** A position well inside the region's largest part. */
  readonly middle: Position;
  /** The size of the region's largest part: the side, in degrees, of a square with the area of its bounding box. */
  readonly extent: number;
}

export function regionOfShapes(shapes: readonly Shape[], name: string): Region {
  const extentOf = ({ west, east, south, north }: Shape) =>
    Math.sqrt((east - west) * cos((south + north) / 2) * (north - south));
  return {
    name,
    shapes,
    // A getter, because few regions ever need their centre.
    get middle() {
      return shapes.length > 0 ? middleOf(shapes) : ([0, 0] as const);
    },
    extent: shapes.reduce((most, shape) => Math.max(most, extentOf(shape)), 0),
  };
}
