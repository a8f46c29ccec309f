import type { CameraRig } from '../model/rig.ts';
import type { Box } from '../geo/viewport.ts';
import type { Clock } from '../model/clock.ts';
import type { PlanetError } from '../core/errors.ts';
import type { GlobeData } from '../data/drawing.ts';
import type { CanvasSlot } from '../gpu/canvas-slot.ts';
import type { PlanetSettings } from '../spec/settings.ts';
import type { PassFeature } from './passes/pass.ts';

/** What an element and its renderer tell each other. It is here so that neither needs the other's code to say it. */

export interface Stats {
  /** Frames drawn. */
  frames: number;
  /** Times that a gas or live surface was drawn to its texture. */
  surfaceFrames: number;
}

/** Its box is in device pixels, and 0 by 0 while the planet is hidden. */
export interface PlanetState extends Box {
  /** With every colour resolved against the page. */
  readonly settings: PlanetSettings;
  readonly data: GlobeData | undefined;
  /** From 0 to 1: how much of the box's resolution maps have to match. */
  readonly mapDensity: number;
  /** `near` is offscreen, but about to be seen. */
  readonly presence: 'on-screen' | 'near' | 'far';
  readonly isPageHidden: boolean;
  readonly reducesMotion: boolean;
  readonly hasPoster: boolean;
}

export interface PlanetHost {
  /** From the bottom up. */
  readonly features: readonly PassFeature[];
  readonly rig: CameraRig;
  readonly clock: Clock;
  readonly stats: Stats;
  readonly slot: CanvasSlot;
  /** A frame is on the canvas. */
  drew(): void;
  /** All maps are on screen. `identity` changes with the maps. */
  loaded(identity: string): void;
  /** `haveFailed` is true while tiles that the view needs have failed. */
  tilesChanged?(haveFailed: boolean): void;
  progressed(fraction: number): void;
  failed(error: PlanetError): void;
}
