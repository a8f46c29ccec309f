import type { Times } from '../model/clock.ts';
import type { Drawing } from '../data/drawing.ts';
import type { Feature } from '../data/feature.ts';
import { UNDATED } from '../data/style/marks.ts';
import type { Rgba } from '../data/style/paint.ts';
import type { FrameState } from '../render/planet/frame-state.ts';
import type { Batch } from './primitives/batch.ts';
import type { MeshUniforms } from './primitives/uniforms.ts';
import type { Ray } from './ray.ts';

/** One way of drawing a layer's features: points, arcs, filled regions. Each has a folder, and a line in `marks.ts`. */
export interface Mark {
  /** What it draws of a layer, from the bottom up. */
  groups(drawing: Drawing, frame: FrameState): MeshGroup[];
  /** The feature of its kind that the ray meets, and after it any others at the very same place. */
  pick(ray: Ray, drawing: Drawing, frame: FrameState): Feature[];
}

/** Meshes that are built together, and look alike. */
export interface MeshGroup {
  /** It is built again when one of these is another. */
  readonly inputs: readonly unknown[];
  build(): Batch[];
  /** Its colours, where they change with no new build. The paints that it was built with are then indices in this. */
  readonly palette?: Uint32Array | undefined;
  /** Changes with no new build. */
  readonly look?: Partial<Pick<MeshUniforms, 'isLit' | 'dotRadius' | 'glow' | 'rim' | 'thinning'>>;
  /** Multiplies its colours, in sRGB. */
  readonly tint?: Rgba;
  /** The opacity of its first batch on the far side. */
  readonly farSide?: number;
  /** Whether the picture would be wrong without it, and so has to wait for its shaders. */
  readonly isEssential?: boolean;
  /** Whether it is part of the planet's own map, which tiles replace. */
  readonly isGround?: boolean;
  /** The time that changes it, and what writes that before each frame. */
  readonly runsOn?: keyof Times | undefined;
  animate?(uniforms: MeshUniforms, frame: FrameState): void;
}

/** A group of a layer's records, each of which shows only at its time. Added ones pulse and fade. */
export function timed({ range, opacity, lifetime, isLively, heldAt }: Drawing, group: MeshGroup): MeshGroup {
  return {
    tint: [1, 1, 1, opacity],
    ...group,
    runsOn: isLively ? 'time' : group.runsOn,
    animate(uniforms, frame) {
      const second = isLively ? performance.now() / 1000 : heldAt;
      uniforms.shown.set(...range, second ?? UNDATED, second === undefined ? 0 : lifetime);
      group.animate?.(uniforms, frame);
    },
  };
}
