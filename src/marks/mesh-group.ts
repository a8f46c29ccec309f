import type { Times } from '../model/clock.ts';
import type { Drawing } from '../data/drawing.ts';
import type { Feature } from '../data/feature.ts';
import { UNDATED } from '../data/style/when.ts';
import type { Rgba } from '../io/css-color.ts';
import type { FrameState } from '../render/planet/frame-state.ts';
import type { Batches, Primitive } from './primitives/batch.ts';
import type { MeshUniforms } from './primitives/uniforms.ts';
import type { Ray } from './ray.ts';

/** The part of a mark that needs the GPU. It is asked only about layers that have some of the mark's geometry. */
export interface MarkMeshes {
  /** The primitives that the mark draws with. Their shaders are compiled while a file is still being read. */
  readonly primitives?: readonly Primitive[];
  /** What the mark draws for one layer, from the bottom up. */
  groups(drawing: Drawing, frame: FrameState): MeshGroup[];
  /** The feature that the ray hits, followed by any others at exactly the same place. */
  pick(ray: Ray, drawing: Drawing, frame: FrameState): Feature[];
}

/** Describes meshes that are built together and share their uniforms. */
export interface MeshGroup {
  /** The meshes are built again when one of these values changes. */
  readonly inputs: readonly unknown[];
  /** A large group is built in time slices, so its batches should be made as they are asked for. */
  build(): Batches;
  /** Colours that can change without a rebuild. The paints that `build()` gives are then indices into this array. */
  readonly palette?: Uint32Array | undefined;
  /** Uniforms that can change without a rebuild. */
  readonly look?: Partial<
    Pick<MeshUniforms, 'isLit' | 'dotRadius' | 'glow' | 'rim' | 'lineWidth' | 'lineGap' | 'thinning'>
  >;
  /** Multiplies the group's colours, in sRGB. */
  readonly tint?: Rgba;
  /** The opacity with which the batches of the first primitive also show on the far side of the globe. */
  readonly farSide?: number;
  /** True if the planet's first picture must wait until this group's shaders are compiled. */
  readonly isEssential?: boolean;
  /** True if the group is part of the planet's own map, which map tiles replace. */
  readonly isGround?: boolean;
  /** The clock that animates the group, so that frames are drawn while that clock runs. */
  readonly runsOn?: keyof Times | undefined;
  /** Writes a mesh's uniforms before each frame. */
  animate?(uniforms: MeshUniforms, frame: FrameState): void;
}

/** Gives a group its layer's opacity, shows each record only at its time, and makes added rows pulse and fade. */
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
