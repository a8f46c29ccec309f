/* oxlint-disable typescript/no-unsafe-declaration-merging */
import { html, nothing, type TemplateResult } from 'lit';
import type { Backend, PlanetState, Stats } from '../model/contract.ts';
import type { PlanetError } from '../model/failure.ts';
import { clamp } from '../model/math.ts';
import type { Place } from '../model/pose.ts';
import { MarkerController } from './markers.ts';
import { ParameterElement } from './parameter-element.ts';
import { PauseButton } from './pause-button.ts';
import { PointerController } from './pointer.ts';
import { PosterController } from './poster.ts';
import { PrintController } from './print.ts';
import { RendererController } from './renderer.ts';
import { SizeController } from './size.ts';
import { Snapshots, type BlobOptions } from './snapshot.ts';
import { styles } from './styles.ts';
import { ThemeController } from './theme.ts';
import { Turning } from './turning.ts';
import { ViewController, type Projection } from './view.ts';
import { VisibilityController } from './visibility.ts';

export interface FlatPlanetEventMap extends Omit<HTMLElementEventMap, 'load' | 'error' | 'progress'> {
  load: CustomEvent<null>;
  progress: CustomEvent<{ fraction: number }>;
  error: CustomEvent<PlanetError>;
  'view-change': CustomEvent<Place>;
}

const TURN_MS = 800;

/**
 * A living planet, drawn by a pixel shader on a flat disc.
 *
 * @tagname flat-planet
 * @slot poster - An image shown until the first frame, and when nothing can draw.
 * @slot marker - Children with `data-latitude` and `data-longitude`, kept centred on that place.
 * @csspart canvas - The picture.
 * @csspart poster - The box around the poster.
 * @csspart pause-button - The button that `controls` adds.
 * @fires {CustomEvent<null>} load - All maps are on screen; again after each change of maps.
 * @fires {CustomEvent<{fraction: number}>} progress - More of the maps has been downloaded.
 * @fires {CustomEvent<PlanetError>} error - A map failed (`type` is `map`, with `attribute` and `url`), nothing can draw (`backend`), or the GPU was lost and is being regained (`lost`).
 * @fires {CustomEvent<{latitude: number, longitude: number}>} view-change - A hand or a script has brought another place to the centre. The steady spin sends none.
 */
export class FlatPlanet extends ParameterElement {
  /** @internal */
  static override styles = styles;

