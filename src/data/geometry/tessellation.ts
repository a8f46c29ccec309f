import { runAll, type Job, type Pacing, type Workers } from '../../core/jobs.ts';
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

/** With at most this many jobs, doing them here is faster than starting workers. */
const FEW_JOBS = 3;

/** Like `tessellate()`, for shapes that are still being read. Workers begin on the first ones meanwhile. */
export async function tessellateAsRead(
  lists: Iterable<readonly Shape[]> | AsyncIterable<readonly Shape[]>,
  { pause, workers }: Pacing,
  longest?: number,
): Promise<void> {
  const groups: Shape[][] = [];
  async function* inputs() {
    let [sent, room] = [0, 0];
    const next = () => ({ shapes: packShapes(groups[sent++] as Shape[]), longest });
    for await (const shapes of lists) {
      for (const shape of shapes) {
        if (shape.tessellation) continue;
        if (room <= 0) {
          groups.push([]);
          room = JOB_POSITIONS;
        }
        groups.at(-1)?.push(shape);
        room -= positionsIn(shape);
      }
      while (groups.length > FEW_JOBS && sent < groups.length - 1) yield next();
    }
    while (sent < groups.length) yield next();
  }
  const workersIfMany: Workers = (name, input) =>
    workers && groups.length > FEW_JOBS ? workers(name, input) : Promise.resolve(undefined);
  for await (const all of runAll(triangulateJob, inputs(), { pause, workers: workersIfMany }))
    keepTessellations(groups.shift() ?? [], all);
}

/** Triangulates shapes before a frame needs them. Their edges are cut to at most `longest` degrees. */
export const tessellate = (shapes: readonly Shape[], pacing: Pacing, longest?: number): Promise<void> =>
  tessellateAsRead([shapes], pacing, longest);
