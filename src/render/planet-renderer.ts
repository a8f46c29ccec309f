import { altitudeOf } from '../geo/camera.ts';
import type { Probe, Viewport } from '../geo/viewport.ts';
import { PlanetError, ShaderRejected } from '../core/errors.ts';
import { causedBy } from '../core/problems.ts';
import type { Feature } from '../data/feature.ts';
import type { GpuContext } from '../gpu/gpu-context.ts';
import { attributeOf, MAP_NAMES, type Backend } from '../spec/parameters.ts';
import { Connection } from '../gpu/connection.ts';
import { CanvasScene, looksAlike } from './canvas-scene.ts';
import type { PlanetHost, PlanetState } from './contract.ts';
import { LoadState } from './load-state.ts';
import { cappedLevel, quality, SHARP, type QualityLevel } from './timing/adaptive-quality.ts';
import { flushNow, reschedule, type Animated } from './timing/frame-loop.ts';
import { Schedule } from './timing/schedule.ts';

/** One element's renderer. It keeps a `CanvasScene` on a working GPU, decides when to draw it, and reports to the host. */
export class PlanetRenderer implements Animated {
  readonly #host: PlanetHost;
  readonly #schedule = new Schedule();
  readonly #load = new LoadState();
  readonly #connection: Connection<CanvasScene>;
  #state: PlanetState;
  #hasFaulted = false;

