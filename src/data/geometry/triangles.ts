import earcut, { flatten, refine } from 'earcut';
import { mix } from '../../core/math.ts';
import type { Position } from '../../core/place.ts';
import type { Pause } from '../../core/tasks.ts';
import { TypedList } from '../typed-list.ts';
import { pushVector } from './lines.ts';
import { isSeam, type Shape } from './shapes.ts';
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
 * Subdivides an edge, and returns the end of each segment. It halves repeatedly, as `subdivide` does, so the vertices
 * match.
 */
function subdivideEdge(from: Position, to: Position, longest: number): Position[] {
  const count = 2 ** Math.max(Math.ceil(Math.log2(Math.hypot(to[0] - from[0], to[1] - from[1]) / longest)), 0);
  return Array.from({ length: count }, (_, index) => {
    if (index === count - 1) return to;
    const [east, north] = [mix(from[0], to[0], (index + 1) / count), mix(from[1], to[1], (index + 1) / count)];
    // Add jitter, because Earcut drops collinear points, and on the globe that straight line is a curve.
    const jitter = (longest < LONGEST_EDGE ? JITTER : 0) * Math.sin(1e3 * (east + Math.E * north));
    return [east + jitter, north + Math.SQRT2 * jitter];
  });
}

/**
 * Halves each triangle's longest edge until no edge is too long. Neighbouring triangles split their shared edge
 * identically.
 */
function subdivide(plane: number[], coarse: number[]): number[] {
  const fine: number[] = [];
  const at = (vertex: number, axis: 0 | 1) => plane[2 * vertex + axis] as number;
  // An edge to a pole follows the meridian of its other end, since a pole has every longitude. This avoids slivers and
  // pinholes.
  const isPole = (vertex: number) => Math.abs(at(vertex, 1)) > NEAR_POLE;
  const eastOf = (vertex: number, other: number) => at(isPole(vertex) ? other : vertex, 0);
  const lengthOf = (from: number, to: number) =>
    squaredLength(isPole(from) || isPole(to) ? 0 : at(to, 0) - at(from, 0), at(to, 1) - at(from, 1));
  const add = (a: number, b: number, c: number): void => {
    const [ab, bc, ca] = [lengthOf(a, b), lengthOf(b, c), lengthOf(c, a)];
    if (Math.max(ab, bc, ca) <= LONGEST_EDGE ** 2) return void fine.push(a, b, c);
    if (ab < bc || ab < ca) return add(b, c, a);
    const middle = plane.push((eastOf(a, b) + eastOf(b, a)) / 2, (at(a, 1) + at(b, 1)) / 2) / 2 - 1;
    add(a, middle, c);
    add(middle, b, c);
  };
  for (let index = 0; index < coarse.length; index += 3)
    add(coarse[index] as number, coarse[index + 1] as number, coarse[index + 2] as number);
  return fine;
}

function runsClockwise(ring: readonly Position[]): boolean {
  let area = 0;
  ring.forEach(([east, north], index) => {
    const [lastEast, lastNorth] = ring.at(index - 1) as Position;
    area += (east - lastEast) * (north + lastNorth);
  });
  return area > 0;
}

/**
 * Snaps latitudes near a pole to the pole. An outline just short of it would make very thin triangles with pinholes
 * between them.
 */
const snappedToPole = (latitude: number): number =>
  Math.abs(latitude) > NEAR_POLE ? 90 * Math.sign(latitude) : latitude;

export interface Tessellation {
  readonly vertices: Float32Array;
  readonly triangles: Uint32Array;
  /** Both ends of each outline segment, directed so that the polygon is on the left. */
  readonly edges: Float32Array;
}

/** Tessellates a shape, yielding between steps because a polygon may have a million positions. */
function* tessellating(shape: Shape, longest: number): Generator<void, Tessellation> {
  const [vertices, triangles, edges] = [
    new TypedList(Float32Array),
    new TypedList(Uint32Array),
    new TypedList(Float32Array),
  ];
  const rings: Position[][] = [];
  for (const own of shape.rings) {
    const corners = simplified(own, shape);
    const isBackward = runsClockwise(corners) !== rings.length > 0;
    const ring = corners.slice(0, 1);
    rings.push(ring);
    for (let index = 1; index < corners.length; index++) {
      const edge = [corners[index - 1], corners[index]] as [Position, Position];
      const isDrawn = !isSeam(shape, ...edge);

      for (const to of subdivideEdge(...edge, isDrawn ? longest : Math.max(longest, LONGEST_SEAM))) {
        const from = ring.at(-1) as Position;
        if (isDrawn) for (const [east, north] of isBackward ? [to, from] : [from, to]) pushVector(edges, east, north);
        if (ring.push(to) % 4096 === 2) yield;
      }
    }
  }
  for (const piece of piecesOfPolygon(rings)) {
    yield;
    if (!piece) continue;
    const { vertices: plane, holes } = flatten(piece as unknown as number[][][]);
    const coarse = earcut(plane, holes);
    // Improve thin triangles, which would overlap their neighbours on the globe and show as streaks in a translucent
    // fill.
    refine(coarse, plane);
    const first = vertices.length / 3;
    for (const corner of subdivide(plane, coarse)) triangles.push(first + corner);
    for (let index = 0; index < plane.length; index += 2)
      pushVector(vertices, plane[index] as number, snappedToPole(plane[index + 1] as number));
  }
  return { vertices: vertices.values, triangles: triangles.values, edges: edges.values };
}

/** Tessellates a shape in time slices, so that the page stays responsive. */
export async function triangulate(shape: Shape, pause: Pause, longest = LONGEST_EDGE): Promise<Tessellation> {
  for (const steps = tessellating(shape, longest); ; await pause()) {
    const { value } = steps.next();
    if (value) return value;
  }
}
