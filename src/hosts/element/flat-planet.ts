/* oxlint-disable typescript/no-unsafe-declaration-merging */
import { html, nothing, type TemplateResult } from 'lit';
import type { Place } from '../../core/place.ts';
import type { PlaceMatch } from '../../data/places/gazetteer.ts';
import { adoptSheet } from '../../features/common/dom.ts';
import type { FeatureHost, TurnOptions } from '../../features/host.ts';
import type { PickedFeature } from '../../features/picked-feature.ts';
import type { PlaceController } from '../../features/places/place-controller.ts';
import { aimsAtPlace, anyWorldIfLoaded } from '../../features/registry.ts';
import type { ScreenPoint as Projection } from '../../geo/viewport.ts';
import { ElementModel } from '../../model/element-model.ts';
import type { PlanetState, Stats } from '../../render/contract.ts';
import type { Illumination } from '../../spec/astronomy.ts';
import { controlsOf } from '../../spec/controls.ts';
import { attributeOf, names, parameters, spellingsOf, type Backend } from '../../spec/parameters.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import type { Source } from '../../spec/source.ts';
import type { FlatPlanetEventMap, Listener } from './events.ts';
import { FeatureLoader, type StartedFeatures } from './feature-loader.ts';
import { layersOf } from './flat-planet-layer.ts';
import { Flights } from './flights.ts';
import { engine } from './load-engine.ts';
import { PrintController } from './page/print.ts';
import { SizeController } from './page/size.ts';
import { ThemeController } from './page/theme.ts';
import { VisibilityController } from './page/visibility.ts';
import { ParameterElement } from './parameter-element.ts';
import { PauseButton } from './pause-button.ts';
import { LikenessController } from './picture/likeness.ts';
import { PosterController } from './picture/poster.ts';
import type { BlobOptions } from './picture/render-to-blob.ts';
import { RendererController } from './picture/renderer.ts';
import { takeSnapshot } from './picture/snapshot.ts';
import type { PlanetProperties } from './properties.generated.ts';
import { styles } from './styles.ts';
import { ViewportController } from './viewport-controller.ts';

/**
 * A living planet, drawn by a pixel shader on a flat disc.
 *
 * @tagname flat-planet
 * @slot - `<flat-planet-layer>` tags, drawn in their order.
 * @slot poster - An image shown until the first frame, and when nothing can draw.
 * @slot likeness - The SVG that `flat-planet/likeness` writes on a server, shown until the script has run.
 * @slot moon - Other `<flat-planet>` tags, drawn as moons in this one's canvas, by its light and clock.
 * @slot marker - Children with `data-place`, or `data-latitude` and `data-longitude`, kept centred on that place. With `data-label` it is a dot with its text beside it. `data-arc-to` draws arcs to the markers with those ids.
 * @slot credit - The sources of your maps and data, where they need links. It replaces the `credit` attribute.
 * @csspart canvas - The picture.
 * @csspart poster - The box around the poster.
 * @csspart credit - The line of credit in the corner.
 * @csspart tooltip - The name and the values of the feature under the pointer.
 * @csspart focus-ring - The ring around the feature that has the keyboard's focus.
 * @csspart loading - What it says while data is on its way.
 * @csspart legend-note - What it tells visitors when its `data` or its `tiles` have failed.
 * @csspart label - Each name that `labels` sets. It is also `country`, `town`, `capital`, `continent`, `crater`, `area` or `data`. An `area` of the Earth is also `water` or `land`.
 * @csspart pause-button - The button that stops and starts a planet that moves.
 * @csspart projection-button - The button that `controls="projection"` adds.
 * @csspart zoom-in-button - A button that `controls="zoom"` adds.
 * @csspart zoom-out-button - The other one.
 * @fires {CustomEvent<null>} load - All maps are on screen; again after each change of maps.
 * @fires {CustomEvent<{fraction: number}>} progress - More of the maps has been downloaded.
 * @fires {CustomEvent<PlanetError>} error - A file failed (`type` is `map` or `data`, with `attribute` and `url`), a name was not found (`place`), nothing can draw (`backend`), or the GPU was lost and is being regained (`lost`).
 * @fires {CustomEvent<{latitude: number, longitude: number}>} view-change - A hand or a script has brought another place to the centre, or zoomed. The steady spin sends none.
 * @fires {CustomEvent<PickedFeature | null>} feature-hover - The pointer or the keyboard has come to a feature or a marker, or has left it (`null`).
 * @fires {CustomEvent<PickedFeature>} feature-click - A feature or a marker was clicked, or Enter pressed on it.
 * @fires {CustomEvent<null>} frame - A frame has been drawn. Listen on the element itself. What a listener draws with `project()` is in step with it.
 */
