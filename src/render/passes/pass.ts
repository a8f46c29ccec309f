import type { Material } from 'three/webgpu';
import type { Probe, Viewport } from '../../geo/viewport.ts';
import type { Times } from '../../model/clock.ts';
import type { PlanetError } from '../../core/errors.ts';
import { memoize } from '../../core/memoize.ts';
import type { GlobeData } from '../../data/drawing.ts';
import type { Feature } from '../../data/feature.ts';
import type { GpuContext } from '../../gpu/gpu-context.ts';
import type { FramedMesh } from '../../gpu/presenter.ts';
import type { ShaderCache } from '../../gpu/shader-cache.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import type { FrameState } from '../planet/frame-state.ts';
import type { Ground } from '../planet/ground.ts';
import type { PlanetInputs } from '../planet/inputs.ts';
import type { Rings } from '../planet/lighting.ts';
import type { MapsListener } from '../planet/planet-maps.ts';
import type { PlanetMesh } from '../planet/planet-mesh.ts';

/** One step in drawing a scene: the planet, its marks, its tiles, its moons or its sky. */
export interface Pass {
  /** Starts loading what the frame needs. Called when the settings or the size change, and when a load has finished. */
  update(frame: FrameState): void;
  /**
   * Adds to what the planet reads in this frame. Called on every pass, in order, before any of them draws. A pass that
   * lies on the ground renders to a texture here, and returns that as the `overlay`.
   */
  offer?(frame: FrameState, inputs: PlanetInputs): PlanetInputs;
  /** Writes the pass's uniforms, and adds its meshes to those of the earlier passes, which run from back to front. */
  draw?(frame: FrameState, meshes: FramedMesh[], inputs: PlanetInputs): void;
  /** True if the view has moved so far since the last `update()` that the pass needs another. */
  isStale?(frame: FrameState): boolean;
  /** The features under a point, which is in CSS pixels. */
  pick?(point: Probe, viewport: Viewport): Feature[] | undefined;
  /** Called when nobody can see the planet, to stop downloads that serve only the current view. */
  rest?(): void;
  /** Repeats the loads that have failed. */
  retry(): void;
  dispose(): void;
  /** The status as of the last `update()`. */
  readonly status: PassStatus;
}

export interface PassStatus {
  /** If any pass is not ready, no frame is drawn, and the canvas keeps its last picture. */
  readonly isReady: boolean;
  /** True while a file, a generated map or a shader is still being prepared. */
  readonly isPending: boolean;
  readonly failure: PlanetError | undefined;
  /** True while tiles that the view needs have failed. */
  readonly lacksTiles?: boolean;
  /** True if the pass loads or bakes only what is in view. The scene then calls `isStale()` in every frame. */
  readonly followsView?: boolean;
  /** Changes when the pass shows different files, but not when it shows the same ones at another resolution. */
  readonly identity: string;
  /** Which of the clock's times animate the pass. */
  readonly runsOn: readonly (keyof Times)[];
  /** The surfaces that the pass shows. A video or a canvas can change even while the clock is stopped. */
  readonly grounds: readonly Ground[];
}

export const NOTHING_TO_SHOW: PassStatus = {
  isReady: true,
  isPending: false,
  failure: undefined,
  identity: '',
  runsOn: [],
  grounds: [],
};

export const statusOfAll = (all: readonly PassStatus[]): PassStatus => ({
  isReady: all.every(({ isReady }) => isReady),
  isPending: all.some(({ isPending }) => isPending),
  failure: all.find(({ failure }) => failure)?.failure,
  lacksTiles: all.some(({ lacksTiles }) => lacksTiles),
  followsView: all.some(({ followsView }) => followsView),
  identity: all.map(({ identity }) => identity).join(''),
  runsOn: all.flatMap(({ runsOn }) => runsOn),
  grounds: all.flatMap(({ grounds }) => grounds),
});

/** What a scene gives each of its passes. */
export interface PassContext {
  readonly gpu: GpuContext;
  /** Call its `changed()` to get another `update()`. */
  readonly listener: MapsListener;
}

/** What other passes may read from the planet's pass. */
export interface PlanetView {
  readonly rings: Rings | undefined;
  /** Its `air` and its uniforms tell what the air does to light from space. */
  readonly mesh: PlanetMesh;
  /** True once the planet has all that its first picture needs. */
  readonly hasStarted: boolean;
}

/** A feature that draws on the GPU, and whose code is downloaded only by pages that use it. */
export interface PassFeature {
  /** The attribute that calls for the feature. */
  readonly name: string;
  isNeeded(settings: PlanetSettings, data?: GlobeData): boolean;
  /** True if flat maps leave the feature out. */
  readonly needsGlobe?: boolean;
  /** True if the picture would be wrong without the feature, and so has to wait for its code. */
  isEssential?(settings: PlanetSettings): boolean;
  /** True if the code is downloaded only after the planet's first picture, so that it does not delay that. */
  isLate?(settings: PlanetSettings): boolean;
  load(): Promise<new (context: PassContext, planet: PlanetView) => Pass>;
}

/** Returns a material if its shader is compiled. Otherwise starts compiling, and tells the listener when that ends. */
export function materialFor(
  { gpu, listener }: PassContext,
  ...shader: Parameters<ShaderCache['materialFor']>
): Material | undefined {
  const material = gpu.shaders.materialFor(...shader);
  if (!(material instanceof Promise)) return material;
  const waiting = listenersOf(material);
  if (!waiting.has(listener)) material.then(listener.changed, listener.refused);
  waiting.add(listener);
  return undefined;
}

const listenersOf = memoize(() => new WeakSet<MapsListener>());
