/* oxlint-disable typescript/no-unsafe-declaration-merging */
import { css, ReactiveElement, type PropertyDeclarations } from '@lit/reactive-element';
import type { LayerLoader } from '../../model/layers/layer-loader.ts';
import type { LayerReport } from '../../data/report.ts';
import type { Parameter } from '../../spec/kinds.ts';
import {
  LAYER_DEFAULTS,
  layerNames,
  layerParameters,
  type LayerName,
  type LayerValues,
} from '../../spec/layer-parameters.ts';
import { attributeOf } from '../../spec/parameters.ts';
import { readInput } from '../../spec/read-input.ts';
import type { FileReference } from '../../spec/settings.ts';
import { attributeAsMeant, create, removeAndReport } from '../../features/common/dom.ts';
import { ParameterElement } from './parameter-element.ts';
import type { LayerProperties } from './properties.generated.ts';
import type { Arrival } from '../../model/layers/added-rows.ts';

const spellingsOfLayer = (name: LayerName): string[] =>
  [attributeOf(name), name.toLowerCase()].flatMap((spelling) => [spelling, spelling.replace('color', 'colour')]);

const nameOfAttribute = new Map(
  layerNames.flatMap((name) => spellingsOfLayer(name).map((spelling) => [spelling, name] as const)),
);

/** What the planet's code for layers, which is downloaded later, tells the element. */
export interface LayerOutcome {
  readonly at: string | undefined;
  readonly report: LayerReport | null;
  /** The values that go with the rows on show. They lag behind the element's while other rows are being loaded. */
  readonly shownValues: LayerValues;
  /** For the editors, which use the file that the layer has parsed. */
  readonly loader: LayerLoader | undefined;
}

type Planet = ParameterElement & { rendered(): Promise<void> };

// The accessors are defined in a loop below, and this gives them their types.
export interface FlatPlanetLayer extends LayerProperties {}

/**
 * A table or a file of shapes, drawn on the `<flat-planet>` that it stands in. It is shown as its legend.
 *
 * @tagname flat-planet-layer
 * @slot - A `<table>` of its rows, which stays for screen readers.
 * @csspart legend - All of the legend.
 * @csspart legend-title - The title of each scale.
 * @csspart legend-item - A category, a tick or a sample of size.
 * @csspart legend-note - A line that says when rows could not be placed, or the data is stale or has failed.
 * @csspart slider - The time control's range input.
 * @csspart play-button - Its button.
 * @fires {CustomEvent<{at: string}>} time-change - Another time is shown. It bubbles.
 * @fires {CustomEvent<PlanetError>} error - One of its files failed. Its planet sends the same.
 */
export class FlatPlanetLayer extends ReactiveElement {
  /** @internal */
  static override styles = css`
    :host {
      display: contents;
    }
    :host([hidden]) {
      display: none !important;
    }
    slot {
      display: block;
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      visibility: visible;
    }
  `;

  static override properties: PropertyDeclarations = Object.fromEntries(
    [...layerNames, 'data'].map((name) => [name, { attribute: false, noAccessor: true }]),
  );

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...nameOfAttribute.keys(), 'hidden'];
  }

  static {
    for (const name of layerNames) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        enumerable: true,
        get(this: FlatPlanetLayer) {
          return (name === 'at' && this.outcome?.at) || this.values[name];
        },
        set(this: FlatPlanetLayer, input: unknown) {
          this.#assign(name, input);
        },
      });
    }
  }

  /** @internal */
  values = LAYER_DEFAULTS;
  /** @internal */
  files: Partial<Record<LayerName | 'data', FileReference | undefined>> = {};
  /**
   * What `add()` has been given, until the planet takes it.
   * @internal
   */
  arrivals: Arrival[] = [];
  /** @internal */
  outcome: LayerOutcome | undefined;
  /** Also the one that it has just left. */
  #lastPlanet: Planet | undefined;
  readonly #warned: Record<string, string> = {};

  /** @internal */
  get planet(): Planet | undefined {
    let parent = this.parentElement;
    while (parent && !(parent instanceof ParameterElement)) parent = parent.parentElement;
    return (parent as Planet | null) ?? undefined;
  }

  /** GeoJSON, TopoJSON or an array of rows, in place of `src`. Set it again after a change. */
  get data(): object | null {
    return this.files.data?.content ?? null;
  }

  set data(content: object | null | undefined) {
    if (content && typeof content !== 'object')
      throw new TypeError('<flat-planet-layer> takes objects in data, and a URL in src.');
    this.files = { ...this.files, data: content ? { text: '', base: undefined, content } : undefined };
    this.#changed();
  }

  /** What it has made of its file, as `{rows, drawn, columns, times, skipped, notes, problems}`; `null` until it has read one. */
  get report(): LayerReport | null {
    return this.outcome?.report ?? null;
  }

  /** Adds a row or an array of rows: objects with the file's headings as their keys, or GeoJSON features. */
  add(rows: object | readonly object[]): void {
    this.receive(rows, performance.now());
  }

  /**
   * As `add()`, for rows that came at a time on the clock of `performance.now()`. It returns each row.
   * @internal
   */
  receive(rows: object | readonly object[], cameAt: number): readonly object[] {
    const all: unknown[] = [(rows as { features?: unknown } | null)?.features ?? rows].flat();
    if (!all.every((row) => row && typeof row === 'object' && !Array.isArray(row)))
      throw new TypeError('<flat-planet-layer> add() takes an object for each row.');
    this.arrivals.push({ rows: all as object[], born: cameAt / 1000 });
    this.#changed();
    return all as object[];
  }

  /** As its planet's, which waits for all its layers. */
  async rendered(): Promise<void> {
    if (!this.planet) throw new Error('<flat-planet-layer> is drawn only inside a <flat-planet>.');
    await this.planet.rendered();
  }

  override connectedCallback(): void {
    super.connectedCallback();

    this.#changed();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#changed();
  }

  override attributeChangedCallback(attribute: string): void {
    const name = nameOfAttribute.get(attribute);
    if (name) this.#assign(name, attributeAsMeant(this, spellingsOfLayer(name)));
    else this.#changed();
  }

  /** @internal */
  override removeAttribute(attribute: string): void {
    removeAndReport(this, attribute, nameOfAttribute);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    root.append(create('slot'));
    return root;
  }

  #assign(name: LayerName, input: unknown): void {
    const parameter: Parameter<unknown> = layerParameters[name];
    const given =
      input === null || input === undefined
        ? undefined
        : readInput('<flat-planet-layer>', attributeOf(name), parameter, input, this.#warned);
    const value = given === undefined ? parameter.default : given;
    this.values = { ...this.values, [name]: value };
    // As on <img>, a URL is resolved when it is set, and setting the same one asks for it again.
    if ('isFile' in parameter)
      this.files = { ...this.files, [name]: value ? { text: value, base: this.baseURI } : undefined };
    this.#changed();
  }

  #changed(): void {
    this.#lastPlanet?.requestUpdate();
    this.#lastPlanet = this.planet;
    this.#lastPlanet?.requestUpdate();
  }
}

/** Those that are drawn on a planet, and not on one of its moons. An editor may have put paragraphs around them. */
export function layersOf(parent: Element): FlatPlanetLayer[] {
  const layers = [];
  for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
    if (child instanceof FlatPlanetLayer) layers.push(child);
    else if (!child.slot) layers.push(...layersOf(child));
  }
  return layers;
}

declare global {
  interface HTMLElementTagNameMap {
    'flat-planet-layer': FlatPlanetLayer;
  }

  interface HTMLElementEventMap {
    'time-change': CustomEvent<{ at: string }>;
  }
}
