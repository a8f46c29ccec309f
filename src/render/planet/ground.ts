import { aspectOf, EQUIRECT_ASPECT, type MapTexture } from '../../gpu/sampling.ts';
import type { Values } from '../../spec/parameters.ts';
import type { FrameState } from './frame-state.ts';
import type { Region } from './generated/region.ts';

/** Loaded, live and generated surfaces are all just textures to the planet shader. */
export interface Ground {
  readonly kind: 'picture' | 'gas' | 'rocky' | 'star' | 'plain';
  /** For a rocky world, tone and depth; for a star, its palette. */
  readonly color: MapTexture;
  readonly terrain?: MapTexture;
  readonly seas?: 'water' | 'lava' | undefined;
  /** Set where `color` covers only that part of the globe. */
  readonly region?: Region | undefined;
  /** Whether a live picture may have changed since it was last read. */
  readonly isStale?: boolean;
  /** Brings the texture up to date before a frame, and says whether it had to. */
  refresh?(frame: FrameState): boolean;
  /** Starts or stops a video file. */
  play?(isPlaying: boolean): void;
}

export const isTiling = ({ kind, color }: Ground, { mapping }: Values): boolean =>
  kind === 'picture' && (mapping === 'auto' ? aspectOf(color) <= EQUIRECT_ASPECT : mapping === 'tile');
