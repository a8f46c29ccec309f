import type { Renderer } from 'three/webgpu';
import type { Motion } from '../camera/motion.ts';
import type { View } from '../camera/viewport.ts';
import type { MapTexture } from '../gpu/sampling.ts';
import type { PlanetSettings } from '../spec/settings.ts';
import { cropOf, type Crop, type Region } from './generated/region.ts';

/** What a planet's maps may depend on. A new one is made when the settings, the box or the zoom changes. */
export interface FrameState extends PlanetSettings {
  readonly renderer: Renderer;
  readonly motion: Motion;
  /** In device pixels. */
  readonly view: View;
  /** The radius, in texels, that maps are made for. */
  readonly mapRadius: number;
  /** The ground that shows, where the box cuts the globe. */
  readonly crop: Crop | null;
  /** From 0 to 1: how much of a flowing surface's resolution the device can afford. */
  readonly gasResolution: number;
}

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

/** Whether generated maps can follow the view. At a fixed resolution or another scale they cover the whole globe. */
export const followsView = ({ values }: PlanetSettings): boolean =>
  values.surfaceResolution === 'auto' && values.textureScale === 1;

export function frameStateOf(
  settings: PlanetSettings,
  renderer: Renderer,
  motion: Motion,
  view: View,
  { mapDensity = 1, gasResolution = 1 } = {},
): FrameState {
  const crop = followsView(settings) ? cropOf(view) : null;
  return { ...settings, renderer, motion, view, mapRadius: mapDensity * view.radius, gasResolution, crop };
}
