import type { ReactiveController, ReactiveElement } from 'lit';
import type { Backend, PlanetHost, PlanetState, Stats } from '../../scene/contract.ts';
import type { PlanetError } from '../../core/errors.ts';
import type { Motion } from '../../camera/motion.ts';
import type { PlanetRenderer } from '../../scene/planet-renderer.ts';
import { engine, loadEngine } from '../load-engine.ts';
import type { Resting } from './offscreen-cache.ts';

export interface RendererOptions {
  readonly motion: Motion;
  /** What can be told without working out styles. */
  readonly wantsStart: () => boolean;
  readonly state: () => PlanetState;
  readonly onFrame: () => void;
}

/** Starts the element's renderer when it is needed, ends it when it is not, and turns its reports into events. */
export class RendererController implements ReactiveController, PlanetHost, Resting {
  readonly isSnapshot = false;
  readonly motion: Motion;
  readonly stats: Stats = { frames: 0, surfaceFrames: 0 };
  canvas = document.createElement('canvas');
  hasPicture = false;
  /** The GPU has failed, so for want of a picture the element shows what it can by itself. */
  hasFailed = false;
  hasMapFailed = false;
  readonly #host: ReactiveElement;
  readonly #options: RendererOptions;
  #renderer: PlanetRenderer | undefined;
  #starting: Promise<void> | undefined;
  #loadFailure: PlanetError | undefined;
  #earlyDownload = new AbortController();
  #isCanvasTaken = false;
  #loadedIdentity: string | undefined;
  #wasNear = false;
  readonly #onConnected: (() => void)[] = [];

  constructor(host: ReactiveElement, options: RendererOptions) {
    this.#host = host;
    this.#options = options;
    this.motion = options.motion;
    host.addController(this);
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
    this.#loadFailure = undefined;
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
    else if (this.#host.isConnected && !this.#loadFailure && this.#options.wantsStart()) void this.#start();
  }

  #sync(): void {
    if (!this.#renderer) return;
    const state = this.#options.state();
    this.#renderer.update(state);
    const isNeeded = state.presence !== 'far' || state.settings.values.offscreenFps > 0;
    if (isNeeded) engine?.wake(this);
    else if (this.#wasNear) engine?.rest(this);
    this.#wasNear = isNeeded;
  }

  connected(): Promise<void> | undefined {
    return this.#host.isConnected ? undefined : new Promise((resolve) => this.#onConnected.push(resolve));
  }

  /** False if the element was removed before its picture came. */
  async rendered(): Promise<boolean> {
    engine?.wake(this);
    if (!this.#renderer) await this.#start();
    if (this.#loadFailure) throw this.#loadFailure;
    this.#sync();
    return this.#renderer?.whenRendered() ?? false;
  }

  drawForPrint(): void {
    this.#renderer?.drawForPrint();
  }

  /** Frees all that is held on the GPU. The clock is kept, so the planet can start again where it was. */
  release(): void {
    engine?.wake(this);
    this.#earlyDownload.abort();
    if (!this.#renderer) return;
    this.#renderer.dispose();
    this.#renderer = undefined;
    this.#wasNear = this.hasFailed = this.hasPicture = false;
    this.#replaceCanvas();
  }

  takeCanvas(canvas?: HTMLCanvasElement): HTMLCanvasElement {
    if (canvas || this.#isCanvasTaken) this.#replaceCanvas(canvas);
    this.#isCanvasTaken = true;
    return this.canvas;
  }

  drew(): void {
    if (!this.hasPicture) {
      this.hasPicture = true;
      this.hasFailed = false;
      this.#earlyDownload.abort();
      this.#host.requestUpdate();
    }
    this.#options.onFrame();
  }

  loaded(identity: string): void {
    if (identity === this.#loadedIdentity) return;
    this.#loadedIdentity = identity;
    if (this.hasMapFailed) this.#host.requestUpdate();
    this.hasMapFailed = false;
    this.#emit('load');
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

  #start(): Promise<void> {
    if (!this.#starting) this.#giveHeadStart();
    this.#starting ??= loadEngine().then(
      ({ PlanetRenderer: Renderer }) => {
        this.#starting = this.#loadFailure = undefined;
        if (!this.#host.isConnected) return;
        this.#renderer = new Renderer(this, this.#options.state());
        this.#sync();
        this.#host.requestUpdate();
      },
      (error: PlanetError) => {
        this.#starting = undefined;
        if (!this.#loadFailure) this.failed((this.#loadFailure = error));
      },
    );
    return this.#starting;
  }

  #giveHeadStart(): void {
    const { settings } = this.#options.state();
    this.#earlyDownload.abort();
    const { signal } = (this.#earlyDownload = new AbortController());
    // If this chunk is missing so is the renderer's, which reports it.
    // oxlint-disable-next-line no-restricted-imports
    import('../../scene/head-start.ts').then(({ headStart }) => headStart(settings, signal)).catch(() => {});
  }

  #replaceCanvas(canvas = document.createElement('canvas')): void {
    // Emptied by hand, since its pixels would otherwise wait for the garbage collector.
    this.canvas.width = this.canvas.height = 1;
    this.canvas = canvas;
    this.#isCanvasTaken = false;
    this.#host.requestUpdate();
  }

  #emit(type: string, detail?: unknown): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
