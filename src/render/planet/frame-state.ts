import type { Renderer } from 'three/webgpu';
import type { CameraRig } from '../../model/rig.ts';
import type { Pose } from '../../geo/pose.ts';
import type { Viewport } from '../../geo/viewport.ts';
import { timesAfter, type Clock, type Times } from '../../model/clock.ts';
import type { GlobeData } from '../../data/drawing.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { cropOf, type Crop } from './generated/region.ts';

/** What changes from one frame to the next. */
interface Motion {
  readonly times: Times;
  /** In device pixels. */
  readonly viewport: Viewport;
  /** Counts the camera's movements, other than the spin. */
  readonly cameraRevision: number;
  /** What the spin has taken off the viewport's longitude. */
  readonly spun: number;
  /** Whether a hand or an animation has the camera. */
  readonly isSteered: boolean;
}

/** What stays the same until the settings, the box, the zoom or the quality change. */
interface Setup {
  readonly renderer: Renderer;
  readonly data: GlobeData | undefined;
  /** A poster stands in for a picture that has failed, so no generated surface has to. */
  readonly hasPoster: boolean;
  /** The radius, in texels, that maps are made for. */
  readonly mapRadius: number;
  /** The ground that shows, where the box cuts the globe. */
  readonly crop: Crop | null;
  /** From 0 to 1: how much of a flowing surface's resolution the device can afford. */
  readonly gasResolution: number;
}

/** All that one frame of a planet depends on. It is plain data, and never changes. */
export interface FrameState extends PlanetSettings, Setup, Motion {}

/** Whether generated maps can follow the view. At a fixed resolution or another scale they cover the whole globe. */
export const followsView = ({ values }: PlanetSettings): boolean =>
  values.surfaceResolution === 'auto' && values.textureScale === 1;

/** At the `time` of its values. `mapDensity` is the share of the viewport's resolution that maps have to match. */
export function frameStateOf(
  settings: PlanetSettings,
  renderer: Renderer,
  viewport: Viewport,
  { data, hasPoster = false, mapDensity = 1, gasResolution = 1 }: Partial<Setup> & { mapDensity?: number } = {},
): FrameState {
  // Spelled out, since an object that was made by spreading is ten times slower to copy, and each frame copies this.
  const { values, given, files, source, isIncomplete, dataHeight, isPageLight, children, isMoon } = settings;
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
    renderer,
    data,
    hasPoster,
    gasResolution,
    mapRadius: mapDensity * viewport.radius,
    crop: followsView(settings) ? cropOf(viewport) : null,
    times: timesAfter(values.time, values),
    viewport,
    cameraRevision: 0,
    spun: 0,
    isSteered: false,
  } satisfies Record<keyof FrameState, unknown>;
}

/** The same setup, as the camera and the clock stand now. */
export function currentFrame(frame: FrameState, rig: CameraRig, { times }: Clock): FrameState {
  const { latitude, longitude } = rig.camera;
  const viewport = { ...frame.viewport, latitude, longitude };
  return {
    ...frame,
    times,
    viewport,
    cameraRevision: rig.revision,
    spun: rig.spun,
    isSteered: rig.isHeld || rig.isAnimating,
  };
}

/** A moon's frame, turned as the moon stands in its orbit at its parent's `time`. */
export const frameInOrbit = (frame: FrameState, { tilt, latitude, longitude }: Pose, time: number): FrameState => ({
  ...frame,
  viewport: { ...frame.viewport, tilt, latitude, longitude },
  times: timesAfter(time, frame.values),
});

/** The longitude of the cloud map at the disc's centre. */
export const cloudLongitudeOf = ({ viewport, times }: FrameState): number => viewport.longitude - times.cloudDrift;
