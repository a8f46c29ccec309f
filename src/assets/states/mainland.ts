import { cos, wrapDegrees } from '../../core/math.ts';
import type { Shape } from '../outlines/polygons.ts';

// Tells a country's mainland and its near islands from what lies overseas.

/** Land that is further apart than this, in degrees, is not one group. */
const WIDEST_STRAIT = 3;

/** In square degrees at the equator. */
export function areaOf({ rings: [ring], south, north }: Shape): number {
  const twice = ring.slice(1).reduce((sum, [x, y], index) => sum + ring[index][0] * y - x * ring[index][1], 0);
  return (Math.abs(twice) / 2) * cos((south + north) / 2);
}

export const totalArea = (shapes: readonly Shape[]): number => shapes.reduce((sum, shape) => sum + areaOf(shape), 0);

/** The distance between two shapes' bounding boxes, in degrees. */
export function gapBetween(a: Shape, b: Shape): number {
  const apart = Math.abs(wrapDegrees((a.west + a.east - b.west - b.east) / 2));
  const across = Math.max(apart - (a.east - a.west + b.east - b.west) / 2, 0);
  const down = Math.max(a.south - b.north, b.south - a.north, 0);
  return Math.hypot(across * cos((a.south + a.north + b.south + b.north) / 4), down);
}

/** The largest group of shapes that only straits divide. */
export function mainlandOf(shapes: readonly Shape[]): Set<Shape> {
  const left = new Set(shapes);
  const groups: Shape[][] = [];
  for (const first of left) {
    const group = new Set([first]);
    for (const shape of group) {
      left.delete(shape);
      for (const other of left) if (gapBetween(shape, other) < WIDEST_STRAIT) group.add(other);
    }
    groups.push([...group]);
  }
  return new Set(groups.sort((a, b) => totalArea(b) - totalArea(a))[0]);
}
