import type { ReactiveController } from 'lit';
import type { FeatureHost } from '../../../features/host.ts';
import type { ElementModel } from '../../../model/element-model.ts';
import type { CameraRig } from '../../../model/rig.ts';
import type { Probe, Viewport } from '../../../geo/viewport.ts';
import type { Clock } from '../../../model/clock.ts';
import type { PlanetError } from '../../../core/errors.ts';
import type { Feature } from '../../../data/feature.ts';
import { PASS_FEATURES } from '../../../features/registry.ts';
import { CanvasSlot } from '../../../gpu/canvas-slot.ts';
import { Resource } from '../../../io/resource.ts';
import { hasLand } from '../../likeness/ground.ts';
import type { PlanetHost, PlanetState, Stats } from '../../../render/contract.ts';
import type { PlanetRenderer } from '../../../render/planet-renderer.ts';
import type { Backend } from '../../../spec/parameters.ts';
import { engineRequest, loadShaders, type Engine } from '../load-engine.ts';
import { createNotice } from '../notice.ts';
import { loadLand } from './likeness.ts';
import { cache, uncache, type Cached } from './offscreen-cache.ts';

export interface RendererOptions {
  readonly state: () => PlanetState;
  readonly onFrame: () => void;
  readonly isFollowed: () => boolean;
}