  constructor(host: PlanetHost, state: PlanetState) {
    this.#host = host;
    this.#state = state;
    this.#connection = new Connection({
      client: {
        slot: host.slot,
        workload: () => this.#schedule.workload(this.#connection.scene),
        expectedWorkload: () => this.#schedule.expectedWorkload,
        canRestart: (hasDrawn) => this.#canRestart(hasDrawn),
        picture: () => this.#state.settings,
      },
      createScene: (gpu, until) => this.#createScene(gpu, until),
      onChange: () => {
        this.#load.restart();
        this.#sync();
      },
      onError: (error) => host.failed(error),
    });
    this.#connection.open(state.settings.values.backend);
  }

  get backend(): Backend | null {
    return this.#connection.backend;
  }

  /** True if the maps that the current state asks for are on screen. */
  get isLoaded(): boolean {
    if (this.#connection.keptPicture === this.#state.settings) return true;
    const { scene } = this.#connection;
    if (!scene || scene.planet.maps.failure) return false;
    return scene.status.identity === this.#load.shownMaps && scene.hasFilesOf(this.#state);
  }

  /** True if the clock animates the picture; `undefined` until there is a picture. */
  get moves(): boolean | undefined {
    const { scene } = this.#connection;
    return scene?.isReady ? scene.moves || scene.status.grounds.some(({ play }) => play) : undefined;
  }

  update(state: PlanetState): void {
    const { backend } = state.settings.values;
    // The GPU refused particular settings at a particular size, so others are worth a try.
    const mayBeCured = this.#connection.state.name === 'refused' && !looksAlike(state, this.#state);
    const reconnects = mayBeCured || backend !== this.#state.settings.values.backend;
    this.#state = state;
    if (reconnects) this.#connection.open(backend);
    else this.#sync();
  }

  /**
   * Resolves to true once the current state is drawn, even offscreen, or to false if the renderer is disposed first.
   */
  whenRendered(): Promise<boolean> {
    const rendered = this.#load.wait();
    // A call of `rendered()` retries failed maps, and a GPU that was given up.
    this.#connection.scene?.retry();
    this.#connection.retry();
    this.#sync();
    return rendered;
  }

  /** Resolves to true if the last frame reached the canvas. If the GPU was lost first, another frame will follow. */
  async confirmDrawn(): Promise<boolean> {
    return (await this.#connection.scene?.gpu.confirmAlive()) ?? false;
  }

  /** Chromium prints a WebGPU canvas blank, so this redraws the picture on a 2D canvas, synchronously. */
  drawForPrint(): void {
    const { scene } = this.#connection;
    if (!scene?.isReady) return;
    scene.giveUpContext();
    this.#draw(scene, SHARP);
    flushNow();
  }

  /** The features under a point, which is in CSS pixels. */
  pick(point: Probe, viewport: Viewport): Feature[] | undefined {
    return this.#connection.scene?.pick(point, viewport);
  }

  dispose(): void {
    this.#connection.close();
    this.#host.rig.animate(Infinity);
    this.#load.cancel();
    reschedule(this);
  }

  dueAt(): number {
    return this.#schedule.dueAt(this.#connection.scene);
  }

  /** Runs one frame: advances the clock and the camera, requests the maps for the new view, and draws. */
  step(now: number): void {
    const scene = this.#connection.scene as CanvasScene;
    const { clock, rig } = this.#host;
    const seconds = this.#schedule.tick(now, scene);
    const { values, given } = this.#state.settings;
    clock.advance(seconds, given.cloudSpin === undefined ? altitudeOf(rig.camera, values) : null);
    rig.spin(seconds);
    rig.animate(now);
    if (scene.isViewStale) this.#sync();
    if (!scene.isReady) return;
    const isLive = this.#schedule.isLive(scene);
    const mayBeCoarse = (isLive || rig.isHeld) && values.quality === 'auto' && this.#load.demand !== 'awaited';
    this.#draw(scene, mayBeCoarse ? cappedLevel(isLive ? quality.level : SHARP, devicePixelRatio) : SHARP);
  }

  /** A new scene would lose the map that stands in for a failed one, or freeze the picture until a download ends. */
  #canRestart(hasDrawn: boolean): boolean {
    const { scene } = this.#connection;
    return !scene?.planet.maps.failure && !(hasDrawn && scene?.status.isPending);
  }

  #draw(scene: CanvasScene, level: QualityLevel): void {
    try {
      scene.show(level);
    } catch (cause) {
      // An exception in one planet must not stop the other planets' frames.
      void this.#connection.refuse(cause);
    }
  }

  #createScene(gpu: GpuContext, until: AbortSignal): CanvasScene {
    const isCurrent = () => !until.aborted && this.#connection.scene === scene;
    const refused = (cause: unknown) => void (isCurrent() && this.#connection.refuse(cause));
    const scene: CanvasScene = new CanvasScene(gpu, this.#host, {
      changed: () => isCurrent() && this.#sync(),
      onShown: () => isCurrent() && this.#onShown(),
      progressed: () =>
        isCurrent() && !this.#connection.keptPicture && this.#host.progressed(scene.planet.maps.progress),
      failed: (error, cause) =>
        cause instanceof ShaderRejected ? refused(cause) : isCurrent() && this.#onMapFailed(error),
      refused,
      onFault: (cause) => isCurrent() && this.#onFault(cause),
      isLive: () => this.#schedule.isLive(scene),
      keepsPicture: () => this.#connection.keptPicture !== undefined,
    });
    return scene;
  }

  #onMapFailed(error: PlanetError): void {
    // A planet far from the screen may finish a download that its attribute no longer names. That is not reported.
    const name = MAP_NAMES.find((each) => attributeOf(each) === error.attribute);
    const { settings } = this.#state;
    if (!name || [settings, ...(settings.children ?? [])].some(({ values }) => values[name] === error.url))
      this.#host.failed(error);
  }

  /**
   * Reports a lost frame, which is then drawn again. A second fault stops the planet, so that it cannot stutter
   * forever.
   */
  #onFault(cause: unknown): void {
    if (this.#hasFaulted) return void this.#connection.refuse(cause);
    this.#hasFaulted = true;
    this.#host.failed(
      new PlanetError('backend', causedBy(cause, '<flat-planet> could not show a frame:', undefined, 'no-backend')),
    );
  }

  #onShown(): void {
    this.#connection.confirm();
    this.#host.drew();
    if (this.#load.demand !== 'none') this.#settle(true);
  }

  /** Updates the scene and the schedule for the current state. Call this after any change. */
  #sync(): void {
    const { scene, state } = this.#connection;
    this.#schedule.update(this.#state, this.#load.demand);
    const { activity } = this.#schedule;
    // Finish a camera animation that nobody will see, so that its promise resolves.
    if (activity === 'dormant' || 'error' in state) this.#host.rig.animate(Infinity);
    if (activity === 'dormant') scene?.rest();
    if (scene && activity !== 'dormant' && !scene.isPreparedFor(this.#state)) {
      scene.prepareFor(this.#state);
      this.#host.tilesChanged?.(scene.status.lacksTiles ?? false);
      if (scene.status.isPending) this.#load.expectMaps();
      this.#schedule.update(this.#state, this.#load.demand);
    }
    for (const ground of scene?.status.grounds ?? []) ground.play?.(activity === 'running');
    reschedule(this);
    this.#settle();
  }

  /**
   * Tells the host and any `rendered()` callers once nothing is left to load. A frame that was just drawn counts as
   * current. Otherwise a planet that a script turns in every frame would never finish.
   */
  #settle(wasJustDrawn = false): void {
    const { scene, state } = this.#connection;
    const outcome = 'error' in state ? state.error : scene?.outcomeFor(this.#state, wasJustDrawn);
    if (outcome === undefined) return;
    this.#load.settle(outcome);
    this.#schedule.update(this.#state, this.#load.demand);
    if (typeof outcome === 'string') this.#host.loaded(outcome);
  }
}
