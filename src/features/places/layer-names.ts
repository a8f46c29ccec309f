import { isEqual } from '../../core/equal.ts';
import { memoize } from '../../core/memoize.ts';
import { slicer } from '../../core/tasks.ts';
import { unquote } from '../../core/text.ts';
import type { Drawing } from '../../data/drawing.ts';
import { parseCoordinates, type Entry } from '../../data/places/gazetteer.ts';
import { Resource, type ResourceListener } from '../../io/resource.ts';
import { namesFailed } from './errors.ts';
import type { FeatureHost } from '../host.ts';

/** How long a name that the gazetteer knows waits for layers that are still loading, in case they have it too. */
const PATIENCE_MS = 400;

export const patience = (): Promise<undefined> => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));

let count = 0;
/** A number for an object, to be used in the identity of a request. */
export const idOf = memoize(() => ++count);

/** The drawings of a planet's layers, the topmost first, or `undefined` while any of them is loading. */
function layersOf({ model, features, layers, isLoadingCode }: FeatureHost): readonly Drawing[] | undefined {
  if (layers().length === 0 && model.values.data === null) return [];
  return isLoadingCode() ? undefined : features.data ? features.data.loadedLayers : [];
}

/** Enough of a feature to tell whether it has moved or grown. Its ground may be too large to compare in full. */
const summaryOf = (entry: Entry | undefined) =>
  entry?.ground && { ...entry, ground: [entry.ground.length, entry.ground[0], entry.ground[entry.ground.length - 1]] };

/** Finds names among the features of a planet's own layers. */
export class LayerNames {
  readonly #host: FeatureHost;
  readonly #resource: Resource<ReadonlyMap<string, Entry | undefined>>;
  /** The result for each name that has been searched for. It stays while a layer loads again. */
  #found: ReadonlyMap<string, Entry | undefined> = new Map();
  #isWaiting = false;
  readonly #onLoaded: (() => void)[] = [];

  constructor(host: FeatureHost, listener: ResourceListener) {
    this.#host = host;
    this.#resource = new Resource(listener);
  }

  /** True while the names given to `update()` wait for a layer, or are being searched for. */
  get isPending(): boolean {
    return this.#isWaiting || this.#resource.pending !== undefined;
  }

  /** False until the layers have been searched for this name. */
  hasAnswer(name: string): boolean {
    return this.#found.has(name) || parseCoordinates(name) !== undefined;
  }

  /** The feature with this name. It stays the same object for as long as the feature stays where it is. */
  get(name: string): Entry | undefined {
    return this.#found.get(name);
  }

  /** Keeps the results for these names up to date. */
  update(wanted: readonly string[]): void {
    const names = wanted.filter((name) => !parseCoordinates(name));
    const layers = layersOf(this.#host);
    this.#isWaiting = !layers && names.length > 0;
    if (!layers) return;
    for (const resolve of this.#onLoaded.splice(0)) resolve();
    const searches = layers.length > 0 && names.length > 0;
    this.#resource.want(
      searches
        ? {
            identity: `${layers.map(({ dataset }) => idOf(dataset))} ${names.join('\n')}`,
            load: async (until) => {
              const found = new Map<string, Entry | undefined>();
              for (const name of names) {
                const [[entry], before] = [await this.#search(name, layers, until), this.#found.get(name)];
                found.set(name, isEqual(summaryOf(entry), summaryOf(before)) ? before : entry);
              }
              return found;
            },
            describe: (cause) => namesFailed(cause),
          }
        : undefined,
    );
    if (!searches || this.#resource.failure) this.#found = new Map(names.map((name) => [name, undefined]));
    else if (!this.#resource.pending) this.#found = this.#resource.value ?? this.#found;
  }

  /** Waits for the layers, even on a planet that is far from the screen, and gives each layer's feature of this name. */
  async find(name: string): Promise<Entry[]> {
    const { model, element, layers } = this.#host;
    if (parseCoordinates(name) || (layers().length === 0 && model.values.data === null)) return [];
    // The wait includes an update, in which a layer that a script has just changed begins to load.
    if (element.isConnected) await model.whileAwaited(() => new Promise((resolve) => this.#onLoaded.push(resolve)));
    return this.#search(name, layersOf(this.#host) ?? []);
  }

  /** Ends all waiting, for a planet that has left the page. */
  release(): void {
    for (const resolve of this.#onLoaded.splice(0)) resolve();
  }

  async #search(name: string, layers: readonly Drawing[], until?: AbortSignal): Promise<Entry[]> {
    const found = [];
    for (const layer of layers) found.push(await this.#host.features.data?.findIn(unquote(name), layer, slicer(until)));
    return found.filter((entry) => entry !== undefined);
  }
}
