import { cos } from '../../core/math.ts';
import type { Position } from '../../core/place.ts';
import { middleOf, type Shape } from '../geometry/shapes.ts';

/** An area that has one value at a time: a country, one of the author's shapes, or a polygon of the file. */
export interface Region {
  readonly name: string;
  /** Of a country: ISO alpha-2. Its shapes are in the outlines, whose fineness follows the zoom. */
  readonly code?: string;
  /** Of a territory: the state whose value it shows if it has none of its own. */
  readonly parent?: string;
  readonly shapes?: readonly Shape[];
  /** A place well inside its largest part. */
  readonly middle: Position;
  /** The side, in degrees, of a square as large as that part. */
  readonly extent: number;
}

export function regionOfShapes(shapes: readonly Shape[], name: string): Region {
  const extentOf = ({ west, east, south, north }: Shape) =>
    Math.sqrt((east - west) * cos((south + north) / 2) * (north - south));
  return {
    name,
    shapes,
    // Few regions are ever asked for it.
    get middle() {
      return shapes.length > 0 ? middleOf(shapes) : ([0, 0] as const);
    },
    extent: shapes.reduce((most, shape) => Math.max(most, extentOf(shape)), 0),
  };
}
