import type { Times } from '../core/clock.ts';
import type { Feature, GlobeData } from '../data/features.ts';
import type { FrameState } from '../planet/frame-state.ts';
import type { Values } from '../spec/parameters.ts';
import type { Batch } from './primitives/batch.ts';
import type { MeshUniforms } from './primitives/uniforms.ts';
import type { Ray } from './ray.ts';

/** One way of drawing features: points, arcs, filled countries. Each has a folder, and a line in `marks.ts`. */
export interface Mark {
  /** What it draws of the data, from the bottom up. */
  groups(data: GlobeData, frame: FrameState): MeshGroup[];
  /** The feature of its kind that the ray meets. */
  pick(ray: Ray, data: GlobeData, values: Values): Feature | undefined;
}

/** Meshes that are built together, and look alike. */
export interface MeshGroup {
  /** It is built again when one of these is another. */
  readonly inputs: readonly unknown[];
  build(): Batch[];
  /** Changes with no new build. */
  readonly look?: Partial<Pick<MeshUniforms, 'isLit' | 'dotRadius' | 'glow'>>;
  /** Multiplies its colours, in sRGB. */
  readonly tint?: readonly [number, number, number, number];
  /** The opacity of its first batch on the far side. */
  readonly farSide?: number;
  /** Whether the picture would be wrong without it, and so has to wait for its shaders. */
  readonly isEssential?: boolean;
  /** The time that changes it, and what writes that before each frame. */
  readonly runsOn?: keyof Times | undefined;
  animate?(uniforms: MeshUniforms, frame: FrameState): void;
}
