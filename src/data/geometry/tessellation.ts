import type { Pause } from '../../core/tasks.ts';
import type { Shape } from './shapes.ts';
import { triangulate, type Tessellation } from './triangles.ts';

const done = new WeakMap<Shape, Tessellation>();
const NONE: Tessellation = { vertices: new Float32Array(), triangles: new Uint32Array(), edges: new Float32Array() };

/**
 * Finer tessellations for close-up views, made only where they would differ. A line's are keyed by its normal segment
 * ends.
 */
export const exactTessellations = new WeakMap<Shape, Tessellation>();
export const exactEnds = new WeakMap<Float32Array, Float32Array>();

/** A shape's triangles and edges. Empty until `tessellate()` has processed the shape. */
export const tessellationOf = (shape: Shape, isExact = false): Tessellation =>
  (isExact ? exactTessellations.get(shape) : undefined) ?? done.get(shape) ?? NONE;

/** Triangulates shapes before a frame needs them. Their edges are cut to at most `longest` degrees. */
export async function tessellate(shapes: readonly Shape[], pause: Pause, longest?: number): Promise<void> {
  for (const shape of shapes) if (!done.has(shape)) done.set(shape, await triangulate(shape, pause, longest));
}
