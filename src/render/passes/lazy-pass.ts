import type { Probe, Viewport } from '../../geo/viewport.ts';
import { disposedWith } from '../../core/abort.ts';
import type { Feature } from '../../data/feature.ts';
import type { FramedMesh } from '../../gpu/presenter.ts';
import { codeRequest } from '../../io/code.ts';
import { Resource, type LoadRequest } from '../../io/resource.ts';
import type { FrameState } from '../planet/frame-state.ts';
import type { PlanetInputs } from '../planet/inputs.ts';
import { NOTHING_TO_SHOW, type Pass, type PassContext, type PassFeature, type PlanetView } from './pass.ts';

/**
 * Stands in for a feature's pass. It downloads the code when the feature is needed, and drops the pass when it is not.
 */
export class LazyPass implements Pass {
  status = NOTHING_TO_SHOW;
  readonly #feature: PassFeature;
  readonly #pass: Resource<Pass>;
  readonly #request: LoadRequest<Pass>;

  constructor(context: PassContext, feature: PassFeature, planet: PlanetView) {
    this.#feature = feature;
    this.#pass = new Resource(context.listener);
    this.#request = codeRequest(feature.name, async (until) =>
      disposedWith(until, new (await feature.load())(context, planet)),
    );
  }

  update(frame: FrameState): void {
    const { isNeeded, isEssential } = this.#feature;
    this.#pass.want(isNeeded(frame, frame.data) ? this.#request : undefined);
    const { value, pending, failure } = this.#pass;
    value?.update(frame);
    const isPending = pending !== undefined;
    this.status = value?.status ?? {
      ...NOTHING_TO_SHOW,
      isReady: !(isPending && isEssential?.(frame)),
      isPending,
      failure,
    };
  }

  offer(frame: FrameState, inputs: PlanetInputs): PlanetInputs {
    return this.#pass.value?.offer?.(frame, inputs) ?? inputs;
  }

  draw(frame: FrameState, meshes: FramedMesh[], inputs: PlanetInputs): void {
    this.#pass.value?.draw?.(frame, meshes, inputs);
  }

  isStale(frame: FrameState): boolean {
    return this.#pass.value?.isStale?.(frame) ?? false;
  }

  pick(point: Probe, viewport: Viewport): Feature[] | undefined {
    return this.#pass.value?.pick?.(point, viewport);
  }

  rest(): void {
    this.#pass.value?.rest?.();
  }

  retry(): void {
    (this.#pass.value ?? this.#pass).retry();
  }

  dispose(): void {
    this.#pass.want(undefined);
  }
}
