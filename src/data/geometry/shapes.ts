import { mix, wrap, wrapDegrees } from '../../core/math.ts';
import type { Position } from '../../core/place.ts';
import type { Coordinates } from './coordinates.ts';

/** A shape as unit vectors. */
export interface Tessellation {
  readonly vertices: Float32Array;
  /** Indices into `vertices`. */
  readonly triangles: Uint32Array;
  /** Both ends of each outline segment, directed so that the polygon is on the left. */
  readonly edges: Float32Array;
}

/**
 * A polygon in longitude and latitude, unwrapped so that it does not jump at the date line. Longitudes may exceed 180.
 */
export interface Shape {
  /** The outer ring, followed by the holes. Each is closed, and has longitudes and latitudes in turn. */
  readonly rings: readonly Float64Array[];
  readonly west: number;
  readonly east: number;
  readonly south: number;
  readonly north: number;
  /** Set if this is a piece of a larger polygon that was cut along a grid of this many degrees. */
  readonly cutAt?: number | undefined;
  /** Set by `tessellate()`. A `WeakMap` of so many shapes would slow down garbage collection. */
  tessellation?: Tessellation;
}

export type Bounds = Omit<Shape, 'rings' | 'cutAt' | 'tessellation'>;

export function boundsOf(ring: Coordinates): Bounds {
  let [west, east, south, north] = [Infinity, -Infinity, 90, -90];
  for (let at = 0; at < ring.length; at += 2) {
    const longitude = ring[at] as number;
    const latitude = ring[at + 1] as number;
    if (longitude < west) west = longitude;
    if (longitude > east) east = longitude;
    if (latitude < south) south = latitude;
    if (latitude > north) north = latitude;
  }
  return { west, east, south, north };
}

export const positionsIn = ({ rings }: Shape): number => rings.reduce((count, { length }) => count + length / 2, 0);

/** The shape of closed rings that need no unwrapping. */
export function shapeOfRings(rings: readonly Float64Array[], cutAt?: number): Shape {
  const { west, east, south, north } = boundsOf(rings[0] ?? []);
  return { rings, west, east, south, north, cutAt };
}

/** The longitudes, from west to east, at which a line of latitude enters and leaves a shape. */
export function crossingsOf({ rings, south, north }: Shape, latitude: number): number[] {
  const crossings: number[] = [];
  for (const ring of latitude < south || latitude > north ? [] : rings) {
    for (let at = 2; at < ring.length; at += 2) {
      const [from, to] = [ring[at - 1] as number, ring[at + 1] as number];
      if (from > latitude !== to > latitude)
        crossings.push(mix(ring[at - 2] as number, ring[at] as number, (latitude - from) / (to - from)));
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

/**
 * True if the edge that starts at index `at` of a ring exists only because the shape was cut: at a pole, the date line,
 * or a grid line.
 */
export function isSeam({ west, east, cutAt }: Shape, ring: Coordinates, at: number): boolean {
  const longitude = ring[at] as number;
  const latitude = ring[at + 1] as number;
  const isMeridian = longitude === ring[at + 2];
  if (cutAt) return (isMeridian && longitude % cutAt === 0) || (latitude === ring[at + 3] && latitude % cutAt === 0);
  const startsAtPole = Math.abs(latitude) > 89.99;
  const endsAtPole = Math.abs(ring[at + 3] as number) > 89.99;
  const isAtSide = longitude === west || longitude === east;
  // A ring around a pole may turn back past the meridian at which it was cut, which is then not at its side.
  const isOnCut =
    east - west > 359.999 ? isAtSide || startsAtPole || endsAtPole : isAtSide && wrapDegrees(longitude) === -180;
  return (isMeridian && isOnCut) || (startsAtPole && endsAtPole);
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
