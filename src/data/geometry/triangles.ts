import earcut, { refine } from 'earcut';
import { mix } from '../../core/math.ts';
import type { Pause } from '../../core/tasks.ts';
import { TypedList } from '../typed-list.ts';
import type { Coordinates } from './coordinates.ts';
import { pushVector, SegmentList } from './lines.ts';
import { isSeam, positionsIn, type Shape, type Tessellation } from './shapes.ts';
import { simplified } from './simplify.ts';
import { piecesOfPolygon } from './split.ts';

/** Triangulates shapes into unit vectors, with edges short enough to follow the globe's curve. Longitude 0 is +z. */

/** The maximum edge length, in degrees. A chord of 3° dips only 1/3000 of the radius below the surface. */
const LONGEST_EDGE = 3;

/** The jitter that keeps points from being exactly collinear, in degrees: about a centimetre. */
const JITTER = 1e-7;

/**
 * The maximum length of a seam's segments, in degrees. Seams are invisible, and shorter segments would only make
 * slivers.
 */
const LONGEST_SEAM = 2;

const NEAR_POLE = 89.99;

const squaredLength = (east: number, north: number): number => east * east + north * north;

/**
 * Extends a ring to a position, in steps of at most `longest` degrees. It halves repeatedly, as `subdivide` does, so the
 * vertices match.
 */
function extendRing(ring: number[], toEast: number, toNorth: number, longest: number): void {
  const fromEast = ring[ring.length - 2] as number;
  const fromNorth = ring[ring.length - 1] as number;
  const steps = Math.sqrt(squaredLength(toEast - fromEast, toNorth - fromNorth)) / longest;
  const count = steps > 1 ? 2 ** Math.ceil(Math.log2(steps)) : 1;
  for (let step = 1; step < count; step++) {
    const [east, north] = [mix(fromEast, toEast, step / count), mix(fromNorth, toNorth, step / count)];
    // Add jitter, because Earcut drops collinear points, and on the globe that straight line is a curve.
    const jitter = (longest < LONGEST_EDGE ? JITTER : 0) * Math.sin(1e3 * (east + Math.E * north));
    ring.push(east + jitter, north + Math.SQRT2 * jitter);
  }
  ring.push(toEast, toNorth);
}

/**
 * Halves each triangle's longest edge until no edge is too long. Neighbouring triangles split their shared edge
 * identically.
 */
function subdivide(plane: number[], coarse: readonly number[]): number[] {
  const fine: number[] = [];
  const at = (vertex: number, axis: 0 | 1) => plane[2 * vertex + axis] as number;
  // An edge to a pole follows the meridian of its other end, since a pole has every longitude. This avoids slivers and
  // pinholes.
  const isPole = (vertex: number) => Math.abs(at(vertex, 1)) > NEAR_POLE;
  const eastOf = (vertex: number, other: number) => at(isPole(vertex) ? other : vertex, 0);
  const lengthOf = (from: number, to: number) =>
    squaredLength(isPole(from) || isPole(to) ? 0 : at(to, 0) - at(from, 0), at(to, 1) - at(from, 1));
  // On a flat map a pole is a line, so a triangle with a corner there is the strip between two meridians.
  const keep = (a: number, b: number, c: number): void => {
    const poles = Number(isPole(a)) + Number(isPole(b)) + Number(isPole(c));
    if (poles === 0) fine.push(a, b, c);
    if (poles !== 1) return;
    if (!isPole(c)) return keep(b, c, a);
    const underB = plane.push(at(b, 0), at(c, 1), at(a, 0), at(c, 1)) / 2 - 2;
    fine.push(a, b, underB, a, underB, underB + 1);
  };
  const add = (a: number, b: number, c: number): void => {
    const [ab, bc, ca] = [lengthOf(a, b), lengthOf(b, c), lengthOf(c, a)];
    if (Math.max(ab, bc, ca) <= LONGEST_EDGE ** 2) return keep(a, b, c);
    if (ab < bc || ab < ca) return add(b, c, a);
    const middle = plane.push((eastOf(a, b) + eastOf(b, a)) / 2, (at(a, 1) + at(b, 1)) / 2) / 2 - 1;
    add(a, middle, c);
    add(middle, b, c);
  };
  for (let index = 0; index < coarse.length; index += 3)
    add(coarse[index] as number, coarse[index + 1] as number, coarse[index + 2] as number);
  return fine;
}

function runsClockwise(ring: Coordinates): boolean {
  let area = 0;
  for (let at = 0, last = ring.length - 2; at < ring.length; last = at, at += 2)
    area += ((ring[at] as number) - (ring[last] as number)) * ((ring[at + 1] as number) + (ring[last + 1] as number));
  return area > 0;
}

/**
 * Snaps latitudes near a pole to the pole. An outline just short of it would make very thin triangles with pinholes
 * between them.
 */
