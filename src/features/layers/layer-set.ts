import type { LayerLoader } from '../../model/layers/layer-loader.ts';
import type { LayerRequest } from '../../model/layers/request.ts';
import type { Surroundings } from '../../model/layers/surroundings.ts';
import { layerCandidates } from '../../marks/labels.ts';
import { LayerController } from './layer-controller.ts';
import { boxStyles, layOut } from './layout.ts';
import type { FeatureHost, LayerElement, PageFeature } from '../host.ts';

/** The `<flat-planet-layer>` children of one planet. */
export class LayerSet implements PageFeature {
  readonly styles = boxStyles;
  /** The labels feature gets this function from here, so that a planet with no layer does not download it. */
  readonly labelsOf = layerCandidates;
  readonly #host: FeatureHost;
  #controllers = new Map<LayerElement, LayerController>();

  constructor(host: FeatureHost) {
    this.#host = host;
  }

  /** A legend takes its room from the picture, and a script that waits for `rendered()` must get the final size. */
  hostUpdated(): void {
    if (this.#host.model.isAwaited) queueMicrotask(this.#host.measure);
  }

  /** True if a layer's rows change by themselves. */
  get isLive(): boolean {
    return [...this.#controllers.values()].some(({ isLive }) => isLive);
  }

  /** The current request of each layer, from the bottom up. */
  requests(around: () => Surroundings, isUrgent: boolean): LayerRequest[] {
    const old = this.#controllers;
    this.#controllers = new Map(
      this.#host.layers().map((layer) => [layer, old.get(layer) ?? new LayerController(layer, this.#host.element)]),
    );
    for (const [layer, controller] of old) if (!this.#controllers.has(layer)) controller.dispose();
    return [...this.#controllers.values()].map((controller) => controller.request(around(), isUrgent));
  }

  /** Updates each layer's legend, and lays the legends out around the picture. */
  show(loaderOf: (layer: object) => LayerLoader | undefined): void {
    for (const [layer, controller] of this.#controllers) controller.show(loaderOf(layer));
    layOut(
      this.#host.frame(),
      [...this.#controllers.values()].map(({ legend }) => legend),
    );
  }
}
