import { mix, wrap, wrapDegrees } from '../../core/math.ts';
import type { Position } from '../../core/place.ts';

/**
 * A polygon in longitude and latitude, unwrapped so that it does not jump at the date line. Longitudes may exceed 180.
 */
export interface Shape {
  /** The outer ring, followed by the holes. */
  readonly rings: readonly (readonly Position[])[];
  readonly west: number;
  readonly east: number;
  readonly south: number;
  readonly north: number;
  /** Set if this is a piece of a larger polygon that was cut along a grid of this many degrees. */
  readonly cutAt?: number | undefined;
}

export function boundsOf(ring: readonly Position[]): Omit<Shape, 'rings' | 'cutAt'> {
  let [west, east, south, north] = [Infinity, -Infinity, 90, -90];
  for (const [longitude, latitude] of ring) {
    west = Math.min(west, longitude);
    east = Math.max(east, longitude);
    south = Math.min(south, latitude);
    north = Math.max(north, latitude);
  }
  return { west, east, south, north };
}

/** The longitudes, from west to east, at which a line of latitude enters and leaves a shape. */
export function crossingsOf({ rings, south, north }: Shape, latitude: number): number[] {
  const crossings: number[] = [];
  for (const ring of latitude < south || latitude > north ? [] : rings) {
    for (let index = 1; index < ring.length; index++) {
      const [from, to] = [ring[index - 1] as Position, ring[index] as Position];
      if (from[1] > latitude !== to[1] > latitude)
        crossings.push(mix(from[0], to[0], (latitude - from[1]) / (to[1] - from[1])));
    }
  }
  return crossings.sort((a, b) => a - b);
}

export function contains(shape: Shape, [longitude, latitude]: Position): boolean {
  const inPlane = shape.west + wrap(longitude - shape.west, 360);
  return (
    inPlane <= shape.east && crossingsOf(shape, latitude).filter((crossing) => crossing < inPlane).length % 2 === 1
  );
}

/** True if an edge exists only because the shape was cut: at a pole, the date line, or a grid line. */
export function isSeam({ west, east, cutAt }: Shape, from: Position, to: Position): boolean {
  if (cutAt) return [0, 1].some((axis) => from[axis] === to[axis] && (from[axis] as number) % cutAt === 0);
  const isOnCut = (from[0] === west || from[0] === east) && (east - west > 359.999 || wrapDegrees(from[0]) === -180);
  return (from[0] === to[0] && isOnCut) || (Math.abs(from[1]) > 89.99 && Math.abs(to[1]) > 89.99);
}

/** A position well inside the largest of the shapes. */
export function middleOf(shapes: readonly Shape[]): Position {
  const areaOf = ({ west, east, south, north }: Shape) => (east - west) * (north - south);
  const largest = shapes.reduce((best, each) => (areaOf(each) > areaOf(best) ? each : best));
  const latitude = (largest.south + largest.north) / 2;
  const crossings = crossingsOf(largest, latitude);
  const spans = crossings.flatMap((from, index) => (index % 2 ? [] : [[from, crossings[index + 1] ?? from] as const]));
  const [from, to] = spans.sort((a, b) => b[1] - b[0] - (a[1] - a[0]))[0] ?? [largest.west, largest.east];
  return [(from + to) / 2, latitude];
}
