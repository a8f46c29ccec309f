import { html, type TemplateResult } from 'lit';
import { isEqual } from '../../core/equal.ts';
import { memoizeLast } from '../../core/memoize.ts';
import type { Drawing, GlobeData } from '../../data/drawing.ts';
import { findInLayer } from '../../data/places/layer-places.ts';
import type { Box, Viewport } from '../../geo/viewport.ts';
import { marksFor } from '../../marks/marks.ts';
import { DataLoader } from '../../model/layers/data-loader.ts';
import { areaOf } from '../../model/layers/outline-loader.ts';
import { shorthandRequest, type LayerRequest } from '../../model/layers/request.ts';
import { groundOf, type Surroundings } from '../../model/layers/surroundings.ts';
import { hasData, type FileReference, type PlanetSettings } from '../../spec/settings.ts';
import { hasLightGround, hasLightSea } from '../common/lettering/ground.ts';
import type { FeatureHost, PageFeature } from '../host.ts';
import { Pointing } from './pointing.ts';
import { StateView } from './state-view.ts';
import { styles } from './styles.ts';

/** The keys of the two layers that have no element: the planet's `data` attribute, and its markers' dots and arcs. */
const [DATA, MARKERS] = [{}, {}];

function scaled(view: Viewport, factor: number): Viewport {
  const { width, height, x, y, radius, pixelRatio } = view;
  return {
    ...view,
    width: width * factor,
    height: height * factor,
    x: x * factor,
    y: y * factor,
    radius: radius * factor,
    pixelRatio: pixelRatio * factor,
  };
}

/** The parts of a view that decide which outlines and which graticule it needs. */
const extentOf = (view: Viewport) => [view.radius, view.pitch, areaOf(view)];

/** Loads a planet's layers and countries into its model, and shows a status meanwhile. */
export class DataController implements PageFeature {
  readonly styles = styles;
  readonly pointing: Pointing;
  /** The places feature gets this function from here, so that a planet with no data does not download it. */
  readonly findIn = findInLayer;
  readonly #host: FeatureHost;
  readonly #loader: DataLoader;
  readonly #stateView: StateView;
  #isWanted = true;
  #loadedExtent: unknown;
  readonly #fileOfMarkers = memoizeLast((content: object): FileReference => ({ text: '', base: undefined, content }));
  /**
   * The length that marks are sized by. A globe's picture shrinks for the legends, whose sizes depend on this, so the
   * whole element is measured. A flat map's picture keeps its size, and the element grows.
   */
  readonly #room = memoizeLast(({ width, height }: Box, isFlat: boolean): number =>
    isFlat ? Math.sqrt(width * height) : Math.min(this.#host.element.clientWidth, this.#host.element.clientHeight),
  );

