import { cos, direction, dot, mix, RADIANS_PER_DEGREE, sin, type Vector } from '../../core/math.ts';
import { placeOfVector, type Circle, type Place, type Position } from '../../core/place.ts';
import { coordinatesOf } from '../../data/geometry/coordinates.ts';
import { contains, isSeam, shapeOfRings, type Shape } from '../../data/geometry/shapes.ts';
import { circleAround } from '../../geo/framing.ts';
import { axesOf } from '../../geo/pose.ts';
import type { Landform } from './geography-source.ts';

// Reduces the outline of a sea, a range or the like to the few numbers that a page needs.

/** A label's place is chosen from a grid with this many points a side. */
const GRID = 24;

export const degreesBetween = (a: Vector, b: Vector): number => Math.acos(Math.min(dot(a, b), 1)) / RADIANS_PER_DEGREE;

export const vectorOf = ({ longitude, latitude }: Place): Vector => direction(longitude, latitude);

/** Points along a shape's edges, at most a degree apart. Edges where it was cut at the date line do not count. */
function edgeOf(shape: Shape): Vector[] {
  const points: Vector[] = [];
  for (const ring of shape.rings) {
    for (let at = 0; at + 2 < ring.length; at += 2) {
      const [west, south, east, north] = ring.subarray(at, at + 4);
      const steps = isSeam(shape, ring, at) ? 0 : Math.max(Math.ceil(Math.hypot(east - west, north - south)), 2);
      for (let step = 0; step < steps; step++)
        points.push(direction(mix(west, east, step / steps), mix(south, north, step / steps)));
    }
  }
  return points;
}

const greatest = <T>(items: readonly T[], scoreOf: (item: T) => number): T =>
  items.map((item) => ({ item, score: scoreOf(item) })).reduce((a, b) => (b.score > a.score ? b : a)).item;

export class Outline {
  readonly shapes: readonly Shape[];
  readonly circle: Circle;
  readonly #edge: readonly Vector[];

  constructor(parts: readonly Landform[]) {
    this.shapes = parts.flatMap(({ polygons }) =>
      polygons.map((rings) => shapeOfRings(rings.map((ring) => Float64Array.from(coordinatesOf(ring))))),
    );
    this.#edge = this.shapes.flatMap(edgeOf);
    this.circle = circleAround(this.#edge.flat());
  }

  contains(position: Position): boolean {
    const [, latitude] = position;
    return this.shapes.some((shape) => latitude >= shape.south && latitude <= shape.north && contains(shape, position));
  }

  /** The positions that lie farthest from the middle in each of `count` directions. A view of them shows it all. */
  outermost(count: number): Place[] {
    const [east, north] = axesOf(0, this.circle.latitude, this.circle.longitude);
    const middle = vectorOf(this.circle);
    const found = Array.from({ length: count }, (_, index) => {
      const [x, y] = [cos((360 * index) / count), sin((360 * index) / count)];
      // This is the distance along that direction on Lambert's azimuthal map.
      return greatest(
        this.#edge,
        (each) => (x * dot(each, east) + y * dot(each, north)) / Math.sqrt(1 + dot(each, middle)),
      );
    });
    return [...new Set(found)].map((vector) => placeOfVector(vector));
  }

  /** A place that is well inside and near the middle, and its distance from the edge in degrees. */
  heart(): Place & { clearance: number } {
    const edge = this.#edge.filter((_, index) => index % Math.ceil(this.#edge.length / 500) === 0);
    const areaOf = ({ west, east, south, north }: Shape) => (east - west) * (north - south);
    const largest = this.shapes.toSorted((a, b) => areaOf(b) - areaOf(a)).slice(0, 3);
    const inside = largest.flatMap((shape) =>
      Array.from({ length: GRID ** 2 }, (_, index): Position => [
        mix(shape.west, shape.east, ((index % GRID) + 0.5) / GRID),
        mix(shape.south, shape.north, (Math.floor(index / GRID) + 0.5) / GRID),
      ]).filter((position) => contains(shape, position)),
    );
    const clearanceOf = (vector: Vector) =>
      degreesBetween(
        vector,
        edge.reduce((a, b) => (dot(b, vector) > dot(a, vector) ? b : a)),
      );
    const middle = vectorOf(this.circle);
    const vectors = inside.length > 0 ? inside.map((position) => direction(...position)) : [middle];
    const best = greatest(vectors, (vector) => clearanceOf(vector) - 0.2 * degreesBetween(vector, middle));
    return { ...placeOfVector(best), clearance: clearanceOf(best) };
  }
}
