import type { GlobeData } from '../../data/drawing.ts';
import type { ElementModel } from '../../model/element-model.ts';
import type { StatesOutlook } from '../../model/layers/layer-loader.ts';

/** The longest that a planet's first picture waits to learn whether its layers have states, in milliseconds. */
const LONGEST_WAIT = 2000;

/** A table of states needs no `span`: unless someone has chosen a view, the planet frames them. */
export class StateView {
  /** True while the planet holds back its first picture, because a table that is still unread may change the view. */
  isWaiting = false;
  readonly #model: ElementModel;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #hasWaited = false;
  readonly #onKnown: (() => void)[] = [];

  constructor(model: ElementModel) {
    this.#model = model;
  }

  update(data: GlobeData | undefined, outlook: StatesOutlook): void {
    const model = this.#model;
    const hasStates =
      outlook === 'likely' || (data?.drawings.some(({ dataset }) => dataset.regionKind === 'states') ?? false);
    // While another file loads, the view stays as it is.
    if (model.framesData ? !hasStates && outlook === 'none' : hasStates && model.isViewOpen) model.frameData(hasStates);
    this.isWaiting = outlook === 'unknown' && model.isViewOpen && !this.#hasWaited;
    if (this.isWaiting) this.#timer ??= setTimeout(this.#giveUp, LONGEST_WAIT);
    else this.#timer = void clearTimeout(this.#timer);
    if (outlook !== 'unknown' || !model.shouldLoad) for (const resolve of this.#onKnown.splice(0)) resolve();
  }

  /** Resolves once the outlook is no longer unknown. */
  known(): Promise<void> {
    this.#model.changed();
    return new Promise((resolve) => this.#onKnown.push(resolve));
  }

  readonly #giveUp = (): void => {
    this.#hasWaited = true;
    this.#model.changed();
  };
}
