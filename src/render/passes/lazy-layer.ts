import type { Probe, Viewport } from '../../geo/viewport.ts';
import { disposedWith } from '../../core/abort.ts';
import type { Feature } from '../../data/feature.ts';
import type { FramedMesh } from '../../gpu/presenter.ts';
import { codeRequest } from '../../io/code.ts';
import { Resource, type LoadRequest } from '../../io/resource.ts';
import type { PassFeature } from '../contract.ts';
import type { FrameState } from '../planet/frame-state.ts';
import type { PlanetMesh } from '../planet/planet-mesh.ts';
import { NOTHING_TO_SHOW, type Layer, type LayerContext } from './layer.ts';

/** A layer whose code is downloaded only by pages that use it. */
export class LazyLayer implements Layer {
  status = NOTHING_TO_SHOW;
  readonly #feature: PassFeature;
  readonly #layer: Resource<Layer>;
  readonly #request: LoadRequest<Layer>;

  constructor(context: LayerContext, feature: PassFeature, planet: PlanetMesh) {
    this.#feature = feature;
    this.#layer = new Resource(context.listener);
    this.#request = codeRequest(feature.name, async (until) =>
      disposedWith(until, new (await feature.load())(context, planet)),
    );
  }

  update(frame: FrameState): void {
    const { isNeeded, isEssential } = this.#feature;
    this.#layer.want(isNeeded(frame, frame.data) ? this.#request : undefined);
    const { value, pending, failure } = this.#layer;
    value?.update(frame);
    const isPending = pending !== undefined;
    this.status = value?.status ?? {
      ...NOTHING_TO_SHOW,
      isReady: !(isPending && isEssential?.(frame)),
      isPending,
      failure,
    };
  }

  draw(frame: FrameState, meshes: FramedMesh[]): void {
    this.#layer.value?.draw(frame, meshes);
  }

  isStale(frame: FrameState): boolean {
    return this.#layer.value?.isStale?.(frame) ?? false;
  }

  pick(point: Probe, viewport: Viewport): Feature[] | undefined {
    return this.#layer.value?.pick?.(point, viewport);
  }

  rest(): void {
    this.#layer.value?.rest?.();
  }

  retry(): void {
    (this.#layer.value ?? this.#layer).retry();
  }

  dispose(): void {
    this.#layer.want(undefined);
  }
}
