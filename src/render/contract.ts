import type { CameraRig } from '../model/rig.ts';
import type { Box } from '../geo/viewport.ts';
import type { Clock } from '../model/clock.ts';
import type { PlanetError } from '../core/errors.ts';
import type { GlobeData } from '../data/drawing.ts';
import type { CanvasSlot } from '../gpu/canvas-slot.ts';
import type { PlanetSettings } from '../spec/settings.ts';
import type { PassFeature } from './passes/pass.ts';

// The interface between an element and its renderer. It is only types, so the element can use it without loading three.

export interface Stats {
  /** Frames drawn. */
  frames: number;
  /** Times that a gas or live surface was drawn to its texture. */
  surfaceFrames: number;
}

/** What the renderer is asked to draw. The box is in device pixels, and is 0 by 0 while the planet is hidden. */
export interface PlanetState extends Box {
  /** The settings, with every CSS colour resolved against the page. */
  readonly settings: PlanetSettings;
  readonly data: GlobeData | undefined;
  /** From 0 to 1: the share of the box's resolution that maps have to match. */
  readonly mapDensity: number;
  /** `near` means offscreen, but about to be scrolled into view. */
  readonly presence: 'on-screen' | 'near' | 'far';
  readonly isPageHidden: boolean;
  readonly reducesMotion: boolean;
  readonly hasPoster: boolean;
  /** True while the view is not final. The scene loads and compiles meanwhile, but shows nothing. */
  readonly isWithheld?: boolean;
}

export interface PlanetHost {
  /** The features that may add a pass after the planet's own, in drawing order. */
  readonly features: readonly PassFeature[];
  readonly rig: CameraRig;
  readonly clock: Clock;
  readonly stats: Stats;
  readonly slot: CanvasSlot;
  /** False if nothing on the page, such as a marker or a `frame` listener, has to keep in step with the picture. */
  isFollowed?(): boolean;
  /** Called when a frame has reached the canvas. Unless `isFollowed()`, frames in which only the clock ran may be left out. */
  drew(): void;
  /** Called when all maps are on screen. `identity` changes whenever the maps do. */
  loaded(identity: string): void;
  /** `haveFailed` is true while tiles that the view needs have failed. */
  tilesChanged?(haveFailed: boolean): void;
  progressed(fraction: number): void;
  failed(error: PlanetError): void;
}
