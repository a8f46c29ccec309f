import type { Material } from 'three/webgpu';
import type { Probe, Viewport } from '../../geo/viewport.ts';
import type { Times } from '../../model/clock.ts';
import type { PlanetError } from '../../core/errors.ts';
import { memoize } from '../../core/memoize.ts';
import type { Feature } from '../../data/feature.ts';
import type { GpuContext } from '../../gpu/gpu-context.ts';
import type { FramedMesh } from '../../gpu/presenter.ts';
import type { ShaderCache } from '../../gpu/shader-cache.ts';
import type { FrameState } from '../planet/frame-state.ts';
import type { Ground } from '../planet/ground.ts';
import type { MapsListener } from '../planet/planet-maps.ts';

/** One of the things that a scene draws, from the bottom up: the planet, its data, its moons. */
export interface Pass {
  /** Asks for what the frame needs. It is called when the frame's setup has changed, and when something has arrived. */
  update(frame: FrameState): void;
  /** Writes its uniforms for a frame, and puts its meshes among those of the passes under it, back to front. */
  draw(frame: FrameState, meshes: FramedMesh[]): void;
  /** Whether the view has moved so far since `update()` that it needs another. */
  isStale?(frame: FrameState): boolean;
  /** The features under a point, in CSS pixels. */
  pick?(point: Probe, viewport: Viewport): Feature[] | undefined;
  /** Stops downloads that serve only the view, since nobody can see the planet. */
  rest?(): void;
  /** Asks again for what has failed. */
  retry(): void;
  dispose(): void;
  /** As of the last `update()`. */
  readonly status: PassStatus;
}

export interface PassStatus {
  /** False holds the whole picture back, and the canvas keeps what it has. */
  readonly isReady: boolean;
  /** Something is on its way. */
  readonly isPending: boolean;
  readonly failure: PlanetError | undefined;
  /** True while tiles that the view needs have failed. */
  readonly lacksTiles?: boolean;
  /** Changes when it shows other files, and not when they are only finer. */
  readonly identity: string;
  /** The times that change its picture. */
  readonly runsOn: readonly (keyof Times)[];
  /** Its surfaces, since a video or a canvas changes whatever the time. */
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
  identity: all.map(({ identity }) => identity).join(''),
  runsOn: all.flatMap(({ runsOn }) => runsOn),
  grounds: all.flatMap(({ grounds }) => grounds),
});

/** What a pass has from its scene. */
export interface PassContext {
  readonly gpu: GpuContext;
  /** Its `changed()` leads to another `update()`. */
  readonly listener: MapsListener;
}

/** The material once it is compiled. Until then there is none, and the pass hears when that has changed. */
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
