import type { Probe, Viewport } from '../geo/viewport.ts';
import { PlanetError, ShaderRejected } from '../core/errors.ts';
import { causedBy } from '../core/problems.ts';
import type { Feature } from '../data/feature.ts';
import type { GpuContext } from '../gpu/gpu-context.ts';
import { attributeOf, MAP_NAMES, type Backend } from '../spec/parameters.ts';
import { Connection } from '../gpu/connection.ts';
import type { PlanetHost, PlanetState } from './contract.ts';
import { LoadState } from './load-state.ts';
import { looksAlike, Scene } from './scene.ts';
import { cappedLevel, quality, SHARP, type QualityLevel } from './timing/adaptive-quality.ts';
import { flushNow, reschedule, type Animated } from './timing/frame-loop.ts';
import { Schedule } from './timing/schedule.ts';

/** One element's renderer. It joins the planet's connection to a GPU, its schedule of frames and its load state. */
export class PlanetRenderer implements Animated {
  readonly #host: PlanetHost;
  readonly #schedule = new Schedule();
  readonly #load = new LoadState();
  readonly #connection: Connection<Scene>;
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

  /** Whether the maps that are asked for now are on screen. */
  get isLoaded(): boolean {
    if (this.#connection.keptPicture === this.#state.settings) return true;
    const { scene } = this.#connection;
    if (!scene || scene.maps.failure) return false;
    return scene.status.identity === this.#load.shownMaps && scene.hasFilesOf(this.#state);
  }

  /** Whether the clock changes its picture; `undefined` until it has one. */
  get moves(): boolean | undefined {
    const { scene } = this.#connection;
    return scene?.isReady ? scene.moves || scene.status.grounds.some(({ play }) => play) : undefined;
  }

  update(state: PlanetState): void {
    const { backend } = state.settings.values;
    // What the GPU refused was those settings at that size.
    const mayBeCured = this.#connection.state.name === 'refused' && !looksAlike(state, this.#state);
    const reconnects = mayBeCured || backend !== this.#state.settings.values.backend;
    this.#state = state;
    if (reconnects) this.#connection.open(backend);
    else this.#sync();
  }

  /** Resolves once the current state is on the canvas, wherever the element is; to false if disposed before. */
  whenRendered(): Promise<boolean> {
    const rendered = this.#load.wait();
    // A script that asks is worth another try, with a map that failed and with a GPU that was given up.
    this.#connection.scene?.refresh();
    this.#connection.retry();
    this.#sync();
    return rendered;
  }

  /** Whether the last frame reached the canvas. If the GPU was lost before it did, another is on its way. */
  async confirmDrawn(): Promise<boolean> {
    return (await this.#connection.scene?.gpu.confirmAlive()) ?? false;
  }

  /** Chromium prints a WebGPU canvas blank, so the picture moves to a 2D one, in this very task. */
  drawForPrint(): void {
    const { scene } = this.#connection;
    if (!scene?.isReady) return;
    scene.giveUpContext();
    this.#draw(scene, SHARP);
    flushNow();
  }

  /** The features under a point, in CSS pixels. */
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

  /** One frame: it moves the planet, asks for the maps that the new view needs, and draws. */
  step(now: number): void {
    const scene = this.#connection.scene as Scene;
    const { clock, rig } = this.#host;
    const seconds = this.#schedule.tick(now, scene);
    clock.advance(seconds);
    rig.spin(seconds);
    rig.animate(now);
    if (scene.isViewStale) this.#sync();
    if (!scene.isReady) return;
    const isLive = this.#schedule.isLive(scene);
    const mayBeCoarse =
      (isLive || rig.isHeld) && this.#state.settings.values.quality === 'auto' && this.#load.demand !== 'awaited';
    this.#draw(scene, mayBeCoarse ? cappedLevel(isLive ? quality.level : SHARP, devicePixelRatio) : SHARP);
  }

  /** A new scene would lose the map that stands in for a failed one, or freeze the picture until a download ends. */
  #canRestart(hasDrawn: boolean): boolean {
    const { scene } = this.#connection;
    return !scene?.maps.failure && !(hasDrawn && scene?.status.isPending);
  }

  #draw(scene: Scene, level: QualityLevel): void {
    try {
      scene.draw(level);
    } catch (cause) {
      // One planet's fault must not cost the others their frame.
      void this.#connection.refuse(cause);
    }
  }

  #createScene(gpu: GpuContext, until: AbortSignal): Scene {
    const isCurrent = () => !until.aborted && this.#connection.scene === scene;
    const refused = (cause: unknown) => void (isCurrent() && this.#connection.refuse(cause));
    const scene: Scene = new Scene(gpu, this.#host, {
      changed: () => isCurrent() && this.#sync(),
      shown: () => isCurrent() && this.#onShown(),
      progressed: () => isCurrent() && !this.#connection.keptPicture && this.#host.progressed(scene.maps.progress),
      failed: (error, cause) =>
        cause instanceof ShaderRejected ? refused(cause) : isCurrent() && this.#onMapFailed(error),
      refused,
      faulted: (cause) => isCurrent() && this.#onFault(cause),
      isLive: () => this.#schedule.isLive(scene),
      keepsPicture: () => this.#connection.keptPicture !== undefined,
    });
    return scene;
  }

  #onMapFailed(error: PlanetError): void {
    // Far from the screen, a planet goes on with a download that its attribute may no longer name.
    const name = MAP_NAMES.find((each) => attributeOf(each) === error.attribute);
    const { settings } = this.#state;
    if (!name || [settings, ...(settings.children ?? [])].some(({ values }) => values[name] === error.url))
      this.#host.failed(error);
  }

  /** The frame is drawn again. A fault that comes back would make the picture stutter for ever, so then it ends. */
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

  /** Brings the scene and the schedule in line with the state. To be called after any change. */
  #sync(): void {
    const { scene, state } = this.#connection;
    this.#schedule.update(this.#state, this.#load.demand);
    const { activity } = this.#schedule;
    // Nobody will see this animation, and its caller should not wait for ever.
    if (activity === 'dormant' || 'error' in state) this.#host.rig.animate(Infinity);
    if (activity === 'dormant') scene?.rest();
    if (scene && activity !== 'dormant' && !scene.isPreparedFor(this.#state)) {
      scene.prepare(this.#state);
      this.#host.tilesChanged?.(scene.status.lacksTiles ?? false);
      if (scene.status.isPending) this.#load.expectMaps();
      this.#schedule.update(this.#state, this.#load.demand);
    }
    for (const ground of scene?.status.grounds ?? []) ground.play?.(activity === 'running');
    reschedule(this);
    this.#settle();
  }

  /**
   * Tells the host and the waiting callers once nothing is left to come. A frame that was just drawn counts as current,
   * or a planet that a script turns in every frame would never be done.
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
