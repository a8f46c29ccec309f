import type { ReactiveElement } from 'lit';
import type { LayerLoader } from '../../model/layers/layer-loader.ts';
import type { LayerRequest } from '../../model/layers/request.ts';
import type { Surroundings } from '../../model/layers/surroundings.ts';
import { layerCandidates } from '../../marks/labels.ts';
import { adoptSheet } from '../common/dom.ts';
import { layersOf, type FlatPlanetLayer } from '../../hosts/element/flat-planet-layer.ts';
import { LayerController } from './layer-controller.ts';
import { boxStyles, layOut } from './layout.ts';

/** The `<flat-planet-layer>` children of one planet. Only a page that has one downloads this. */
export class LayerSet {
  readonly styles = boxStyles;
  /** It is here so that the labels of a planet with no layer need none of their code. */
  readonly labelsOf = layerCandidates;
  readonly #host: ReactiveElement;
  readonly #frame: HTMLElement;
  #controllers = new Map<FlatPlanetLayer, LayerController>();

  constructor(host: ReactiveElement, frame: HTMLElement) {
    this.#host = host;
    this.#frame = frame;
    adoptSheet(host, boxStyles);
  }

  /** True if a layer's rows change by themselves. */
  get isLive(): boolean {
    return [...this.#controllers.values()].some(({ isLive }) => isLive);
  }

  /** What each asks for now, from the bottom up. */
  requests(around: () => Surroundings, isUrgent: boolean): LayerRequest[] {
    const old = this.#controllers;
    const onChange = () => this.#host.requestUpdate();
    this.#controllers = new Map(
      layersOf(this.#host).map((layer) => [layer, old.get(layer) ?? new LayerController(layer, onChange)]),
    );
    for (const [layer, controller] of old) if (!this.#controllers.has(layer)) controller.dispose();
    return [...this.#controllers.values()].map((controller) => controller.request(around(), isUrgent));
  }

  /** Has each show the legend of what is drawn. */
  show(loaderOf: (layer: object) => LayerLoader | undefined): void {
    for (const [layer, controller] of this.#controllers) controller.show(loaderOf(layer));
    layOut(
      this.#frame,
      [...this.#controllers.values()].map(({ legend }) => legend),
    );
  }
}
