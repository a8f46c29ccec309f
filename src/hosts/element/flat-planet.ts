/* oxlint-disable typescript/no-unsafe-declaration-merging */
import type { PropertyValues } from 'lit';
import type { ScreenPoint as Projection } from '../../geo/viewport.ts';
import { clamp } from '../../core/math.ts';
import { memoizeLast } from '../../core/memoize.ts';
import type { Place } from '../../core/place.ts';
import type { PlaceMatch } from '../../data/places/gazetteer.ts';
import type { PlanetState, Stats } from '../../render/contract.ts';
import { controlsOf } from '../../spec/controls.ts';
import { MAX_ZOOM, MIN_ZOOM, type Backend } from '../../spec/parameters.ts';
import { dataHeightOf } from '../../data/drawing.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { describeCanvas } from './canvas.ts';
import type { PickedFeature } from '../../features/picked-feature.ts';
import { adoptSheet, create } from '../../features/common/dom.ts';
import type { FlatPlanetEventMap, Listener } from './events.ts';
import { engine, loadEngine } from './load-engine.ts';
import { OptionalParts } from './optional-parts.ts';
import { PrintController } from './page/print.ts';
import { SizeController } from './page/size.ts';
import type { ThemeController } from './page/theme.ts';
import { VisibilityController } from './page/visibility.ts';
import { ParameterElement } from './parameter-element.ts';
import type { TurnOptions } from './parts-context.ts';
import { LikenessController } from './picture/likeness.ts';
import { PosterController } from './picture/poster.ts';
import type { BlobOptions, PictureParts } from './picture/render-to-blob.ts';
import { RendererController } from './picture/renderer.ts';
import { takeSnapshot } from './picture/snapshot.ts';
import type { PlaceController } from '../../features/places/place-controller.ts';
import { styles } from './styles.ts';
import { Steering, type SteeringOptions } from '../../model/steering.ts';
import { ViewportController } from './viewport-controller.ts';

