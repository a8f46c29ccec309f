import type { PlanetError } from '../core/errors.ts';
import { isSameShot, type Camera } from '../geo/camera.ts';
import type { GpuContext } from '../gpu/gpu-context.ts';
import type { CanvasClient, CanvasRoute } from '../gpu/canvas-route.ts';
import { codeRequest } from '../io/code.ts';
import { Resource } from '../io/resource.ts';
import { lacksShader, loadShader } from '../shaders/projections.ts';
import { NOTHING_TO_SHOW } from './passes/pass.ts';
import { LazyPass } from './passes/lazy-pass.ts';
import { canvasOutput } from './passes/material.ts';
import { PlanetPass } from './passes/planet-pass.ts';
import { currentFrame, frameStateOf, type FrameState } from './planet/frame-state.ts';
import type { MapsListener } from './planet/planet-maps.ts';
import { FILE_NAMES } from '../spec/parameters.ts';
import type { PlanetHost, PlanetState } from './contract.ts';
import { Scene } from './scene.ts';
import { SHARP, type QualityLevel } from './timing/adaptive-quality.ts';
import { afterSteps } from './timing/frame-loop.ts';
import type { Picture } from './timing/schedule.ts';
import { Travel } from './timing/travel.ts';

export interface SceneListener
  extends Omit<MapsListener, 'woke'>, Pick<CanvasClient, 'isLive' | 'onShown' | 'onFault'> {
  /** Something has changed, so the scene may need `prepareFor()` or a new frame. */
  changed(): void;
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
  a.isWithheld === b.isWithheld &&
  a.hasPoster === b.hasPoster;

/** An element's scene on one GPU. It queues frames for the element's canvas, and `PlanetRenderer` decides when. */
export class CanvasScene extends Scene implements Picture {
  readonly gpu: GpuContext;
  readonly #host: PlanetHost;
  readonly #listener: SceneListener;
  readonly #client: CanvasClient;
  #route: CanvasRoute | undefined;
  /** The state that the passes are prepared for. There is none from the end of a load until they are prepared again. */
  #state: PlanetState | undefined;
  /** The last frame. Cleared to force the next frame, even if nothing has moved. */
  #drawn: { frame: FrameState; level: QualityLevel; isFollowed: boolean } | undefined;
  /** The zoom and the angles, and the step of an unrolling, that the passes are prepared for. */
  #preparedView: readonly [camera?: Camera, unrolling?: unknown] = [];
  readonly #travel = new Travel();
  readonly #projectionCode: Resource<unknown>;

  constructor(gpu: GpuContext, host: PlanetHost, listener: SceneListener) {
    const changed = () => {
      this.#state = undefined;
      listener.changed();
    };
    const context = { gpu, listener: { ...listener, changed, woke: listener.changed } };
    const planet = new PlanetPass(context.listener, canvasOutput(context));
    const features = host.features.map((feature) => new LazyPass(context, feature, planet));
    super(planet, features);
    this.gpu = gpu;
    this.#projectionCode = new Resource(context.listener);
    this.#host = host;
    this.#listener = listener;
    this.#client = {
      ...listener,
      meshes: this.meshes,
      slot: host.slot,
      wantsContext: !host.slot.isOffscreen,
      onRefused: listener.refused,
      requestFrame: () => {
        this.#drawn = undefined;
        listener.changed();
      },
    };
  }

  get isReady(): boolean {
    return this.status.isReady;
  }

  get moves(): boolean {
    return Boolean(this.setup?.values.spin) || this.status.runsOn.length > 0;
  }

  get isOutdated(): boolean {
    return this.#drawn?.frame.lastMove !== this.#host.rig.lastMove;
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
    const frame = this.setup;
    const { camera, unrolling } = this.#host.rig;
    if (!frame || !isSameShot(camera, this.#preparedView[0]) || this.#preparedView[1] !== unrolling) return true;
    if (!this.status.followsView) return false;
    const current = this.#current(frame);
    return this.passes.some((pass) => pass.isStale?.(current));
  }

  isPreparedFor(state: PlanetState): boolean {
    return looksAlike(state, this.#state) && !this.isViewStale;
  }

  /** True if the scene was prepared for the same files as `state` names, and no feature is still loading. */
  hasFilesOf({ settings: { source, values }, data }: PlanetState): boolean {
    const prepared = this.setup;
    return (
      source === prepared?.source &&
      data === prepared.data &&
      this.features.every(({ status }) => !status.isPending) &&
      FILE_NAMES.every((name) => name === 'poster' || values[name] === prepared.values[name])
    );
  }

  /** The identity of the files on screen, or the error of one that failed. `undefined` until `state` is fully drawn. */
  outcomeFor(state: PlanetState, wasJustDrawn: boolean): string | PlanetError | undefined {
    const { isReady, isPending, failure, identity } = this.status;
    if (!this.isPreparedFor(state) || isPending) return undefined;
    const isDrawn = isReady && (wasJustDrawn || !this.isOutdated);
    return isDrawn || this.#projectionCode.failure || this.planet.isBlank ? (failure ?? identity) : undefined;
  }

  /** Repeats failed loads, and makes the next frame read a live source again. */
  override retry(): void {
    if (this.#isSourceStale) this.#drawn = undefined;
    this.#projectionCode.retry();
    super.retry();
  }

  /** Moves the picture from its own GPU canvas to a 2D canvas for good, and forces the next frame. */
  giveUpContext(): void {
    this.#client.wantsContext = false;
    this.#drawn = undefined;
  }

  /** Lets each pass start loading what `state` needs. */
  prepareFor(state: PlanetState): void {
    const keepsPicture = this.#listener.keepsPicture();
    this.#state = state;
    this.#drawn = undefined;
    this.planet.waitsForMaps = keepsPicture;
    this.#preparedView = [this.#host.rig.camera, this.#host.rig.unrolling];
    const frame = this.#current(this.#frameFor(state, SHARP));
    const { projection } = frame.viewport;
    const lacksCode = lacksShader(projection);
    this.#projectionCode.want(
      lacksCode ? codeRequest(projection.isGlobe ? 'altitude' : 'projection', () => loadShader(projection)) : undefined,
    );
    if (lacksCode) {
      const { pending, failure } = this.#projectionCode;
      this.setup = frame;
      this.status = { ...NOTHING_TO_SHOW, isReady: false, isPending: pending !== undefined, failure };
      return;
    }
    this.prepare(frame);
    if (state.isWithheld) this.status = { ...this.status, isReady: false, isPending: true };
    if (keepsPicture && this.status.isPending) this.status = { ...this.status, isReady: false };
  }

  /** Queues a frame for the canvas, unless it would look like the last one. */
  show(level: QualityLevel): void {
    const { rig, clock, stats } = this.#host;
    const { presenter } = this.gpu;
    const route = (this.#route ??= presenter.open(this.#client));
    const isFollowed = this.#host.isFollowed?.() ?? true;
    const drawn = this.#drawn;
    const last = level === drawn?.level && isFollowed === drawn.isFollowed ? drawn.frame : undefined;
    const onlyClockRan = last !== undefined && !this.isOutdated && !this.#isSourceStale;
    if (onlyClockRan && presenter.isBehind(route)) return;
    const hasMoved = this.#travel.hasVisiblyMoved(rig.camera, clock.times, this.status.runsOn, last?.viewport.radius);
    if (onlyClockRan && !hasMoved) return;

    const frame = this.#current(last ?? this.#setUpFor(level));
    route.width = frame.viewport.width;
    route.height = frame.viewport.height;
    this.draw(frame);
    this.#drawn = { frame, level, isFollowed };
    stats.frames++;
    if (this.planet.drewSurface) stats.surfaceFrames++;
    presenter.queue(route, onlyClockRan && !isFollowed);
    afterSteps(presenter.flush);
  }

  override dispose(): void {
    if (this.#route) this.gpu.presenter.close(this.#route);
    this.#projectionCode.want(undefined);
    super.dispose();
  }

  #current(frame: FrameState): FrameState {
    return currentFrame(frame, this.#host.rig, this.#host.clock);
  }

  #setUpFor(level: QualityLevel): FrameState {
    const sharp = this.setup as FrameState;
    // A coarse frame keeps the sharp frame's crop, because the shader was chosen for that crop.
    return level === SHARP ? sharp : { ...this.#frameFor(this.#state as PlanetState, level), crop: sharp.crop };
  }

  #frameFor(state: PlanetState, { gasResolution, pixelRatio: share }: QualityLevel): FrameState {
    const { settings, data, hasPoster, width, height, pixelRatio } = state;
    const box = { width: Math.ceil(width * share), height: Math.ceil(height * share), pixelRatio: pixelRatio * share };
    const viewport = this.#host.rig.viewportOf(settings, box);
    const mapDensity = Math.min(state.mapDensity / share, 1);
    return frameStateOf(settings, this.gpu.renderer, viewport, { data, hasPoster, mapDensity, gasResolution });
  }
}