const snappedToPole = (latitude: number): number =>
  Math.abs(latitude) > NEAR_POLE ? 90 * Math.sign(latitude) : latitude;

/** The tessellations of several shapes, one after another. A worker can hand these over without copying them. */
export interface Tessellations extends Tessellation {
  /** For each shape, where its part of `vertices`, of `triangles` and of `edges` ends. */
  readonly ends: Uint32Array;
}

class Tessellator {
  readonly #vertices: TypedList<Float32Array>;
  readonly #triangles: TypedList<Uint32Array>;
  readonly #edges: SegmentList;
  readonly #ends: number[] = [];

  /** A polygon has about as many vertices, triangles and edges as it has positions. */
  constructor(positions: number) {
    this.#vertices = new TypedList(Float32Array, 3 * positions);
    this.#triangles = new TypedList(Uint32Array, 3 * positions);
    this.#edges = new SegmentList(positions);
  }

  get all(): Tessellations {
    const [vertices, triangles, edges] = [this.#vertices.values, this.#triangles.values, this.#edges.values];
    return { vertices, triangles, edges, ends: Uint32Array.from(this.#ends) };
  }

  /** Tessellates a shape, yielding between steps because a polygon may have a million positions. */
  *add(shape: Shape, longest: number): Generator<void> {
    const rings: number[][] = [];
    for (const own of shape.rings) {
      const corners = simplified(own, shape);
      const isBackward = runsClockwise(corners) !== rings.length > 0;
      const ring = [corners[0] as number, corners[1] as number];
      rings.push(ring);
      for (let at = 2; at < corners.length; at += 8192) {
        this.#trace(shape, corners, at, Math.min(at + 8192, corners.length), ring, isBackward, longest);
        yield;
      }
    }
    const first = this.#vertices.length;
    const isSmall = squaredLength(shape.east - shape.west, shape.north - shape.south) < LONGEST_EDGE ** 2;
    for (const piece of piecesOfPolygon(rings)) {
      if (piece) this.#fill(piece, (this.#vertices.length - first) / 3, isSmall);
      yield;
    }
    this.#ends.push(this.#vertices.length, this.#triangles.length, this.#edges.length);
  }

  /** Extends `ring` along the corners between two indices, and adds the edges that are drawn. */
  #trace(
    shape: Shape,
    corners: Coordinates,
    from: number,
    to: number,
    ring: number[],
    isBackward: boolean,
    longest: number,
  ) {
    for (let at = from; at < to; at += 2) {
      const isDrawn = !isSeam(shape, corners, at - 2);
      const start = ring.length;
      const step = isDrawn ? longest : Math.max(longest, LONGEST_SEAM);
      extendRing(ring, corners[at] as number, corners[at + 1] as number, step);
      if (!isDrawn) continue;
      this.#edges.moveTo(ring[start - 2] as number, ring[start - 1] as number);
      for (let end = start; end < ring.length; end += 2)
        this.#edges.lineTo(ring[end] as number, ring[end + 1] as number, isBackward);
    }
  }

  /** Triangulates a polygon. `first` is the index of its first vertex within its shape. */
  #fill([outline = [], ...holes]: readonly number[][], first: number, isSmall: boolean): void {
    const plane = outline.concat(...holes);
    let start = outline.length;
    const coarse = earcut(
      plane,
      holes.map(({ length }) => ((start += length) - length) / 2),
    );
    // Improve thin triangles, which would overlap their neighbours on the globe and show as streaks in a translucent
    // fill.
    refine(coarse, plane);
    for (const corner of isSmall ? coarse : subdivide(plane, coarse)) this.#triangles.push(first + corner);
    for (let at = 0; at < plane.length; at += 2)
      pushVector(this.#vertices, plane[at] as number, snappedToPole(plane[at + 1] as number));
  }
}

/** Tessellates shapes in time slices. Their edges are cut to at most `longest` degrees. */
export async function triangulate(
  shapes: readonly Shape[],
  pause: Pause,
  longest = LONGEST_EDGE,
): Promise<Tessellations> {
  const tessellator = new Tessellator(shapes.reduce((count, shape) => count + positionsIn(shape), 0));
  for (const shape of shapes) for (const _ of tessellator.add(shape, longest)) await pause();
  return tessellator.all;
}

/** The tessellation of the shape that has this index among those that were triangulated together. */
export function tessellationAt({ vertices, triangles, edges, ends }: Tessellations, index: number): Tessellation {
  const at = 3 * index;
  return {
    vertices: vertices.subarray(ends[at - 3] ?? 0, ends[at]),
    triangles: triangles.subarray(ends[at - 2] ?? 0, ends[at + 1]),
    edges: edges.subarray(ends[at - 1] ?? 0, ends[at + 2]),
  };
}
