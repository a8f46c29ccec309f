import type { LayerReport } from '../../data/report.ts';
import { LAYER_DEFAULTS, layerParameters, type LayerName, type LayerValues } from '../../spec/layer-parameters.ts';
import type { FileReference } from '../../spec/settings.ts';
import { Inputs } from '../inputs.ts';
import type { Arrival } from './added-rows.ts';
import type { LayerLoader } from './layer-loader.ts';

/** What has been made of a layer so far. The code that works this out is downloaded after the element's. */
export interface LayerOutcome {
  readonly at: string | undefined;
  readonly report: LayerReport | null;
  /** The values that belong to the rows on screen. They lag behind the layer's values while other rows load. */
  readonly shownValues: LayerValues;
  /** The editors read the parsed file from the loader. */
  readonly loader: LayerLoader | undefined;
}

/** The state of one `<flat-planet-layer>`: its attributes, its `data`, and the rows given to `add()`. */
export class LayerModel {
  /** The given values, with the defaults filled in. */
  values = LAYER_DEFAULTS;
  /** Rows from `add()` and `stream` that the layer's `Feed` has not yet taken. */
  arrivals: Arrival[] = [];
  outcome: LayerOutcome | undefined;
  readonly changed: () => void;
  readonly #inputs = new Inputs<LayerValues>('<flat-planet-layer>', layerParameters);
  #data: FileReference | undefined;

  constructor(changed = () => {}) {
    this.changed = changed;
  }

  get files(): Inputs<LayerValues>['files'] {
    return this.#inputs.files;
  }

  /** The layer's rows: its `data` property, else its `src`. */
  get file(): FileReference | undefined {
    return this.#data ?? this.files.src;
  }

  get data(): object | null {
    return this.#data?.content ?? null;
  }

  set data(content: object | null | undefined) {
    if (content && typeof content !== 'object')
      throw new TypeError('<flat-planet-layer> takes objects in data, and a URL in src.');
    this.#data = content ? { text: '', base: undefined, content } : undefined;
    this.changed();
  }

  /** The value of a parameter's property. `at` reports the time that is shown. */
  get(name: LayerName): unknown {
    return (name === 'at' && this.outcome?.at) || this.values[name];
  }

  /** Parses `input` as an attribute's text. `null`, `undefined` and invalid input restore the default. */
  set(name: LayerName, input: unknown, baseUrl?: string): void {
    if (this.#inputs.assign(name, this.#inputs.parse(name, input), baseUrl))
      this.values = { ...LAYER_DEFAULTS, ...this.#inputs.given };
    this.changed();
  }

  /** Queues one row, an array of rows or a FeatureCollection, and returns the rows. `arrivedAt` is a `performance.now()`. */
  add(rows: object | readonly object[], arrivedAt: number): readonly object[] {
    const all: unknown[] = [(rows as { features?: unknown } | null)?.features ?? rows].flat();
    if (!all.every((row) => row && typeof row === 'object' && !Array.isArray(row)))
      throw new TypeError('<flat-planet-layer> add() takes an object for each row.');
    this.arrivals.push({ rows: all as object[], born: arrivedAt / 1000 });
    this.changed();
    return all as object[];
  }
}
