import type { FlatPlanet } from '../../hosts/element/flat-planet.ts';
import type { Attributes } from './attribute-writer.ts';
import { WatchedLayer, type LayerState } from './watched-layer.ts';

export const LAYER_FILE_ATTRIBUTES = ['src', 'shapes'];

const UNSEEN = new Map([
  ['opacity', '0'],
  ['legend', 'none'],
]);

/** A layer that is not seen, on which a file is tried before it changes the design. */
export interface Trial {
  read(attributes: Attributes): Promise<LayerState>;
  /** The next layer with the same `src` takes over the trial's element, so the file is not parsed again. */
  keep(): void;
  discard(): void;
}

/** Shows an editor's layers. It sends `change` when the state of one changes, and `seek` when the user moves a slider. */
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

  /** Call it once the planet has its own attributes. */
  show(layers: readonly Attributes[]): void {
    const unused = [...this.#kept, ...this.#shown];
    this.#shown = layers.map((attributes) => {
      // Another file gets another element, so that no report is of the file before.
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

  /** Rejects if the code that reads layers cannot be downloaded, since no change would then come. */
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

  /** The time that the user or the play button has taken a layer to, if `at` has another. */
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
