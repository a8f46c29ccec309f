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

const extentOf = ({ west, east, south, north }: Shape): number =>
  Math.sqrt((east - west) * cos((south + north) / 2) * (north - south));

class RegionOfShapes implements Region {
  readonly name: string;
  readonly shapes: readonly Shape[];
  readonly extent: number;

  constructor(shapes: readonly Shape[], name: string) {
    this.name = name;
    this.shapes = shapes;
    this.extent = shapes.reduce((most, shape) => Math.max(most, extentOf(shape)), 0);
  }

  /** This is worked out on demand, because few regions ever need their centre. */
  get middle(): Position {
    return this.shapes.length > 0 ? middleOf(this.shapes) : [0, 0];
  }
}

export const regionOfShapes = (shapes: readonly Shape[], name: string): Region => new RegionOfShapes(shapes, name);

/** The shapes of all the regions that have their own. */
export const shapesIn = (regions: readonly Region[]): Shape[] => regions.flatMap(({ shapes }) => shapes ?? []);
