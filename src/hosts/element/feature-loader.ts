import type { CSSResult, ReactiveController } from 'lit';
import { adoptSheet } from '../../features/common/dom.ts';
import type { FeatureHost, PageFeature } from '../../features/host.ts';
import { PAGE_FEATURES, type Demand } from '../../features/registry.ts';
import { codeRequest } from '../../io/code.ts';
import { Resource } from '../../io/resource.ts';
import { hasLand } from '../likeness/ground.ts';
import { loadLand } from './picture/likeness.ts';

type FeatureName = keyof typeof PAGE_FEATURES;

/** An element's features whose code has loaded. */
export type StartedFeatures = { [Name in FeatureName]?: ReturnType<(typeof PAGE_FEATURES)[Name]['start']> };

const NAMES = Object.keys(PAGE_FEATURES) as FeatureName[];

/** Downloads and starts the page features that an element calls for. A feature that has started stays. */
export class FeatureLoader implements ReactiveController {
  /** Set when a script has asked for a place by its name. */
  isPlaceRequested = false;
  readonly #host: FeatureHost;
  readonly #started: StartedFeatures;
  readonly #downloads = new Map<FeatureName, Resource<unknown>>();

  constructor(host: FeatureHost & { readonly features: StartedFeatures }) {
    this.#host = host;
    this.#started = host.features;
    host.element.addController(this);
  }

  get isLoading(): boolean {
    const demand = this.#demand();
    return NAMES.some(
      (name) => !this.#started[name] && !this.#downloads.get(name)?.failure && PAGE_FEATURES[name].isNeeded(demand),
    );
  }

  get hasMarkers(): boolean {
    return this.#host.slot('marker').assignedElements({ flatten: true }).length > 0;
  }

  get styles(): CSSResult[] {
    return Object.values<PageFeature>(this.#started).flatMap(({ styles }) => styles ?? []);
  }

  hostUpdated(): void {
    const demand = this.#demand();
    for (const name of NAMES) this.#request(name, demand);
  }

  /** A failed download listens for the network to come back, which would keep a removed element alive. */
  hostDisconnected(): void {
    setTimeout(() => {
      if (this.#host.element.isConnected) return;
      for (const download of this.#downloads.values()) if (download.failure) download.want(undefined);
    });
  }

  /** Loads every feature that is needed, and retries any that failed. */
  async ready(): Promise<void> {
    for (const name of NAMES) {
      const download = this.#request(name, this.#demand());
      download?.retry();
      await download?.settled();
      if (download?.failure) throw download.failure;
    }
  }

  #demand(): Demand {
    const { element, model } = this.#host;
    const { markers } = this.#started;
    const layers = this.#host.layers();
    return {
      settings: model.sceneSettings,
      hasMarkers: markers !== undefined || this.hasMarkers,
      hasMarkerData: Boolean(markers?.features.length),
      hasPlaceNames: this.isPlaceRequested || Boolean(markers?.names.length),
      hasLayers: layers.length > 0,
      hasLayerLabels: layers.some((layer) => layer.model.values.labels),
      hasSlottedCredit: this.#host.slot('credit').assignedElements().length > 0,
      isMoon: element.slot === 'moon',
    };
  }

  /** Starts or cancels a feature's download, and returns that download. */
  #request(name: FeatureName, demand: Demand): Resource<unknown> | undefined {
    if (this.#started[name]) return undefined;
    const isNeeded = PAGE_FEATURES[name].isNeeded(demand);
    if (isNeeded && !this.#downloads.has(name))
      this.#downloads.set(name, new Resource({ changed: () => this.#start(name), failed: this.#host.reportError }));
    const download = this.#downloads.get(name);
    download?.want(isNeeded ? codeRequest(name, () => this.#load(name)) : undefined);
    return download;
  }

  async #load(name: FeatureName): Promise<unknown> {
    // Data is not drawn before three.js has loaded, and on a slow link its code would delay the SVG fallback's coasts.
    if (name === 'data' && hasLand(this.#host.model.settings)) await loadLand();
    return PAGE_FEATURES[name].load();
  }

  #start(name: FeatureName): void {
    const { element, model } = this.#host;
    const code = this.#downloads.get(name)?.value;
    if (code) {
      const feature: PageFeature = PAGE_FEATURES[name].start(code as never, this.#host);
      Object.assign(this.#started, { [name]: feature });
      element.addController(feature);
      if (feature.styles) adoptSheet(element, feature.styles);
    }
    model.changed();
  }
}
