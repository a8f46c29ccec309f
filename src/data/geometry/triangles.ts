import earcut, { refine } from 'earcut';
import { mix, RADIANS_PER_DEGREE } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import { slicer } from '../../core/tasks.ts';
import type { Position, Shape } from '../features.ts';
import { isSeam } from './shapes.ts';
import { simplified } from './simplify.ts';

/** Shapes and lines as unit vectors, in pieces that are short enough to follow the globe. Longitude 0 is +z. */

/** In degrees. A chord of three lies a three-thousandth of the radius under the ground. */
const LONGEST_EDGE = 3;

export function pushVector(vectors: number[], longitude: number, latitude: number): void {
  const [east, north] = [longitude * RADIANS_PER_DEGREE, latitude * RADIANS_PER_DEGREE];
  vectors.push(Math.sin(east) * Math.cos(north), Math.sin(north), Math.cos(east) * Math.cos(north));
}

const squaredLength = (east: number, north: number): number => east * east + north * north;

/** The ends of an edge's pieces, without its start. It is halved as the triangles' edges are, so the two agree. */
function piecesOf(from: Position, to: Position): Position[] {
  const count = 2 ** Math.max(Math.ceil(Math.log2(Math.hypot(to[0] - from[0], to[1] - from[1]) / LONGEST_EDGE)), 0);
  return count === 1
    ? [to]
    : Array.from({ length: count }, (_, index) => [
        mix(from[0], to[0], (index + 1) / count),
        mix(from[1], to[1], (index + 1) / count),
      ]);
}

/** Halves the longest edge of each triangle until none is too long. Neighbours halve their common edge alike. */
function subdivide(plane: number[], coarse: number[]): number[] {
  const fine: number[] = [];
  const at = (vertex: number, axis: 0 | 1) => plane[2 * vertex + axis] as number;
  const lengthOf = (from: number, to: number) => squaredLength(at(to, 0) - at(from, 0), at(to, 1) - at(from, 1));
  const add = (a: number, b: number, c: number): void => {
    const [ab, bc, ca] = [lengthOf(a, b), lengthOf(b, c), lengthOf(c, a)];
    if (Math.max(ab, bc, ca) <= LONGEST_EDGE ** 2) return void fine.push(a, b, c);
    if (ab < bc || ab < ca) return add(b, c, a);
    const middle = plane.push((at(a, 0) + at(b, 0)) / 2, (at(a, 1) + at(b, 1)) / 2) / 2 - 1;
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

/** An outline that stops just short of a pole would be a fan of triangles too thin to draw, with pinholes between them. */
const snappedToPole = (latitude: number): number => (Math.abs(latitude) > 89.99 ? 90 * Math.sign(latitude) : latitude);

export interface Tessellation {
  readonly vertices: Float32Array;
  readonly triangles: Uint32Array;
  /** Both ends of each piece of the outline, with the area on its left. */
  readonly edges: Float32Array;
}

export const tessellationOf = memoize((shape: Shape): Tessellation => {
  const [plane, holes, edges, vertices]: [number[], number[], number[], number[]] = [[], [], [], []];
  for (const ring of shape.rings.map(simplified)) {
    const isHole = plane.length > 0;
    if (isHole) holes.push(plane.length / 2);
    const isBackward = runsClockwise(ring) !== isHole;
    ring.forEach((end, index) => {
      let from = ring[index - 1];
      for (const to of from ? piecesOf(from, end) : [end]) {
        plane.push(to[0], to[1]);
        if (from && !isSeam(shape, from, to))
          for (const [east, north] of isBackward ? [to, from] : [from, to]) pushVector(edges, east, north);
        from = to;
      }
    });
  }
  const coarse = earcut(plane, holes);
  // Slivers would fold over their neighbours on the globe, and show as streaks in a translucent colour.
  refine(coarse, plane);
  const triangles = new Uint32Array(subdivide(plane, coarse));
  for (let index = 0; index < plane.length; index += 2)
    pushVector(vertices, plane[index] as number, snappedToPole(plane[index + 1] as number));
  return { vertices: new Float32Array(vertices), triangles, edges: new Float32Array(edges) };
});

/** Does that work ahead of the frame that needs it, in slices that let the page go on. */
export async function tessellate(shapes: readonly Shape[], until: AbortSignal): Promise<void> {
  const pause = slicer(until);
  for (const shape of shapes) {
    tessellationOf(shape);
    await pause();
  }
}
