import { viewportOf, type Probe, type Viewport } from '../geo/viewport.ts';
import type { PlanetError } from '../core/errors.ts';
import type { Feature } from '../data/feature.ts';
import type { GpuContext } from '../gpu/gpu-context.ts';
import type { CanvasClient, CanvasRoute, FramedMesh } from '../gpu/presenter.ts';
import { NOTHING_TO_SHOW, statusOfAll, type Pass, type PassStatus } from './passes/pass.ts';
import { LazyPass } from './passes/lazy-pass.ts';
import { canvasOutput } from './passes/material.ts';
import { PlanetPass } from './passes/planet-pass.ts';
import { currentFrame, frameStateOf, type FrameState } from './planet/frame-state.ts';
import { NO_INPUTS } from './planet/inputs.ts';
import type { MapsListener, PlanetMaps } from './planet/planet-maps.ts';
import { FILE_NAMES } from '../spec/parameters.ts';
import type { PlanetHost, PlanetState } from './contract.ts';
import { SHARP, type QualityLevel } from './timing/adaptive-quality.ts';
import { afterSteps } from './timing/frame-loop.ts';
import type { Picture } from './timing/schedule.ts';
import { Travel } from './timing/travel.ts';

export interface SceneListener extends Pick<MapsListener, 'progressed' | 'failed' | 'refused'> {
  /** Something has changed, so the scene may need `prepare()` or a new frame. */
  changed(): void;
  /** A frame has reached the canvas. */
  shown(): void;
  /** A frame could not be shown because of an exception. */
  faulted(cause: unknown): void;
  isLive(): boolean;
  /** True if the canvas still shows a finished picture from an earlier scene, which a preview must not replace. */
  keepsPicture(): boolean;
}

/** True if two states give the same picture. They may differ in whether the planet is visible. */
export const looksAlike = (a: PlanetState, b: PlanetState | undefined): boolean =>
  a.settings === b?.settings &&
  a.data === b.data &&
  a.width === b.width &&
  a.height === b.height &&
  a.mapDensity === b.mapDensity &&
  a.hasPoster === b.hasPoster;

/** The ordered passes of one planet on one GPU. A scene knows how to draw, and `PlanetRenderer` decides when. */
export class Scene implements Picture {
  readonly gpu: GpuContext;
  /** The combined status of all passes. */
  status: PassStatus = { ...NOTHING_TO_SHOW, isReady: false };
  readonly #host: PlanetHost;
  readonly #listener: SceneListener;
  readonly #planet: PlanetPass;
  readonly #passes: readonly Pass[];
  readonly #client: CanvasClient & { readonly meshes: FramedMesh[] };
  #route: CanvasRoute | undefined;
  /** The state that the passes were last updated for. It is out of date while the planet is far from the screen. */
  #prepared: { state: PlanetState; setup: FrameState } | undefined;
  /** True if a load has finished since the last `prepare()`. */
  #needsPrepare = false;
  /** What the last frame showed. Cleared to force the next frame, even if nothing has moved. */
  #drawn: { setup: FrameState; level: QualityLevel; cameraRevision: number } | undefined;
  readonly #travel = new Travel();