  /** Fills the content box and holds everything else. */
  readonly #frame = Object.assign(document.createElement('div'), { className: 'frame' });
  readonly #size = new SizeController(this, this.#frame);
  readonly #visibility = new VisibilityController(this, () => this.#size.measure());
  readonly #theme = new ThemeController(this, (name) => this.fallbackOf(name));
  readonly #view = new ViewController(this, this.#frame, this.#size, this.motion, () => this.design);
  readonly #markers = new MarkerController(this, {
    project: (place) => this.#view.project(place),
    hasGlobe: () => this.#renderer.hasPicture || this.#poster.showsDisc,
    onAttention: (isAttended) => (this.motion.isAttended = isAttended),
    onFocusHidden: () => this.#focusCanvas(),
  });
  readonly #turning = new Turning(this.motion, () => this.requestUpdate());
  readonly #poster = new PosterController(this, () => this.design.files.poster);
  readonly #pauseButton = new PauseButton(this, () => this.#visibility.reducesMotion);
  readonly #snapshots = new Snapshots();
  readonly #renderer: RendererController = new RendererController(this, {
    motion: this.motion,
    wantsStart: () =>
      this.#size.width > 0 &&
      this.#size.height > 0 &&
      (this.#visibility.presence !== 'far' ||
        (this.loading === 'eager' && this.stats.frames === 0) ||
        this.offscreenFps > 0),
    state: () => this.#state(),
    onTick: () => this.#markers.place(),
  });
  readonly #print = new PrintController(this, () => {
    this.#renderer.drawForPrint();
    this.requestUpdate();
    this.performUpdate();
  });

  #hadFocus = false;

  constructor() {
    super();
    new PointerController(this, this.#frame, this.#turning, {
      isEnabled: () => this.controls === true,
      hasInertia: () => !this.#visibility.reducesMotion,
      disc: () => this.#view.disc(),
      focusCanvas: () => this.#focusCanvas(),
    });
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
   * Resolves once the current values, maps included, are on screen, and rejects with the cause if a map failed or
   * nothing can draw. It starts a lazy or offscreen element, and waits for a hidden or detached one to be shown.
   */
  async rendered(): Promise<void> {
    do {
      await this.#renderer.connected();
      await this.updateComplete;
      this.#catchUp();
    } while (!(await this.#renderer.rendered()));
    await this.updateComplete;
  }

  /** This planet alone, with alpha, as it is at the call, drawn afresh at any size up to 4,096 px. It works offscreen too. */
  async toBlob(options: BlobOptions = {}): Promise<Blob> {
    if (this.isConnected) this.#catchUp();
    return this.#snapshots.take(this.#state(), this.motion, options);
  }

  /** The place under a point of the viewport, or `null` off the disc. */
  locate(clientX: number, clientY: number): Place | null {
    return this.#view.locate(clientX, clientY);
  }

  /** Where a place is, in CSS pixels from the element's top left, and whether it faces the viewer. */
  project(latitude: number, longitude: number): Projection {
    return this.#view.projectOnHost({ latitude: Number(latitude), longitude: Number(longitude) });
  }

  /** Brings a place to the centre the short way round, over `duration` milliseconds. A later movement ends it early. */
  async turnTo(latitude: number, longitude: number, { duration = TURN_MS }: { duration?: number } = {}): Promise<void> {
    const target = { latitude: Number(latitude), longitude: Number(longitude) };
    if (!Number.isFinite(target.latitude + target.longitude + Number(duration))) {
      throw new TypeError(
        '<flat-planet> turnTo() takes a latitude and a longitude in degrees, and a duration in milliseconds.',
      );
    }
    const jumps = this.#visibility.reducesMotion || document.hidden || !this.isConnected;
    await this.#turning.to({ ...target, latitude: clamp(target.latitude, -90, 90) }, jumps ? 0 : duration);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#turning.stop();
  }

  /**
   * Style sheets and a canvas's picture serve only one document, so another needs new ones.
   * @internal
   */
  adoptedCallback(): void {
    this.#renderer.release();
    const { shadowRoot, ownerDocument } = this;
    if (!shadowRoot || !ownerDocument.defaultView) return;
    const sheet = new ownerDocument.defaultView.CSSStyleSheet();
    sheet.replaceSync(styles.cssText);
    shadowRoot.adoptedStyleSheets = [sheet];
    this.#size.forgetSheet();
  }

  protected override createRenderRoot(): HTMLElement {
    super.createRenderRoot().append(this.#frame, this.#theme.probes);
    return this.#frame;
  }

  /** The canvas may be about to be replaced, and the keyboard should not notice. */
  protected override willUpdate(): void {
    this.#size.followTransforms(this.#visibility.presence !== 'far');
    const focused = this.shadowRoot?.activeElement;
    this.#hadFocus = focused instanceof HTMLCanvasElement && focused !== this.#renderer.canvas;
  }

  protected override render(): TemplateResult {
    const { canvas, hasPicture } = this.#renderer;
    return html`${canvas}${this.#poster.render(hasPicture)}${this.#markers.slot}${this.controls ? this.#pauseButton.render() : nothing}`;
  }

  protected override updated(): void {
    const { canvas, hasPicture, hasFailed } = this.#renderer;
    const isInteractive = this.controls === true;
    // Something that takes the focus cannot be decorative.
    const name = this.alt || (isInteractive ? 'Planet' : null);
    canvas.part.add('canvas');
    canvas.classList.toggle('empty', !hasPicture);
    canvas.role = name && 'img';
    canvas.ariaLabel = name;
    canvas.ariaHidden = name ? null : 'true';
    if (isInteractive) canvas.tabIndex = 0;
    else canvas.removeAttribute('tabindex');
    this.#frame.classList.toggle('turnable', isInteractive);
    if (this.#hadFocus) this.#focusCanvas();
    const needsStandIn = !hasPicture && (hasFailed || this.#print.isPrinting);
    this.#poster.standIn(needsStandIn ? this.#state().design : null, this.#view.radius);
    this.#markers.place();
  }

  #focusCanvas(): void {
    this.#renderer.canvas.focus({ preventScroll: true });
  }

  /** Reads what the observers would report only with the next frame. */
  #catchUp(): void {
    this.performUpdate();
    this.#size.measure();
    this.#theme.invalidate();
  }

  #state(): PlanetState {
    const { width, height, pixelRatio } = this.#size;
    const { presence } = this.#visibility;
    const toPixels = (length: number) =>
      this.isConnected && length > 0 ? Math.max(Math.round(length * pixelRatio), 1) : 0;
    return {
      design: this.#theme.resolve(this.design, `${presence} ${this.isConnected && width > 0}`),
      width: toPixels(width),
      height: toPixels(height),
      presence,
      isPageHidden: document.hidden,
      reducesMotion: this.#pauseButton.reducesMotion,
      hasPoster: this.#poster.exists,
    };
  }
}

// Gives listeners the types of the element's own events.
export interface FlatPlanet {
  addEventListener<Type extends keyof FlatPlanetEventMap>(
    type: Type,
    listener: (this: FlatPlanet, event: FlatPlanetEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof FlatPlanetEventMap>(
    type: Type,
    listener: (this: FlatPlanet, event: FlatPlanetEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'flat-planet': FlatPlanet;
  }
}