export class FlatPlanet extends ParameterElement {
  /** @internal */
  static override styles = styles;

  static {
    this.defineParameters(names, spellingsOf, ['source']);
    // React 19 drops an attribute that is `false`, unless it finds a property of that name. These booleans would stay true.
    for (const attribute of names.filter((name) => parameters[name].default === true).map(attributeOf)) {
      if (attribute in this.prototype) continue;
      Object.defineProperty(this.prototype, attribute, {
        configurable: true,
        get(this: FlatPlanet) {
          return this.getAttribute(attribute);
        },
        set(this: FlatPlanet, input: unknown) {
          if (input === null || input === undefined) this.removeAttribute(attribute);
          else this.setAttribute(attribute, String(input));
        },
      });
    }
  }

  /** Only a planet with a listener pays for the `frame` event. This field is first because controllers add listeners. */
  #hasFrameListener = false;
  /** @internal */
  readonly model: ElementModel = new ElementModel({
    anyWorld: anyWorldIfLoaded,
    changed: () => this.requestUpdate(),
    moons: () => this.#moons.map((moon) => moon.#themed(moon.model.settings)),
  });
  readonly #features: StartedFeatures = {};
  /** What the features and the controllers get in place of the element itself. */
  readonly #host: FeatureHost & { features: StartedFeatures } = {
    element: this,
    model: this.model,
    features: this.#features,
    flyTo: (place, options) => this.#flights.flyTo(place, options),
    frame: () => this.#find('.frame'),
    slot: (name) => this.#find(`slot[name=${name}]`),
    layers: () => layersOf(this),
    themedSettings: () => this.#themed(this.model.sceneSettings),
    isLoadingCode: () => this.#featureLoader.isLoading,
    measure: () => this.#view.measure(),
    pick: (point, viewport) => this.#renderer.pick(point, viewport),
    focusCanvas: () => this.#renderer.focusCanvas(),
    reportError: (error) => this.#renderer.failed(error),
  };
  readonly #size = new SizeController(this.#host);
  readonly #view = new ViewportController(this.#host, this.#size);
  readonly #renderer = new RendererController(this.#host, {
    state: () => this.#rendererState(),
    onFrame: () => this.#onFrame(),
    isFollowed: () => {
      const { markers, labels, data, controls, projection, altitude } = this.#features;
      return this.#hasFrameListener || Boolean(markers ?? labels ?? data ?? controls ?? projection ?? altitude);
    },
  });
  readonly #theme = new ThemeController(this.#host);
  readonly #poster = new PosterController(this.#host);
  readonly #likeness = new LikenessController(this.#host);
  readonly #pauseButton = new PauseButton(this.#host, () => this.#canBePaused);
  readonly #featureLoader = new FeatureLoader(this.#host);
  readonly #flights: Flights = new Flights(this.#host, {
    places: () => this.#places(),
    loadFeatures: () => this.#featureLoader.ready(),
  });
  readonly #found = new Map<string, HTMLElement>();

  constructor() {
    super();
    this.addController(new VisibilityController(this.#host, () => this.#size.measure()));
    this.addController(
      new PrintController(this.model, () => {
        this.#renderer.drawForPrint();
        this.performUpdate();
      }),
    );
  }

  /** An image, canvas, video or ImageBitmap as the colour map. It wins over `texture`; a video or canvas stays live. */
  get source(): Source | null {
    return this.model.settings.source;
  }

  set source(input: Source | null | undefined) {
    this.model.setSource(input);
  }

  /** With a `date`, the share of the disc that is lit and the name of its phase, as `{fraction, phase}`. It is `null` until `rendered()`. */
  get illumination(): Illumination | null {
    return this.model.illumination;
  }

  /** Whether the current maps are on screen. */
  get loaded(): boolean {
    return this.#renderer.isLoaded;
  }

  /** What draws the planet; `null` before it starts and when nothing can. */
  get activeBackend(): Backend | null {
    return this.#renderer.backend;
  }

  /** Counts of frames drawn, and of times that a gas or live surface was drawn to its texture. */
  get stats(): Stats {
    return { ...this.model.stats };
  }

  /** The place now at the centre. */
  get view(): Place {
    return this.#view.centre;
  }

  /**
   * Resolves once the current values, maps and data included, are on screen, and rejects with the cause if a file or a `place`
   * failed or nothing can draw. It starts a lazy or offscreen element, and waits for a hidden or detached one to be shown.
   */
  async rendered(): Promise<void> {
    if (this.#primary) return this.#primary.rendered();
    await this.#renderer.connected();
    await this.model.whileAwaited(() => this.#finishPicture());
  }

  /** This planet with its labels, with alpha, as it is at the call, drawn afresh at any size up to 4,096 px. It works offscreen too. */
  async toBlob(options: BlobOptions = {}): Promise<Blob> {
    if (this.isConnected) this.#catchUp();
    else this.#renderOnce();
    const { model } = this;
    const { place, markers } = this.#features;
    if (this.#isPlacing || place?.isBusy || (markers?.lacksPlaces ?? this.#featureLoader.hasMarkers))
      await model.whileAwaited(() => this.#findPlaces());
    const state = { ...this.#rendererState(), isWithheld: false, settings: this.#theme.resolve(model.sceneSettings) };
    const isCurrent = this.loaded && model.drawnViewport === model.viewport() && !this.#featureLoader.isLoading;
    const blob = takeSnapshot(this.#host, state, options, isCurrent, () => this.#loadFeatures());
    if (isCurrent || !this.isConnected || !model.isViewOpen || model.framesData || layersOf(this).length === 0)
      return blob;
    // If a layer turns out to have states, the picture is taken again, in the view that frames them.
    blob.catch(() => {});
    await model.whileAwaited(() => this.#loadFeatures().then(() => this.#features.data?.viewKnown()));
    return model.framesData ? this.toBlob(options) : blob;
  }

  /** The place under a point of the viewport, or `null` off the planet. */
  locate(clientX: number, clientY: number): Place | null {
    this.#renderOnce();
    return this.#view.locate(clientX, clientY);
  }

  /** The point, arc, path, polygon or country under a point of the viewport, as `{kind, properties, value, layer}`, or `null`. */
  featureAt(clientX: number, clientY: number): PickedFeature | null {
    return this.#features.data?.pointing.featureAt(clientX, clientY) ?? null;
  }

  /** Where a place is, in CSS pixels from the element's top left, and whether the globe leaves it in sight. `altitude` is in radii above the ground. */
  project(latitude: number, longitude: number, altitude = 0): Projection {
    this.#renderOnce();
    return this.#view.project({ latitude: Number(latitude), longitude: Number(longitude) }, Number(altitude));
  }

  /** The places of that name, best first, as `{name, kind, country, region, latitude, longitude}`. */
  async find(name: string): Promise<PlaceMatch[]> {
    return (await this.#places()).find(name);
  }

  /** Flies to a place, also as `turnTo(name, options)`, and ends at `zoom`, `span`, `altitude`, `pitch` and `heading` if given. `duration` is in milliseconds: by default from 800 to 4,000, by how far it goes. A later movement ends it early. */
  async turnTo(latitude: number | string, longitude?: number | TurnOptions, options: TurnOptions = {}): Promise<void> {
    this.#renderOnce();
    await this.#flights.turnTo(latitude, longitude, options);
  }

  override addEventListener<Type extends keyof FlatPlanetEventMap>(
    type: Type,
    listener: Listener<FlatPlanet, Type>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  override addEventListener(...listening: Parameters<EventTarget['addEventListener']>): void;
  override addEventListener(type: string, listener: unknown, options?: boolean | AddEventListenerOptions): void {
    this.#hasFrameListener ||= type === 'frame';
    super.addEventListener(type, listener as EventListener, options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.model.observe({ isConnected: true });
    // The frame gives the element its natural size, which a script may measure as soon as it has added the element.
    this.#renderOnce();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.model.observe({ isConnected: false });
    this.model.rig.stop();
  }

  /**
   * Style sheets and a canvas's picture belong to one document, so the new document needs its own.
   * @internal
   */
  adoptedCallback(): void {
    this.#renderer.release();
    if (!this.shadowRoot) return;
    this.shadowRoot.adoptedStyleSheets = [];
    for (const each of [styles, ...this.#featureLoader.styles]) adoptSheet(this, each);
    this.#size.forgetSheet();
  }

  protected override render(): TemplateResult {
    const { markers, labels, data, controls, credit, projection } = this.#features;
    const { changed } = this.model;
    const pause = this.#pauseButton;
    this.#likeness.update(this.#renderer.canvas, this.#primary !== undefined);
    // The order of the frame's children is the order of the tab stops.
    const frame = html`<div
      class="frame"
      @pointerenter=${pause.onPointerEnter}
      @pointerup=${pause.onPointerUp}
      @focusin=${pause.onFocusIn}
    >
      ${this.#renderer.render(controls?.isTurnable ?? false)} ${projection?.render()} ${this.#likeness.render()}
      ${this.#poster.render()}
      <slot name="moon" @slotchange=${changed}></slot>
      ${labels?.render()}
      <slot name="marker" @slotchange=${markers ? nothing : changed}></slot>
      ${data?.render()} ${this.#renderFailures()} ${pause.render([projection?.button.render(), controls?.render()])}
      ${credit?.render() ?? html`<slot name="credit" hidden @slotchange=${changed}></slot>`}
      ${this.#renderer.renderNotice()}
    </div>`;
    // The box is where the layers' legends take their room from the frame.
    return html`<div class="box">${frame}${this.#poster.renderDefaultSlot('box')}</div>`;
  }

  protected override updated(): void {
    this.#primary?.requestUpdate();
    if (!this.model.conditions.hasPicture) this.#placeOverlays();
  }

  /** Tells the user that the planet's own data or tiles have failed. A layer says so in its legend. */
  #renderFailures(): unknown {
    const { failedLabel, tiles, tilesFailedLabel } = this.model.values;
    const haveTilesFailed = tiles !== null && this.model.conditions.haveTilesFailed;
    const lines = [this.#features.data?.hasFailed && failedLabel, haveTilesFailed && tilesFailedLabel];
    const text = lines.filter(Boolean).join('\n');
    return text ? html`<div part="legend-note" role="status">${text}</div>` : nothing;
  }

  /** Finds an element of the template. The result is cached, because some are needed in every frame. */
  #find<Found extends HTMLElement>(selector: string): Found {
    if (!this.#found.get(selector)?.parentNode)
      this.#found.set(selector, this.renderRoot.querySelector(selector) as HTMLElement);
    return this.#found.get(selector) as Found;
  }

  /** Renders the template without waiting for Lit's first update, which never comes for a detached element. */
  #renderOnce(): void {
    if (!this.hasUpdated) this.performUpdate();
  }

  /** Applies pending changes, and reads what the observers would report only with the next frame. */
  #catchUp(): void {
    this.performUpdate();
    this.#size.measure();
    this.#theme.invalidate();
  }

  async #finishPicture(): Promise<void> {
    await this.updateComplete;
    await this.#findPlaces();
    const { framesData } = this.model;
    this.#catchUp();
    if (this.#features.data) {
      this.#features.data.flush();
      this.#catchUp();
    }
    // False means that the element was removed meanwhile, so the wait begins again.
    if (!(await this.#renderer.rendered())) return this.rendered();
    await this.updateComplete;
    // A layer has turned out to have states, so the view changes.
    if (this.model.framesData && !framesData) return this.#finishPicture();
    await this.#features.projection?.faded();
    await this.#features.labels?.ready();
    this.#likeness.endFade();
    this.performUpdate();
    if (this.#features.place?.failure) throw this.#features.place.failure;
  }

  async #loadFeatures(): Promise<void> {
    this.#renderOnce();
    await this.#featureLoader.ready();
    for (const moon of this.#moons) await moon.#loadFeatures();
  }

  async #places(): Promise<PlaceController> {
    this.#featureLoader.isPlaceRequested = true;
    this.#renderOnce();
    if (!this.#features.place) await this.#featureLoader.ready();
    return this.#features.place as PlaceController;
  }

  /** Loads features twice, because markers that have found their places may need the code for dots and arcs. */
  async #findPlaces(): Promise<void> {
    await this.#loadFeatures();
    await this.#features.place?.ready().then(() => this.#loadFeatures());
  }

  /** True until the place that the attributes name has been found. */
  get #isPlacing(): boolean {
    return aimsAtPlace(this.model.settings) && (this.#features.place?.isPlacing ?? true);
  }

  get #canBePaused(): boolean {
    const { hasGpuFailed, isAnimated = this.spin !== 0 } = this.model.conditions;
    return Boolean(this.#features.place?.isTouring || this.#features.layers?.isLive || (isAnimated && !hasGpuFailed));
  }

  /** The planet that this one is a moon of. */
  get #primary(): FlatPlanet | undefined {
    const { parentNode, slot } = this;
    return slot === 'moon' && parentNode instanceof FlatPlanet ? parentNode : undefined;
  }

  get #moons(): FlatPlanet[] {
    if (!this.firstElementChild || !this.hasUpdated) return [];
    const children = this.#find<HTMLSlotElement>('slot[name=moon]').assignedElements();
    return children.filter((child) => child instanceof FlatPlanet);
  }

  /** Colours are left alone until the renderer has loaded, since the SVG fallback takes CSS colours as they are. */
  #themed(settings: PlanetSettings): PlanetSettings {
    return engine ? this.#theme.resolve(settings) : settings;
  }

  #rendererState(): PlanetState {
    return this.model.rendererState(this.#host.themedSettings(), this.#isPlacing, this.#features.data?.mayChangeView);
  }

  #placeOverlays(): void {
    this.model.drawnViewport = this.model.viewport();
    this.#features.markers?.place();
    this.#features.labels?.place();
  }

  #onFrame(): void {
    const { model } = this;
    const zoomedTo = model.drawnViewport?.radius;
    this.#placeOverlays();
    // The zoom buttons show whether they can go further.
    if (controlsOf(model.values).zooms && zoomedTo !== model.drawnViewport?.radius) this.requestUpdate();
    this.#features.data?.afterFrame();
    this.#features.altitude?.afterFrame();
    if (this.#hasFrameListener) this.#view.announceFrame();
    this.#view.reportChange();
    this.#features.projection?.afterFrame(this.#renderer.canvas);
  }
}

// PlanetProperties has the types of the properties that defineParameters() adds.
export interface FlatPlanet extends PlanetProperties {
  removeEventListener<Type extends keyof FlatPlanetEventMap>(
    type: Type,
    listener: Listener<FlatPlanet, Type>,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...listening: Parameters<EventTarget['removeEventListener']>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'flat-planet': FlatPlanet;
  }
}