  constructor(gpu: GpuContext, host: PlanetHost, listener: SceneListener) {
    const changed = () => {
      this.#needsPrepare = true;
      listener.changed();
    };
    const context = { gpu, listener: { ...listener, changed, woke: listener.changed } };
    this.gpu = gpu;
    this.#host = host;
    this.#listener = listener;
    this.#planet = new PlanetPass(context.listener, canvasOutput(context));
    this.#passes = [this.#planet, ...host.features.map((feature) => new LazyPass(context, feature, this.#planet))];
    this.#client = {
      meshes: [],
      slot: host.slot,
      wantsContext: !host.slot.isOffscreen,
      isLive: listener.isLive,
      onShown: listener.shown,
      onRefused: listener.refused,
      onFault: listener.faulted,
      requestFrame: () => {
        this.#drawn = undefined;
        listener.changed();
      },
    };
  }

  get maps(): PlanetMaps {
    return this.#planet.maps;
  }

  get isReady(): boolean {
    return this.status.isReady;
  }

  get moves(): boolean {
    return Boolean(this.#prepared?.setup.values.spin) || this.status.runsOn.length > 0;
  }

  get isOutdated(): boolean {
    return this.#drawn?.cameraRevision !== this.#host.rig.revision;
  }

  get isRestless(): boolean {
    return this.#host.rig.isAnimating || this.#isSourceStale;
  }

  get isCoarse(): boolean {
    return this.#drawn?.level !== SHARP;
  }

  get #isSourceStale(): boolean {
    return this.status.grounds.some(({ isStale }) => isStale);
  }

  /** True if the camera has zoomed or turned so far that the passes need another update. */
  get isViewStale(): boolean {
    const frame = this.#prepared?.setup;
    if (frame?.viewport.zoom !== this.#host.rig.camera.zoom) return true;
    if (!this.status.followsView) return false;
    const current = this.#current(frame);
    return this.#passes.some((pass) => pass.isStale?.(current));
  }

  isPreparedFor(state: PlanetState): boolean {
    return !this.#needsPrepare && looksAlike(state, this.#prepared?.state) && !this.isViewStale;
  }

  /** True if the scene was prepared for the same files as `state` names, and no feature is still loading. */
  hasFilesOf({ settings: { source, values }, data }: PlanetState): boolean {
    const prepared = this.#prepared?.setup;
    return (
      source === prepared?.source &&
      data === prepared.data &&
      this.#passes.every((pass) => pass === this.#planet || !pass.status.isPending) &&
      FILE_NAMES.every((name) => name === 'poster' || values[name] === prepared.values[name])
    );
  }

  /** The identity of the files on screen, or the error of one that failed. `undefined` until `state` is fully drawn. */
  outcomeFor(state: PlanetState, wasJustDrawn: boolean): string | PlanetError | undefined {
    const { isReady, isPending, failure, identity } = this.status;
    if (!this.isPreparedFor(state) || isPending) return undefined;
    const isDrawn = isReady && (wasJustDrawn || !this.isOutdated);
    return isDrawn || !this.maps.ground.value ? (failure ?? identity) : undefined;
  }

  /** Repeats failed loads, and makes the next frame read a live source again. */
  refresh(): void {
    if (this.#isSourceStale) this.#drawn = undefined;
    for (const pass of this.#passes) pass.retry();
  }

  /** Stops the downloads that only a visible planet needs. */
  rest(): void {
    for (const pass of this.#passes) pass.rest?.();
  }

  /** Moves the picture from its own GPU canvas to a 2D canvas for good, and forces the next frame. */
  giveUpContext(): void {
    this.#client.wantsContext = false;
    this.#drawn = undefined;
  }

  /** Lets each pass start loading what `state` needs. */
  prepare(state: PlanetState): void {
    const setup = this.#frameFor(state, SHARP);
    const frame = this.#current(setup);
    const keepsPicture = this.#listener.keepsPicture();
    this.#prepared = { state, setup };
    this.#needsPrepare = false;
    this.#drawn = undefined;
    this.#planet.waitsForMaps = keepsPicture;
    for (const pass of this.#passes) pass.update(frame);
    const status = statusOfAll(this.#passes.map((pass) => pass.status));
    this.status = keepsPicture && status.isPending ? { ...status, isReady: false } : status;
  }

  /** Queues a frame, unless it would look like the last one. */
  draw(level: QualityLevel): void {
    const { rig, clock, stats } = this.#host;
    const last = level === this.#drawn?.level ? this.#drawn.setup : undefined;
    const hasMoved = this.#travel.hasVisiblyMoved(rig.camera, clock.times, this.status.runsOn, last?.viewport.radius);
    if (last && !hasMoved && !this.isOutdated && !this.#isSourceStale) return;

    const setup = last ?? this.#setUpFor(level);
    const frame = this.#current(setup);
    const { presenter } = this.gpu;
    const route = (this.#route ??= presenter.open(this.#client));
    route.width = frame.viewport.width;
    route.height = frame.viewport.height;
    this.#runPasses(frame, this.#client.meshes);
    this.#drawn = { setup, level, cameraRevision: frame.cameraRevision };
    stats.frames++;
    if (this.#planet.drewSurface) stats.surfaceFrames++;
    presenter.queue(route);
    afterSteps(presenter.flush);
  }

  /** The topmost feature under a point in CSS pixels, and any others at the same place. */
  pick(point: Probe, viewport: Viewport): Feature[] | undefined {
    return this.#passes.reduceRight<Feature[] | undefined>(
      (found, pass) => found ?? pass.pick?.(point, viewport),
      undefined,
    );
  }

  dispose(): void {
    if (this.#route) this.gpu.presenter.close(this.#route);
    for (const pass of this.#passes) pass.dispose();
  }

  /** Fills `meshes` for a frame. First every pass offers its inputs to the planet, and then every pass draws. */
  #runPasses(frame: FrameState, meshes: FramedMesh[]): void {
    let inputs = NO_INPUTS;
    for (const pass of this.#passes) inputs = pass.offer?.(frame, inputs) ?? inputs;
    meshes.length = 0;
    for (const pass of this.#passes) pass.draw?.(frame, meshes, inputs);
    this.#planet.drawOverLand(frame, meshes, inputs.overlay);
  }

  #current(frame: FrameState): FrameState {
    return currentFrame(frame, this.#host.rig, this.#host.clock);
  }

  #setUpFor(level: QualityLevel): FrameState {
    const { state, setup: sharp } = this.#prepared as { state: PlanetState; setup: FrameState };
    // A coarse frame keeps the sharp frame's crop, because the shader was chosen for that crop.
    return level === SHARP ? sharp : { ...this.#frameFor(state, level), crop: sharp.crop };
  }

  #frameFor(state: PlanetState, { gasResolution, pixelRatio: share }: QualityLevel): FrameState {
    const { settings, data, hasPoster, width, height, pixelRatio } = state;
    const box = { width: Math.ceil(width * share), height: Math.ceil(height * share), pixelRatio: pixelRatio * share };
    const viewport = viewportOf(settings, this.#host.rig.camera, box);
    const mapDensity = Math.min(state.mapDensity / share, 1);
    return frameStateOf(settings, this.gpu.renderer, viewport, { data, hasPoster, mapDensity, gasResolution });
  }
}