  constructor(host: FeatureHost) {
    this.#host = host;
    this.#loader = new DataLoader({
      changed: host.model.changed,
      warn: (message) => console.warn(message),
      failed(error, key) {
        host.reportError(error);
        if (key instanceof Element) key.dispatchEvent(new CustomEvent('error', { detail: error }));
      },
    });
    this.#stateView = new StateView(host.model);
    this.pointing = new Pointing(host);
  }

  /** True once every file has been read. */
  get isComplete(): boolean {
    const { model, features } = this.#host;
    if (!model.data) return !this.#isWanted;
    return !this.#loader.isReading && (features.layers !== undefined || !model.data.isPending);
  }

  /** True while a table is unread that may have states, which would change the view. */
  get mayChangeView(): boolean {
    return this.#stateView.isWaiting;
  }

  /** Resolves once it is known whether the layers have states. Call it inside `model.whileAwaited()`. */
  viewKnown(): Promise<void> {
    return this.#stateView.known();
  }

  /** The drawings of the layers, the topmost first, or `undefined` while any of them is loading. Markers do not count. */
  get loadedLayers(): readonly Drawing[] | undefined {
    const { data } = this.#host.model;
    const isLoading = [DATA, ...this.#host.layers()].some((key) => this.#loader.layerOf(key)?.isLoading);
    return data && !isLoading ? data.drawings.filter(({ key }) => key !== MARKERS).reverse() : undefined;
  }

  /** True if the planet's own `data` or its countries have failed. A layer element reports in its legend. */
  get hasFailed(): boolean {
    return this.#loader.lacksCountries || this.#loader.layerOf(DATA)?.hasFailed === true;
  }

  hostDisconnected(): void {
    this.pointing.leave();
    // An element that is only being moved is connected again before the timer fires.
    setTimeout(() => this.#host.element.isConnected || this.#release());
  }

  hostUpdate(): void {
    const { model, features } = this.#host;
    const view = model.viewport();
    const lacksLayerCode = !features.layers && this.#host.layers().length > 0;
    // Requests are made even far from the screen, because making them tells the layers to stop polling and playing.
    const requests = this.#requestsFor(model.settings, view.radius);
    this.#isWanted = hasData(model.settings) || requests.length > 0 || lacksLayerCode;
    if (!this.#isWanted) this.#release();
    else if (model.shouldLoad) {
      const data = this.#loader.update(model.settings, scaled(view, model.pixelRatio), requests);
      this.#loadedExtent = extentOf(view);
      this.#suitLabelsTo(this.#host.themedSettings());
      model.data = lacksLayerCode ? { ...data, isPending: true } : data;
    }
    const isUnread = lacksLayerCode && model.shouldLoad;
    this.#stateView.update(model.data, isUnread ? 'unknown' : this.#loader.statesOutlook);
    features.layers?.show((key) => this.#loader.layerOf(key));
    this.pointing.update(model.data);
  }

  render(): TemplateResult {
    const status = this.#loader.isLoading ? this.#host.model.values.loadingLabel : '';
    return html`${this.pointing.render()}
      <div part="loading" role="status">${status}</div>`;
  }

  afterFrame(): void {
    const { model } = this.#host;
    if (this.#loadedExtent && !isEqual(extentOf(model.viewport()), this.#loadedExtent)) model.changed();
    this.pointing.follow();
  }

  /** For `rendered()`: retries what has failed, and has the layers take in the rows that they were holding back. */
  flush(): void {
    this.#loader.retry();
    this.#requestsFor(this.#host.model.settings, 0, true);
    this.#host.model.changed();
  }

  /** Loads the data for a picture of another size, which may need finer outlines, and keeps it until `until` aborts. */
  async dataFor(settings: PlanetSettings, viewport: Viewport, until: AbortSignal): Promise<GlobeData> {
    this.#suitLabelsTo(settings);
    const loader = new DataLoader({ changed() {}, failed() {}, warn() {} });
    const requests = this.#requestsFor(settings, viewport.radius / viewport.pixelRatio, true, settings);
    until.addEventListener('abort', () => loader.release());
    return loader.load(
      settings,
      viewport,
      requests.map((request) => ({ ...request, isLively: false, heldAt: undefined, refreshes: 0 })),
    );
  }

  /** `radius` is in CSS pixels. With `isUrgent`, layers do not hold back the rows that were added. */
  #requestsFor(settings: PlanetSettings, radius: number, isUrgent = false, themed?: PlanetSettings): LayerRequest[] {
    const { model, features } = this.#host;
    const [file, marked] = [settings.files.data, features.markers?.features ?? []];
    const around = memoizeLast((): Surroundings => ({
      ...groundOf(
        themed ?? this.#host.themedSettings(),
        this.#room(model.conditions.box, features.projection?.aspectRatio !== undefined),
        radius,
      ),
      isWatched: model.isWatched,
      reducesMotion: model.conditions.prefersReducedMotion,
      marksFor,
    }));
    return [
      ...(file ? [shorthandRequest('data', DATA, file, around())] : []),
      ...(features.layers?.requests(around, isUrgent) ?? []),
      ...(marked.length > 0 ? [shorthandRequest('markers', MARKERS, this.#fileOfMarkers(marked), around())] : []),
    ];
  }

  #suitLabelsTo(themed: PlanetSettings): void {
    this.#host.frame().classList.toggle('pale', hasLightGround(themed));
    this.#host.frame().classList.toggle('pale-sea', hasLightSea(themed));
  }

  #release(): void {
    this.#loader.release();
    this.#host.model.data = this.#loadedExtent = undefined;
  }
}
