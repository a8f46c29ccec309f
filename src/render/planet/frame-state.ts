import type { Renderer } from 'three/webgpu';
import type { CameraRig } from '../../model/rig.ts';
import type { Camera } from '../../geo/camera.ts';
import { lookingAt, type Viewport } from '../../geo/viewport.ts';
import { timesAfter, type Clock, type Times } from '../../model/clock.ts';
import type { GlobeData } from '../../data/drawing.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { cropOf, type Crop } from './generated/patch.ts';

/** The part of a frame's state that changes from one frame to the next. */
interface Motion {
  readonly times: Times;
  /** The view, in device pixels. */
  readonly viewport: Viewport;
  /** Replaced whenever the camera moves for any reason other than the spin. */
  readonly lastMove: Camera | undefined;
  /** The degrees that the spin has subtracted from the viewport's longitude. */
  readonly spun: number;
  /** True while the user or an animation is moving the camera. */
  readonly isSteered: boolean;
}

/** The part of a frame's state that stays the same until the settings, the box, the zoom or the quality change. */
interface Setup {
  readonly renderer: Renderer;
  readonly data: GlobeData | undefined;
  /** True if a poster replaces a texture that fails, so that no surface has to be generated. */
  readonly hasPoster: boolean;
  /** The planet's radius that maps are sized for, in texels. */
  readonly mapRadius: number;
  /** The visible part of the ground, if the box cuts off part of the globe. */
  readonly crop: Crop | null;
  /** From 0 to 1: the share of a gas surface's full resolution that the device can afford. */
  readonly gasResolution: number;
}

/** Everything that one frame of a planet depends on. It is plain, immutable data. */
export interface FrameState extends PlanetSettings, Setup, Motion {}

/**
 * True if generated maps can follow the view. With a fixed resolution or a texture scale, they cover the whole globe.
 */
export const followsView = ({ values }: PlanetSettings): boolean =>
  values.surfaceResolution === 'auto' && values.textureScale === 1;

/**
 * The frame at the settings' own `time`. `mapDensity` is the share of the viewport's resolution that maps have to
 * match.
 */
export function frameStateOf(
  settings: PlanetSettings,
  renderer: Renderer,
  viewport: Viewport,
  { data, hasPoster = false, mapDensity = 1, gasResolution = 1 }: Partial<Setup> & { mapDensity?: number } = {},
): FrameState {
  // The properties are listed because an object made by spreading is ten times slower to copy, and every frame copies
  // this.
  const { values, given, files, source, isIncomplete, dataHeight, isPageLight, children, isMoon, framedRegion } =
    settings;
  return {
    values,
    given,
    files,
    source,
    isIncomplete,
    dataHeight,
    isPageLight,
    children,
    isMoon,
    framedRegion,
    exportedMap: settings.exportedMap,
    flownCamera: settings.flownCamera,
    renderer,
    data,
    hasPoster,
    gasResolution,
    mapRadius: mapDensity * viewport.radius,
    crop: followsView(settings) ? cropOf(viewport) : null,
    times: timesAfter(values.time, values),
    viewport,
    lastMove: undefined,
    spun: 0,
    isSteered: false,
  } satisfies Record<keyof FrameState, unknown>;
}

/** A copy of `frame` with the current camera and clock. */
export function currentFrame(frame: FrameState, rig: CameraRig, { times }: Clock): FrameState {
  // Each step of an unrolling has its own frame, whose camera lies between the globe's and the map's.
  const viewport = rig.unrolling ? frame.viewport : lookingAt(frame.viewport, rig.camera);
  return {
    ...frame,
    times,
    viewport,
    lastMove: rig.lastMove,
    spun: rig.spun,
    isSteered: rig.isHeld || rig.isAnimating,
  };
}

/** The longitude of the cloud map at the disc's centre. */
export const cloudLongitudeOf = ({ viewport, times }: FrameState): number => viewport.longitude - times.cloudDrift;
