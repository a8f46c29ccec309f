import type { Vector } from '../../core/math.ts';
import { TypedList } from '../typed-list.ts';
import type { Tessellation } from './shapes.ts';

// A straight edge between two places runs under the ground: one of 3° is 2 km deep on the Earth. That cannot be seen from
// above, but a camera that looks along the ground would draw it in the wrong place. So the edges in its view are halved.

/** Which edges to halve. Lengths are in radii. */
export interface Drape {
  /** The centre and the radius of a ball around the ground in view. */
  readonly centre: Vector;
  readonly reach: number;
  /** Edges in that ball are halved until they are no longer than this. */
  readonly longest: number;
}

/**
 * The length of the edge between the vectors that start at two indices, or 0 if the edge can stay whole. The answer
 * depends on the edge alone, so an outline and the triangles on both its sides are cut at the same points.
 */
function excessOf(vectors: ArrayLike<number>, from: number, to: number, { centre, reach, longest }: Drape): number {
  let squared = 0;
  for (let axis = 0; axis < 3; axis++)
    squared += ((vectors[from + axis] as number) - (vectors[to + axis] as number)) ** 2;
  if (squared <= longest * longest) return 0;
  let away = 0;
  for (let axis = 0; axis < 3; axis++)
    away += (((vectors[from + axis] as number) + (vectors[to + axis] as number)) / 2 - (centre[axis] as number)) ** 2;
  const length = Math.sqrt(squared);
  return away < (reach + length) ** 2 ? length : 0;
}

/** Appends the unit vector half way between those that start at two indices, and returns its own index. */
function pushMiddle(vectors: number[], from: number, to: number): number {
  const x = (vectors[from] as number) + (vectors[to] as number);
  const y = (vectors[from + 1] as number) + (vectors[to + 1] as number);
  const z = (vectors[from + 2] as number) + (vectors[to + 2] as number);
  const length = Math.sqrt(x * x + y * y + z * z);
  return vectors.push(x / length, y / length, z / length) - 3;
}

/** Lays segments on the ground. `ends` has two unit vectors for each, and comes back itself if none is too long. */
export function drapedEnds(ends: Float32Array, drape: Drape | undefined): Float32Array {
  if (!drape) return ends;
  let draped: TypedList<Float32Array> | undefined;
  let copied = 0;
  for (let at = 0; at < ends.length; at += 6) {
    if (!excessOf(ends, at, at + 3, drape)) continue;
    draped ??= new TypedList(Float32Array, ends.length);
    draped.append(ends.subarray(copied, at));
    addHalves(draped, [...ends.subarray(at, (copied = at + 6))], 0, 3, drape);
  }
  draped?.append(ends.subarray(copied));
  return draped?.values ?? ends;
}

function addHalves(draped: TypedList<Float32Array>, vectors: number[], from: number, to: number, drape: Drape): void {
  if (!excessOf(vectors, from, to, drape)) {
    for (const at of [from, to])
      draped.push3(vectors[at] as number, vectors[at + 1] as number, vectors[at + 2] as number);
    return;
  }
  const middle = pushMiddle(vectors, from, to);
  addHalves(draped, vectors, from, middle, drape);
  addHalves(draped, vectors, middle, to, drape);
}

function hasExcess({ vertices, triangles }: Tessellation, drape: Drape): boolean {
  for (let at = 0; at < triangles.length; at++) {
    const next = at % 3 === 2 ? at - 2 : at + 1;
    if (excessOf(vertices, 3 * (triangles[at] as number), 3 * (triangles[next] as number), drape)) return true;
  }
  return false;
}

/** How many corners of triangles are processed between two pauses. */
const CORNERS_PER_STEP = 3 * 256;

/** Lays a shape on the ground. It yields now and then, so that the caller can pause. */
export function* drapedShape(shape: Tessellation, drape: Drape): Generator<undefined, Tessellation> {
  if (!hasExcess(shape, drape)) return shape;
  const vectors = Array.from(shape.vertices);
  const triangles = new TypedList(Uint32Array, shape.triangles.length);
  const add = (a: number, b: number, c: number): void => {
    const ab = excessOf(vectors, a, b, drape);
    if (ab < excessOf(vectors, b, c, drape) || ab < excessOf(vectors, c, a, drape)) return add(b, c, a);
    if (!ab) return triangles.push3(a / 3, b / 3, c / 3);
    const middle = pushMiddle(vectors, a, b);
    add(a, middle, c);
    add(middle, b, c);
  };
  const cornerAt = (at: number) => 3 * (shape.triangles[at] as number);
  for (let at = 0; at < shape.triangles.length; at += 3) {
    add(cornerAt(at), cornerAt(at + 1), cornerAt(at + 2));
    if (at % CORNERS_PER_STEP === 0) yield;
  }
  return { vertices: new Float32Array(vectors), triangles: triangles.values, edges: drapedEnds(shape.edges, drape) };
}