/** Texels for each CSS pixel. On a phone's screen nobody sees finer maps, and they would take four times the memory. */
const MAX_MAP_RATIO = 2;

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
 * @csspart label - Each name that `labels` sets. It is also `country`, `town`, `capital`, `crater`, `area` or `data`.
 * @csspart pause-button - The button that stops and starts a planet that moves.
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

  /** An event in every frame of every planet is a cost that only a page which listens should pay. First, since controllers add listeners. */
  #hasFrameListener = false;
  /** Fills the content box. It is there for legends, which take their room from the frame. */
  readonly #box = create('div', { className: 'box' });
  /** Holds the picture, and all that lies on it. */

  readonly #frame = create('div', { className: 'frame' });
  readonly #size = new SizeController(this, this.#frame);
  readonly #visibility = new VisibilityController(this, () => this.#size.measure());
  readonly #view = new ViewportController(this, this.#frame, this.#size, this.rig, () => this.#wholeSettings());
  readonly #steeringOptions: SteeringOptions = {
    viewport: (zoom) => this.#view.current(zoom),
    mayAnimate: () =>
      this.#renderer.hasPicture && this.isConnected && !this.#visibility.reducesMotion && !document.hidden,
    onMove: () => this.requestUpdate(),
  };
  readonly #steering = new Steering(this.rig, this.#steeringOptions);
  readonly #poster = new PosterController(this, () => this.settings.files.poster);
  readonly #likeness = new LikenessController(this);
  readonly #renderer: RendererController = new RendererController(this, {
    rig: this.rig,
    clock: this.clock,
    wantsStart: () => this.#size.width > 0 && this.#size.height > 0 && this.#isExpected,
    state: () => this.#state(),
    onFrame: () => this.#onFrame(),
  });
  readonly #print = new PrintController(this, () => {
    this.#renderer.drawForPrint();
    this.requestUpdate();
    this.performUpdate();
  });
  readonly #moonSlot = create('slot', { name: 'moon' });
  readonly #parts: OptionalParts = new OptionalParts(this, {
    frame: this.#frame,
    rig: this.rig,
    size: this.#size,
    view: this.#view,
    renderer: this.#renderer,
    visibility: this.#visibility,
    steering: this.#steeringOptions,
    settings: () => this.settings,
    wholeSettings: () => this.#wholeSettings(),
    themed: () => this.#themed(this.#wholeSettings()),
    isExpected: () => this.#isExpected,
    showsGlobe: () => this.#renderer.hasPicture || this.#isLikenessFinal,
    refreshValues: (isNewWorld) => this.refreshValues(isNewWorld),
  });
  readonly #pictureParts: PictureParts = {
    loadData: async (...picture) => {
      await this.#loadParts();
      return this.#parts.data?.dataFor(...picture);
    },
    labelsOnScreen: (viewport) => this.#parts.labelsOnScreen(viewport),
    labelsFor: (...picture) => this.#parts.labelsFor(...picture),
  };
  /** The same object for as long as none of these changes. */
  readonly #joinSettings = memoizeLast(
    (own: PlanetSettings, dataHeight: number, ...children: PlanetSettings[]): PlanetSettings => ({
      ...own,
      dataHeight,

      children,
    }),
  );
  #theme: ThemeController | undefined;
  #flights = 0;

  constructor() {
    super();
    this.#moonSlot.addEventListener('slotchange', () => this.requestUpdate());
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
    return { ...this.#renderer.stats };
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
    do {
      await this.#renderer.connected();
      await this.updateComplete;
      await this.#place();
      this.#catchUp();
      this.#parts.data?.demand();
    } while (!(await this.#renderer.rendered()) || this.#hasBeenResized());
    await this.updateComplete;
    await this.#parts.labels?.ready();
    this.#likeness.endFade();
    if (this.#parts.places?.failure) throw this.#parts.places.failure;
  }

  /** This planet with its labels, with alpha, as it is at the call, drawn afresh at any size up to 4,096 px. It works offscreen too. */
  async toBlob(options: BlobOptions = {}): Promise<Blob> {
    if (this.isConnected) this.#catchUp();
    if (this.#parts.isPlacing || this.#parts.places?.isBusy || this.#parts.lacksMarkers) await this.#place();
    const state = this.#state();
    const themed = engine ? state.settings : loadEngine().then(() => this.#themed(state.settings));
    const shown = this.loaded && this.#view.drawn === this.#view.current() ? this.#view.drawn : undefined;
    return takeSnapshot(state, themed, this.#renderer, options, this.#pictureParts, shown);
  }

  /** The place under a point of the viewport, or `null` off the disc. */
  locate(clientX: number, clientY: number): Place | null {
    return this.#view.locate(clientX, clientY);
  }

  /** The point, arc, path, polygon or country under a point of the viewport, as `{kind, properties, value, layer}`, or `null`. */
  featureAt(clientX: number, clientY: number): PickedFeature | null {
    return this.#parts.data?.pointing.featureAt(clientX, clientY) ?? null;
  }

  /** Where a place is, in CSS pixels from the element's top left, and whether the globe leaves it in sight. `altitude` is in radii above the ground. */
  project(latitude: number, longitude: number, altitude = 0): Projection {
    return this.#view.project({ latitude: Number(latitude), longitude: Number(longitude) }, Number(altitude));
  }

  /** The places of that name, best first, as `{name, kind, country, region, latitude, longitude}`. */
  async find(name: string): Promise<PlaceMatch[]> {
    return (await this.#places()).find(name);
  }

  /** Flies to a place, also as `turnTo(name, options)`, and ends at `zoom` or `span` if given. `duration` is in milliseconds: by default from 800 to 4,000, by how far it zooms. A later movement ends it early. */
  async turnTo(latitude: number | string, longitude?: number | TurnOptions, options: TurnOptions = {}): Promise<void> {
    const flight = ++this.#flights;
    const fly = async (...target: Parameters<PlaceController['turnTo']>) => {
      const places = this.#parts.places ?? (await this.#places());
      if (flight === this.#flights) await places.turnTo(...target);
    };
    if (typeof latitude === 'string' && typeof (longitude ??= {}) === 'object') return fly(latitude, longitude);
    const [north, east] = [Number(latitude), Number(longitude)];
    const [zoom, duration] = [options.zoom, options.duration].map((given) => (given ?? undefined) && Number(given));
    if (!Number.isFinite(north + east + (zoom ?? 0) + (duration ?? 0)))
      throw new TypeError(
        '<flat-planet> turnTo() takes a name, or a latitude and a longitude in degrees, a duration in milliseconds and a zoom factor.',
      );
    const place = { latitude: clamp(north, -90, 90), longitude: east };
    if (options.span) return fly(place, options);
    if (this.isConnected) this.#size.measure();
    await this.#steering.turnTo(place, zoom === undefined ? zoom : clamp(zoom, MIN_ZOOM, MAX_ZOOM), duration);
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

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.rig.stop();
  }

  /**
   * Style sheets and a canvas's picture serve only one document, so another needs new ones.
   * @internal
   */
  adoptedCallback(): void {
    this.#renderer.release();
    if (!this.shadowRoot) return;
    this.shadowRoot.adoptedStyleSheets = [];
    for (const each of [styles, ...this.#parts.styles]) adoptSheet(this, each);
    this.#size.forgetSheet();
  }

  protected override createRenderRoot(): HTMLElement {
    this.#frame.append(this.#likeness.box, this.#poster.box, this.#moonSlot, ...this.#parts.boxes);
    return super.createRenderRoot().appendChild(this.#box).appendChild(this.#frame);
  }

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    this.#size.followTransforms(this.#visibility.presence !== 'far');
    describeCanvas(
      this.#renderer.canvas,
      this.alt,
      this.#renderer.hasPicture,
      Boolean(this.#parts.controls?.isTurnable),
    );
    this.#renderer.showIn(this.#frame);
    this.#poster.update(this.#renderer.hasPicture, this.#box);
  }

  protected override updated(): void {
    const { canvas, hasPicture } = this.#renderer;

    this.#primary?.requestUpdate();
    const { presence, reducesMotion } = this.#visibility;
    const situation = {
      presence,
      reducesMotion,
      isPrinting: this.#print.isPrinting,
      picture: hasPicture ? canvas : undefined,
      isReplaced: this.#poster.exists || this.#primary !== undefined,
      isFinal: this.#isLikenessFinal,
    };
    this.#likeness.update(situation, () => this.#themed(this.#wholeSettings()), this.rig.camera);
    if (hasPicture) return;
    if (this.#poster.exists) this.#poster.frame(this.#view.current());
    this.#view.noteFrame();
    this.#parts.place();
  }

  /** Whether no picture is coming to replace it, or not in time for the paper. */
  get #isLikenessFinal(): boolean {
    return !this.#poster.exists && (this.#renderer.hasFailed || this.#print.isPrinting);
  }

  async #loadParts(): Promise<void> {
    await this.#parts.ready();
    for (const moon of this.#moons) await moon.#loadParts();
  }

  async #places(): Promise<PlaceController> {
    this.#parts.wantsPlaces = true;
    if (!this.#parts.places) await this.#parts.ready();
    return this.#parts.places as PlaceController;
  }

  /** Markers that have found their places may need the code for arcs and dots. */
  async #place(): Promise<void> {
    await this.#loadParts();
    await this.#parts.places?.ready().then(() => this.#loadParts());
  }

  /** The planet that this one is a moon of. */
  get #primary(): FlatPlanet | undefined {
    const { parentNode, slot } = this;
    return slot === 'moon' && parentNode instanceof FlatPlanet ? parentNode : undefined;
  }

  get #moons(): FlatPlanet[] {
    return this.#moonSlot.assignedElements().filter((child) => child instanceof FlatPlanet);
  }

  /** With what its data and its moons add. */
  #wholeSettings(): PlanetSettings {
    const moons = this.childElementCount ? this.#moons.map((moon) => moon.#themed(moon.settings)) : [];
    return this.#joinSettings(this.settings, dataHeightOf(this.values, this.#parts.data?.data), ...moons);
  }

  /** Whether its picture is needed, or soon will be. */
  get #isExpected(): boolean {
    return (
      this.#visibility.presence !== 'far' ||
      (this.loading === 'eager' && this.stats.frames === 0) ||
      this.offscreenFps > 0
    );
  }

  #onFrame(): void {
    const radius = this.#view.drawn?.radius;
    this.#view.noteFrame();
    // The zoom buttons show whether they can go further.
    if (controlsOf(this.values).zooms && radius !== this.#view.drawn?.radius) this.requestUpdate();
    this.#parts.place();
    this.#parts.data?.follow();
    if (this.#hasFrameListener) this.#view.announceFrame();
    this.#view.reportChange();
  }

  /** A legend that has just come takes its room from the picture. */
  #hasBeenResized(): boolean {
    const { box } = this.#size;
    if (this.#parts.layers) this.#size.measure();
    return this.#size.box !== box;
  }

  /** Reads what the observers would report only with the next frame. */
  #catchUp(): void {
    this.performUpdate();
    this.#size.measure();
    this.#theme?.invalidate();
  }

  /** With its colours resolved against the page. Only the engine needs that: the likeness is CSS. */
  #themed(settings: PlanetSettings): PlanetSettings {
    this.#theme ??= engine && new engine.ThemeController(this, (name) => this.fallbackOf(name));
    const situation = `${this.#visibility.presence} ${this.isConnected && this.#size.width > 0}`;
    return this.#theme?.resolve(settings, situation) ?? settings;
  }

  #state(): PlanetState {
    const { width, height, pixelRatio } = this.#size;
    const { presence } = this.#visibility;
    // With no size it draws nothing, and its likeness stays.
    const waits =
      this.#parts.isPlacing && this.#isExpected && !this.#renderer.hasPicture && !this.#renderer.hasMapFailed;
    const toPixels = (length: number) =>
      this.isConnected && !waits && length > 0 ? Math.max(Math.round(length * pixelRatio), 1) : 0;
    return {
      settings: this.#themed(this.#wholeSettings()),
      data: this.#parts.data?.data,
      width: toPixels(width),
      height: toPixels(height),
      pixelRatio,
      mapDensity: Math.min(MAX_MAP_RATIO / devicePixelRatio, 1),
      presence,
      isPageHidden: document.hidden,
      reducesMotion: this.#parts.pause.reducesMotion,
      hasPoster: this.#poster.exists,
    };
  }
}

export interface FlatPlanet {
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
