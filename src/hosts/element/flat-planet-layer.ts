/* oxlint-disable typescript/no-unsafe-declaration-merging */
import { css, html, nothing, type TemplateResult } from 'lit';
import type { LayerReport } from '../../data/report.ts';
import { LayerModel } from '../../model/layers/layer-model.ts';
import { layerNames, type LayerName } from '../../spec/layer-parameters.ts';
import { attributeOf } from '../../spec/parameters.ts';
import { ParameterElement } from './parameter-element.ts';
import type { LayerProperties } from './properties.generated.ts';

const spellingsOf = (name: LayerName): string[] =>
  [attributeOf(name), name.toLowerCase()].flatMap((spelling) => [spelling, spelling.replace('color', 'colour')]);

type Planet = ParameterElement & { rendered(): Promise<void> };

const isPlanet = (element: Element): element is Planet =>
  element instanceof ParameterElement && !(element instanceof FlatPlanetLayer);

// The types of the properties that defineParameters() adds.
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
export class FlatPlanetLayer extends ParameterElement {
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

  static {
    this.defineParameters(layerNames, spellingsOf, ['data']);
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, 'hidden'];
  }

  /** @internal */
  readonly model = new LayerModel(() => this.#updatePlanets());
  #legend: unknown = nothing;
  /** Remembered so that a planet which the layer has just left is updated too. */
  #lastPlanet: Planet | undefined;

  /** @internal */
  get planet(): Planet | undefined {
    let parent = this.parentElement;
    while (parent && !isPlanet(parent)) parent = parent.parentElement;
    return parent ?? undefined;
  }

  /** GeoJSON, TopoJSON or an array of rows, in place of `src`. Set it again after a change. */
  get data(): object | null {
    return this.model.data;
  }

  set data(content: object | null | undefined) {
    this.model.data = content;
  }

  /** What the layer has made of its file, as `{rows, drawn, columns, times, skipped, notes, problems}`; `null` until it has read one. */
  get report(): LayerReport | null {
    return this.model.outcome?.report ?? null;
  }

  /** Adds a row or an array of rows: objects with the file's headings as their keys, or GeoJSON features. */
  add(rows: object | readonly object[]): void {
    this.model.add(rows, performance.now());
  }

  /** The same as the planet's `rendered()`, which waits for all of its layers. */
  async rendered(): Promise<void> {
    if (!this.planet) throw new Error('<flat-planet-layer> is drawn only inside a <flat-planet>.');
    await this.planet.rendered();
  }

  /** @internal */
  showLegend(legend: unknown): void {
    if (legend === this.#legend) return;
    this.#legend = legend;
    this.requestUpdate();
    // A legend takes its room from the picture, so it has to be there before the planet measures itself.
    if (this.hasUpdated) this.performUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#updatePlanets();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#updatePlanets();
  }

  override attributeChangedCallback(attribute: string): void {
    super.attributeChangedCallback(attribute);
    if (attribute === 'hidden') this.#updatePlanets();
  }

  protected override render(): TemplateResult {
    return html`${this.#legend}<slot></slot>`;
  }

  #updatePlanets(): void {
    this.#lastPlanet?.requestUpdate();
    this.#lastPlanet = this.planet;
    this.#lastPlanet?.requestUpdate();
  }
}

/** A planet's own layers, without its moons' layers. An editor may have wrapped them in paragraphs. */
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