/** Creates the element's renderer when it is needed, disposes of it afterwards, and turns its reports into events. */
export class RendererController implements ReactiveController, PlanetHost, Cached {
  readonly features = PASS_FEATURES;
  readonly rig: CameraRig;
  readonly clock: Clock;
  readonly stats: Stats;
  readonly slot = new CanvasSlot(() => this.#model.changed());
  readonly #host: FeatureHost['element'];
  readonly #model: ElementModel;
  readonly #options: RendererOptions;
  #renderer: PlanetRenderer | undefined;
  readonly #engine = new Resource<Engine>({ changed: () => this.#onEngine(), failed: (error) => this.failed(error) });
  #earlyDownload = new AbortController();
  /** The element that had the keyboard's focus when the current update began. */
  #focused: Element | null | undefined;
  #notice: HTMLElement | undefined;
  #loadedIdentity: string | undefined;
  #wasNear = false;
  readonly #onConnected: (() => void)[] = [];

  constructor({ element, model }: FeatureHost, options: RendererOptions) {
    this.#host = element;
    this.#model = model;
    this.#options = options;
    this.rig = model.rig;
    this.clock = model.clock;
    this.stats = model.stats;
    element.addController(this);
  }

  get canvas(): HTMLCanvasElement {
    return this.slot.canvas;
  }

  get backend(): Backend | null {
    return this.#renderer?.backend ?? null;
  }

  get isLoaded(): boolean {
    return this.#model.conditions.hasPicture && this.#renderer?.isLoaded === true;
  }

  get pixels(): number {
    return this.canvas.width * this.canvas.height;
  }

  hostConnected(): void {
    for (const resolve of this.#onConnected.splice(0)) resolve();
  }

  hostDisconnected(): void {
    // An element that is only being moved is connected again before the timer fires, and keeps its renderer.
    setTimeout(() => this.#host.isConnected || this.release());
  }

  hostUpdate(): void {
    this.#focused = this.#host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const { box, isConnected } = this.#model.conditions;
    // A keyboard user should not notice that the canvas was replaced.
    if (this.#focused instanceof HTMLCanvasElement && this.#focused !== this.canvas) this.focusCanvas();
    if (this.#renderer) this.#sync();
    else if (isConnected && box.width > 0 && box.height > 0 && this.#model.isExpected) this.#start();
  }

  #sync(): void {
    if (!this.#renderer) return;
    const state = this.#options.state();
    this.#renderer.update(state);
    const isNeeded = state.presence !== 'far' || state.settings.values.offscreenFps > 0;
    if (isNeeded) uncache(this);
    else if (this.#wasNear) cache(this);
    this.#wasNear = isNeeded;
  }

  connected(): Promise<void> | undefined {
    return this.#host.isConnected ? undefined : new Promise((resolve) => this.#onConnected.push(resolve));
  }

  /** Resolves to false if the element was removed before its picture was drawn. */
  async rendered(): Promise<boolean> {
    uncache(this);
    if (!this.#renderer) {
      this.#start();
      this.#engine.retry();
      await this.#engine.settled();
      if (this.#engine.failure) throw this.#engine.failure;
    }
    this.#sync();
    return this.#renderer?.whenRendered() ?? false;
  }

  pick(point: Probe, viewport: Viewport): Feature[] | undefined {
    return this.#renderer?.pick(point, viewport);
  }

  /** The canvas is a node and not a template, because the renderer may swap it for another. */
  render(isInteractive: boolean): HTMLCanvasElement {
    const { canvas } = this;
    // An element that takes the focus cannot be decorative.
    const name = this.#model.values.alt || (isInteractive ? 'Planet' : null);
    canvas.part.add('canvas');
    canvas.classList.toggle('empty', !this.#model.conditions.hasPicture);
    Object.assign(canvas, { role: name && 'img', ariaLabel: name, ariaHidden: name ? null : 'true' });
    if (isInteractive) canvas.tabIndex = 0;
    else canvas.removeAttribute('tabindex');
    return canvas;
  }

  renderNotice(): HTMLElement | undefined {
    if (!this.#model.conditions.hasMapFailed || location.protocol !== 'file:') return undefined;
    return (this.#notice ??= createNotice('A page opened from disk may not read maps. Serve it over http.'));
  }

  focusCanvas(): void {
    this.canvas.focus({ preventScroll: true });
  }

  drawForPrint(): void {
    this.#renderer?.drawForPrint();
  }

  /** Frees the planet's GPU memory. The clock is kept, so the planet can start again where it was. */
  release(): void {
    uncache(this);
    this.#earlyDownload.abort();
    this.#engine.want(undefined);
    if (!this.#renderer) return;
    this.#renderer.dispose();
    this.#renderer = undefined;
    this.#wasNear = false;
    this.#model.observe({ hasPicture: false, hasGpuFailed: false });
    this.slot.reset();
  }

  isFollowed(): boolean {
    return this.#options.isFollowed();
  }

  drew(): void {
    const { hasPicture, isAnimated } = this.#model.conditions;
    const moves = this.#renderer?.moves;
    if (!hasPicture) this.#earlyDownload.abort();
    if (!hasPicture || moves !== isAnimated)
      this.#model.observe({ hasPicture: true, hasGpuFailed: false, isAnimated: moves });
    this.#options.onFrame();
  }

  loaded(identity: string): void {
    if (identity === this.#loadedIdentity) return;
    this.#loadedIdentity = identity;
    this.#model.observe({ hasMapFailed: false });
    this.#emit('load');
  }

  tilesChanged(haveTilesFailed: boolean): void {
    this.#model.observe({ haveTilesFailed });
  }

  progressed(fraction: number): void {
    this.#emit('progress', { fraction });
  }

  failed(error: PlanetError): void {
    this.#earlyDownload.abort();
    const isOfFile = error.type === 'map' || error.type === 'data';
    if (isOfFile) this.#loadedIdentity = undefined;
    this.#model.observe(isOfFile ? { hasMapFailed: true } : { hasPicture: false, hasGpuFailed: true });
    console[error.type === 'lost' ? 'warn' : 'error'](error.message);
    this.#emit('error', error);
  }

  #start(): void {
    if (this.#engine.value) return this.#onEngine();
    if (!this.#engine.pending && !this.#engine.failure) this.#giveHeadStart();
    this.#engine.want(engineRequest);
  }

  #onEngine(): void {
    if (!this.#engine.value || !this.#host.isConnected) return;
    this.#renderer = new this.#engine.value.PlanetRenderer(this, this.#options.state());
    this.#sync();
    this.#model.changed();
  }

  #giveHeadStart(): void {
    const { settings, hasPoster } = this.#options.state();
    // The SVG fallback's coasts are the first thing that the user sees, so they are requested before the renderer.
    if (hasLand(settings) && !hasPoster) void loadLand();
    this.#earlyDownload.abort();
    const { signal } = (this.#earlyDownload = new AbortController());
    // If this chunk is missing then so is the renderer's, and that failure is reported.
    // oxlint-disable-next-line no-restricted-imports
    import('../../../render/head-start.ts')
      .then(({ headStart }) => headStart(settings, this.features, loadShaders(), signal))
      .catch(() => {});
  }

  #emit(type: string, detail?: unknown): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
