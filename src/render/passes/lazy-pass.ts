import { disposedWith } from '../../core/abort.ts';
import { codeRequest } from '../../io/code.ts';
import { Resource, type LoadRequest } from '../../io/resource.ts';
import type { FrameState } from '../planet/frame-state.ts';
import { NOTHING_TO_SHOW, type Pass, type PassContext, type PassFeature, type PlanetView } from './pass.ts';

/** Downloads a feature's code and makes its pass when the feature is needed, and drops the pass when it is not. */
export class LazyPass {
  status = NOTHING_TO_SHOW;
  readonly #feature: PassFeature;
  readonly #planet: PlanetView;
  readonly #pass: Resource<Pass>;
  readonly #request: LoadRequest<Pass>;

  constructor(context: PassContext, feature: PassFeature, planet: PlanetView) {
    this.#feature = feature;
    this.#planet = planet;
    this.#pass = new Resource(context.listener);
    this.#request = codeRequest(feature.name, async (until) =>
      disposedWith(until, new (await feature.load())(context, planet)),
    );
  }

  update(frame: FrameState): void {
    const { isNeeded, isEssential, isLate, needsGlobe } = this.#feature;
    const suitsView = !needsGlobe || frame.viewport.projection.isGlobe;
    const isDue = !isLate?.(frame) || this.#planet.hasStarted;
    this.#pass.want(suitsView && isDue && isNeeded(frame, frame.data) ? this.#request : undefined);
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

  get loaded(): Pass | undefined {
    return this.#pass.value;
  }

  retry(): void {
    (this.#pass.value ?? this.#pass).retry();
  }

  dispose(): void {
    this.#pass.want(undefined);
  }
}
