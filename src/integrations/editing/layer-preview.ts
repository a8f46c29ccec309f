import type { FlatPlanet } from '../../hosts/element/flat-planet.ts';
import type { Attributes } from './attribute-writer.ts';
import { WatchedLayer, type LayerState } from './watched-layer.ts';

export const LAYER_FILE_ATTRIBUTES = ['src', 'shapes'];

const VIEW_ATTRIBUTES = ['latitude', 'longitude', 'zoom'];

const UNSEEN = new Map([
  ['opacity', '0'],
  ['legend', 'none'],
]);

/** An invisible layer on which a new file is tried before the editor accepts it. */
export interface Trial {
  read(attributes: Attributes): Promise<LayerState>;
  /** Lets the next shown layer with the same `src` reuse the trial's element, so that the file is not parsed again. */
  keep(): void;
  discard(): void;
}

/**
 * Shows an editor's layers on its preview. Fires `change` when a layer's state changes, and `seek` when the user moves
 * a slider.
 */
export class LayerPreview extends EventTarget {
  readonly #planet: FlatPlanet;
  #shown: WatchedLayer[] = [];
  readonly #trials = new Set<WatchedLayer>();
  #kept: WatchedLayer[] = [];

  constructor(planet: FlatPlanet) {
    super();
    this.#planet = planet;
    planet.addController({ hostUpdated: () => queueMicrotask(() => this.#all.forEach((layer) => layer.check())) });
  }

  get #all(): WatchedLayer[] {
    return [...this.#shown, ...this.#kept, ...this.#trials];
  }

  stateOf(index: number): LayerState {
    return this.#shown[index]?.state ?? { isSettled: false };
  }

  /** Shows these layers. Call it after setting the planet's own attributes. */
  show(layers: readonly Attributes[]): void {
    // A planet that has framed a table of states goes on doing so. The published one will not, if it is given a view.
    const { model } = this.#planet;
    if (model.framesData && VIEW_ATTRIBUTES.some((name) => this.#planet.hasAttribute(name))) model.frameData(false);
    const unused = [...this.#kept, ...this.#shown];
    this.#shown = layers.map((attributes) => {
      // A different file gets a new element, so that its report cannot be the previous file's.
      const index = unused.findIndex((old) => old.attributes.get('src') === attributes.get('src'));
      const [layer = this.#create()] = index < 0 ? [] : unused.splice(index, 1);
      layer.write(attributes);
      return layer;
    });
    this.#kept = this.#kept.filter((layer) => unused.includes(layer));
    for (const layer of unused) if (!this.#kept.includes(layer)) layer.element.remove();
    const elements = this.#all.map(({ element }) => element);
    const present = this.#planet.querySelectorAll('flat-planet-layer');
    if (elements.some((element, index) => element !== present[index])) this.#planet.append(...elements);
  }

  startTrial(): Trial {
    const layer = this.#create();
    this.#trials.add(layer);
    return {
      read: async (attributes) => {
        layer.write(new Map([...attributes, ...UNSEEN]));
        if (!layer.element.isConnected) this.#planet.append(layer.element);
        while (!layer.state.isSettled) await this.nextChange();
        return layer.state;
      },
      keep: () => this.#trials.delete(layer) && this.#kept.push(layer),
      discard: () => this.#trials.delete(layer) && layer.element.remove(),
    };
  }

  /**
   * Resolves at the next `change` event. Rejects if the layer code fails to download, since no change would ever come.
   */
  nextChange(): Promise<void> {
    const listening = new AbortController();
    const { signal } = listening;
    return new Promise<void>((resolve, reject) => {
      this.addEventListener('change', () => resolve(), { signal });
      this.#planet.addEventListener('error', ({ detail }) => detail.code === 'missing-code' && reject(detail), {
        signal,
      });
    }).finally(() => listening.abort());
  }

  /** The time that the user or playback has moved a layer to, if it differs from the `at` attribute. */
  timeOf(index: number): string | undefined {
    const { element, attributes, isTouched } = this.#shown[index] ?? {};
    return element && (isTouched || element.playing) && element.at !== attributes?.get('at') ? element.at : undefined;
  }

  get hasOtherTimes(): boolean {
    return this.#shown.some((_, index) => this.timeOf(index));
  }

  #create(): WatchedLayer {
    const element = this.#planet.ownerDocument.createElement('flat-planet-layer');
    const layer = new WatchedLayer(element, () => this.dispatchEvent(new Event('change')));
    element.addEventListener('click', () => (layer.isTouched = true));
    element.addEventListener('input', () => {
      layer.isTouched = true;
      this.dispatchEvent(new Event('seek'));
    });
    return layer;
  }
}
