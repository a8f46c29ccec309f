import type { Design } from '../model/design.ts';
import type { Motion } from '../model/motion.ts';
import type { MapTexture } from './sampling.ts';

/** What a surface may depend on when a frame is drawn. */
export interface Moment extends Design {
  readonly motion: Motion;
  /** The disc's radius in device pixels. */
  readonly radius: number;
  /** From 0 to 1: how much of a flowing surface's resolution the device can afford. */
  readonly detail: number;
}

/** Loaded, live and generated surfaces are all just textures to the planet shader. */
export interface Ground {
  readonly kind: 'picture' | 'gas' | 'rocky' | 'plain';
  readonly color: MapTexture;
  readonly terrain?: MapTexture;
  /** What the colour map's alpha marks. */
  readonly seas?: 'water' | 'lava' | undefined;
  /** Whether a live picture may have changed since it was last read. */
  readonly isStale?: boolean;
  /** Brings the texture up to date before a frame, and says whether it had to. */
  refresh?(moment: Moment): boolean;
  /** Starts or stops a video file. */
  play?(isPlaying: boolean): void;
}
