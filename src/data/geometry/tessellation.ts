import { inGroups } from '../../core/collections.ts';
import { runAll, type Job, type Pacing } from '../../core/jobs.ts';
import { packShapes, unpackShapes, type PackedShapes } from './packed-shapes.ts';
import { positionsIn, type Shape, type Tessellation } from './shapes.ts';
import { tessellationAt, triangulate, type Tessellations } from './triangles.ts';

const NONE: Tessellation = { vertices: new Float32Array(), triangles: new Uint32Array(), edges: new Float32Array() };

/**
 * Finer tessellations for close-up views, made only where they would differ. A line's are keyed by its normal segment
 * ends.
 */
export const exactTessellations = new WeakMap<Shape, Tessellation>();
export const exactEnds = new WeakMap<Float32Array, Float32Array>();

/** A shape's triangles and edges. Empty until `tessellate()` has processed the shape. */
export const tessellationOf = (shape: Shape, isExact = false): Tessellation =>
  (isExact ? exactTessellations.get(shape) : undefined) ?? shape.tessellation ?? NONE;

/** Stores the tessellations of shapes that were triangulated together. */
export const keepTessellations = (shapes: readonly Shape[], all: Tessellations): void =>
  shapes.forEach((shape, index) => (shape.tessellation = tessellationAt(all, index)));

/** The positions that one job triangulates, which takes about 15 ms. */
const JOB_POSITIONS = 15_000;

export const triangulateJob: Job<{ shapes: PackedShapes; longest: number | undefined }, Tessellations> = {
  name: 'triangulate',
  run: ({ shapes, longest }, pause) => triangulate(unpackShapes(shapes), pause, longest),
};

/** Triangulates shapes before a frame needs them. Their edges are cut to at most `longest` degrees. */
export async function tessellate(
  shapes: readonly Shape[],
  { pause, workers }: Pacing,
  longest?: number,
): Promise<void> {
  const groups = inGroups(
    shapes.filter((shape) => !shape.tessellation),
    positionsIn,
    JOB_POSITIONS,
  );
  function* inputs() {
    for (const group of groups) yield { shapes: packShapes(group), longest };
  }
  // With only a few jobs, doing them here is faster than starting workers.
  const pacing = { pause, workers: groups.length > 3 ? workers : undefined };
  for await (const all of runAll(triangulateJob, inputs(), pacing)) keepTessellations(groups.shift() ?? [], all);
}
