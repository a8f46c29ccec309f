import { aspectOf, EQUIRECT_ASPECT, type MapTexture } from '../../gpu/sampling.ts';
import type { Values } from '../../spec/parameters.ts';
import type { FrameState } from './frame-state.ts';
import type { MapPatch } from './generated/patch.ts';

/** A planet's surface. Whether it is loaded, live or generated, the planet's shader sees only textures. */
export interface Ground {
  readonly kind: 'picture' | 'gas' | 'rocky' | 'star' | 'plain';
  /** The colour map. For a rocky world it holds tone and depth, and for a star the palette. */
  readonly color: MapTexture;
  readonly terrain?: MapTexture;
  readonly seas?: 'water' | 'lava' | undefined;
  /** Set if `color` covers only this part of the globe. */
  readonly patch?: MapPatch | undefined;
  /** True if a video or a canvas may have changed since it was last read. */
  readonly isStale?: boolean;
  /** Brings the texture up to date before a frame. Returns true if it had to be redrawn. */
  refresh?(frame: FrameState): boolean;
  /** Starts or stops a video file. */
  play?(isPlaying: boolean): void;
}

export const isTiling = ({ kind, color }: Ground, { mapping }: Values): boolean =>
  kind === 'picture' && (mapping === 'auto' ? aspectOf(color) <= EQUIRECT_ASPECT : mapping === 'tile');
