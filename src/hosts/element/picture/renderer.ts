import type { ReactiveController, ReactiveElement } from 'lit';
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
import { engine, engineRequest, type Engine } from '../load-engine.ts';
import { loadLand } from './likeness.ts';
import type { Cached } from './offscreen-cache.ts';

export interface RendererOptions extends Pick<PlanetHost, 'rig' | 'clock'> {
  /** What can be told without working out styles. */
  readonly wantsStart: () => boolean;
  readonly state: () => PlanetState;
  readonly onFrame: () => void;
}

/** Starts the element's renderer when it is needed, ends it when it is not, and turns its reports into events. */
export class RendererController implements ReactiveController, PlanetHost, Cached {
  readonly features = PASS_FEATURES;
  readonly rig: CameraRig;
  readonly clock: Clock;
  readonly stats: Stats = { frames: 0, surfaceFrames: 0 };
  readonly slot = new CanvasSlot(() => this.#host.requestUpdate());
  hasPicture = false;
  /** The GPU has failed, so for want of a picture the element shows what it can by itself. */
  hasFailed = false;
  hasMapFailed = false;
  haveTilesFailed = false;
  /** Whether the clock changed the last picture. */
  moves: boolean | undefined;
  readonly #host: ReactiveElement;
  readonly #options: RendererOptions;
  #renderer: PlanetRenderer | undefined;
  readonly #engine = new Resource<Engine>({ changed: () => this.#onEngine(), failed: (error) => this.failed(error) });
  #earlyDownload = new AbortController();
  #notice: HTMLElement | undefined;
  #loadedIdentity: string | undefined;
  #wasNear = false;
  readonly #onConnected: (() => void)[] = [];

  constructor(host: ReactiveElement, options: RendererOptions) {
    this.#host = host;
    this.#options = options;
    this.rig = options.rig;
    this.clock = options.clock;
    host.addController(this);
  }

  get canvas(): HTMLCanvasElement {
    return this.slot.canvas;
  }

  get backend(): Backend | null {
    return this.#renderer?.backend ?? null;
  }

  get isLoaded(): boolean {
    return this.hasPicture && this.#renderer?.isLoaded === true;
  }

  get pixels(): number {
    return this.canvas.width * this.canvas.height;
  }

  hostConnected(): void {
    this.#host.requestUpdate();
    for (const resolve of this.#onConnected.splice(0)) resolve();
  }

  hostDisconnected(): void {
    this.#host.requestUpdate();
    // An element that is only being moved is back before this runs, and loses nothing.
    setTimeout(() => this.#host.isConnected || this.release());
  }

  hostUpdated(): void {
    if (this.#renderer) this.#sync();
    else if (this.#host.isConnected && this.#options.wantsStart()) this.#start();
  }

  #sync(): void {
    if (!this.#renderer) return;
    const state = this.#options.state();
    this.#renderer.update(state);
    const isNeeded = state.presence !== 'far' || state.settings.values.offscreenFps > 0;
    if (isNeeded) engine?.uncache(this);
    else if (this.#wasNear) engine?.cache(this);
    this.#wasNear = isNeeded;
  }

  connected(): Promise<void> | undefined {
    return this.#host.isConnected ? undefined : new Promise((resolve) => this.#onConnected.push(resolve));
  }

  /** False if the element was removed before its picture came. */
  async rendered(): Promise<boolean> {
    engine?.uncache(this);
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

  /** Puts the canvas, if it is another, first in `frame`. The keyboard should not notice. */
  showIn(frame: HTMLElement): void {
    const needsNotice = this.hasMapFailed && location.protocol === 'file:';
    if (needsNotice) this.#notice ??= engine?.createDiskNotice();
    if (needsNotice && this.#notice) frame.append(this.#notice);
    else this.#notice?.remove();
    const hadFocus = this.#host.shadowRoot?.activeElement instanceof HTMLCanvasElement;
    if (this.slot.mountIn(frame) && hadFocus) this.focusCanvas();
  }

  focusCanvas(): void {
    this.canvas.focus({ preventScroll: true });
  }

  drawForPrint(): void {
    this.#renderer?.drawForPrint();
  }

  /** Frees all that is held on the GPU. The clock is kept, so the planet can start again where it was. */
  release(): void {
    engine?.uncache(this);
    this.#earlyDownload.abort();
    this.#engine.want(undefined);
    if (!this.#renderer) return;
    this.#renderer.dispose();
    this.#renderer = undefined;
    this.#wasNear = this.hasFailed = this.hasPicture = false;
    this.slot.reset();
  }

  drew(): void {
    if (!this.hasPicture) {
      this.hasPicture = true;
      this.hasFailed = false;
      this.#earlyDownload.abort();
      this.#host.requestUpdate();
    }
    const moves = this.#renderer?.moves;
    if (moves !== this.moves) this.#host.requestUpdate();
    this.moves = moves;
    this.#options.onFrame();
  }

  loaded(identity: string): void {
    if (identity === this.#loadedIdentity) return;
    this.#loadedIdentity = identity;
    if (this.hasMapFailed) this.#host.requestUpdate();
    this.hasMapFailed = false;
    this.#emit('load');
  }

  tilesChanged(haveFailed: boolean): void {
    if (haveFailed !== this.haveTilesFailed) queueMicrotask(() => this.#host.requestUpdate());
    this.haveTilesFailed = haveFailed;
  }

  progressed(fraction: number): void {
    this.#emit('progress', { fraction });
  }

  failed(error: PlanetError): void {
    this.#earlyDownload.abort();
    const isOfFile = error.type === 'map' || error.type === 'data';
    if (isOfFile) this.#loadedIdentity = undefined;
    else this.hasPicture = false;
    this.hasFailed ||= !isOfFile;
    this.hasMapFailed ||= isOfFile;
    this.#host.requestUpdate();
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
    this.#host.requestUpdate();
  }

  #giveHeadStart(): void {
    const { settings, hasPoster } = this.#options.state();
    // The coasts are the first thing to be seen, so they go ahead of all that the renderer needs.
    if (hasLand(settings) && !hasPoster) void loadLand();
    this.#earlyDownload.abort();
    const { signal } = (this.#earlyDownload = new AbortController());
    // If this chunk is missing so is the renderer's, which reports it.
    // oxlint-disable-next-line no-restricted-imports
    import('../../../render/head-start.ts')
      .then(({ headStart }) => headStart(settings, this.features, signal))
      .catch(() => {});
  }

  #emit(type: string, detail?: unknown): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
