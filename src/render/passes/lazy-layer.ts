import type { Probe, Viewport } from '../../geo/viewport.ts';
import { disposedWith } from '../../core/abort.ts';
import type { Feature } from '../../data/feature.ts';
import type { FramedMesh } from '../../gpu/presenter.ts';
import { codeRequest } from '../../io/code.ts';
import { Resource, type LoadRequest } from '../../io/resource.ts';
import type { FrameState } from '../planet/frame-state.ts';
import { NOTHING_TO_SHOW, type Layer, type LayerContext } from './layer.ts';

export interface LazyLayerOptions {
  /** The attribute that calls for it. */
  readonly name: string;
  isNeeded(frame: FrameState): boolean;
  /** Whether the picture would be wrong without it, and so has to wait. */
  isEssential?(frame: FrameState): boolean;
  /** Gives what makes the layer. */
  load(): Promise<() => Layer>;
}

/** A layer whose code is downloaded only by pages that use it. */
export class LazyLayer implements Layer {
  status = NOTHING_TO_SHOW;
  readonly #options: LazyLayerOptions;
  readonly #layer: Resource<Layer>;
  readonly #request: LoadRequest<Layer>;

  constructor({ listener }: LayerContext, options: LazyLayerOptions) {
    this.#options = options;
    this.#layer = new Resource(listener);
    this.#request = codeRequest(options.name, async (until) => disposedWith(until, (await options.load())()));
  }

  update(frame: FrameState): void {
    const { isNeeded, isEssential } = this.#options;
    this.#layer.want(isNeeded(frame) ? this.#request : undefined);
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
