import { View, type Box } from '../camera/viewport.ts';
import type { PlanetError } from '../core/errors.ts';
import { RADIANS_PER_DEGREE } from '../core/math.ts';
import type { GpuContext } from '../gpu/gpu-context.ts';
import type { FramedMesh, Screen, ScreenClient } from '../gpu/presenter.ts';
import { disposedWith } from '../io/shared.ts';
import { DataDrawing } from '../layers/data-layer.ts';
import type { Moons } from '../layers/moons-layer.ts';
import { frameStateOf, type FrameState } from '../planet/ground.ts';
import { MapResource, type MapRequest } from '../planet/maps/map-resource.ts';
import { PlanetMaps, type MapsListener } from '../planet/planet-maps.ts';
import { PlanetMesh } from '../planet/planet-mesh.ts';
import { canStandIn, type Variant } from '../shaders/variant.ts';
import { MAP_NAMES, type Values } from '../spec/parameters.ts';
import { hasMoons } from '../spec/settings.ts';
import type { PlanetHost, PlanetState } from './contract.ts';
import { SHARP, type QualityLevel } from './timing/adaptive-quality.ts';
import { redrawStep } from './timing/redraw-step.ts';
import type { Picture } from './timing/schedule.ts';

export interface DrawingListener extends Pick<MapsListener, 'progressed' | 'failed' | 'refused'> {
  /** It may need `prepare()`, or a frame. */
  changed(): void;
  /** A frame is on the canvas. */
  shown(): void;
  isLive(): boolean;
  /** Whether the canvas has a finished picture from another stage, which a preview must not replace. */
  isTakingOver(): boolean;
}

export const looksAlike = (a: PlanetState, b: PlanetState | undefined): boolean =>
  a.settings === b?.settings &&
  a.width === b.width &&
  a.height === b.height &&
  a.mapDensity === b.mapDensity &&
  a.hasPoster === b.hasPoster;

/** One planet on one stage: its maps, mesh and canvas. It knows how to draw; `PlanetRenderer` decides when. */
export class Scene implements Picture {
  readonly stage: GpuContext;
  readonly maps: PlanetMaps;
  /** Whether there is a surface and a shader for it. Until then the canvas keeps what it has. */
  isReady = false;
  readonly #host: PlanetHost;
  readonly #listener: DrawingListener;
  readonly #globe = new PlanetMesh();
  readonly #data: DataDrawing;
  /** Their code comes and fails as a map does. */
  readonly #moons: MapResource<Moons>;
  readonly #moonsRequest: MapRequest<Moons>;
  readonly #client: ScreenClient;
  /** The planet and its data. */
  #meshes: FramedMesh[] = [];
  #screen: Screen | undefined;
  /** What the maps were asked for. It lags while the planet is far from the screen. */
  #prepared: { state: PlanetState; frame: FrameState; zoom: number } | undefined;
  /** A map or a shader has arrived since. */
  #needsPrepare = false;
  #layers: Variant | undefined;
  #awaitedShader: Promise<void> | undefined;
  /** What the uniforms were written for; `undefined` when the next frame has to be drawn whatever has moved. */
  #adopted: { frame: FrameState; level: QualityLevel } | undefined;
  readonly #shown = { preset: null as Values['preset'], revision: NaN, time: NaN, flowTime: NaN, arcTime: NaN };
  /** The way that the ground and the clouds have come, in redraw steps. A random start spreads a crowd's redraws. */
  readonly #travel = { steps: Math.random(), longitude: 0, cloudDrift: 0 };

  constructor(stage: GpuContext, host: PlanetHost, listener: DrawingListener) {
    this.stage = stage;
    const mapsListener = { ...listener, arrived: this.#onArrived, woke: listener.changed };
    this.maps = new PlanetMaps(mapsListener);
    this.#moons = new MapResource(mapsListener);
    this.#moonsRequest = {
      identity: 'moons',
      size: 0,
      load: async (until) =>
        disposedWith(until, new (await import('../layers/moons-layer.ts')).Moons(stage, mapsListener)),
    };
    this.#data = new DataDrawing(stage.presenter, { ...listener, arrived: this.#onArrived });
    this.#host = host;
    this.#listener = listener;
    this.#client = {
      meshes: [this.#globe],
      wantsContext: !host.isSnapshot,
      isLive: listener.isLive,
      takeCanvas: (canvas) => host.takeCanvas(canvas),
      onShown: listener.shown,
      onRefused: listener.refused,
      requestFrame: () => {
        this.#adopted = undefined;
        listener.changed();
      },
    };
  }

  get isLoading(): boolean {
    return (
      this.maps.isPending || this.#data.isPending || this.#moons.isPending || this.#moons.value?.isPending === true
    );
  }

  get moves(): boolean {
    const values = this.#prepared?.frame.values;
    if (!values) return false;
    if (this.#moons.value || (this.#hasArcs && values.arcFlow !== 0)) return true;
    return values.spin !== 0 || (this.#flows && values.flow !== 0) || (this.#hasClouds && values.cloudSpin !== 0);
  }

  get isOutdated(): boolean {
    return this.#adopted === undefined || this.#shown.revision !== this.#host.motion.revision;
  }

  get isRestless(): boolean {
    return this.#host.motion.isGliding || this.maps.ground.value?.isStale === true;
  }

  get isCoarse(): boolean {
    return this.#adopted?.level !== SHARP;
  }

  /** Whether the planet has zoomed or turned so far that it needs other maps. */
  get isViewStale(): boolean {
    const prepared = this.#prepared;
    return !prepared || prepared.zoom !== this.#host.motion.zoom || this.maps.needsDetail(prepared.frame);
  }

  get #flows(): boolean {
    return this.maps.ground.value?.kind === 'gas' || this.#layers?.bands === true || this.#layers?.star === true;
  }

  get #hasArcs(): boolean {
    return Boolean(this.#prepared?.frame.layer?.features.arc.length);
  }

  /** Changes when any map or the data is another. */
  get identity(): string {
    return this.maps.identity + (this.#prepared?.frame.layer?.identity ?? '') + (this.#moons.value?.identity ?? '');
  }

  get #hasClouds(): boolean {
    return this.maps.optional.cloudMap.value !== null;
  }

  isPreparedFor(state: PlanetState): boolean {
    return !this.#needsPrepare && looksAlike(state, this.#prepared?.state) && !this.isViewStale;
  }

  hasFilesOf({ settings: { source, values } }: PlanetState): boolean {
    const prepared = this.#prepared?.frame;
    return (
      source === prepared?.source &&
      values.data === prepared.values.data &&
      !this.#data.isPending &&
      MAP_NAMES.every((name) => values[name] === prepared.values[name])
    );
  }

  /** Once all that `state` asks for has been drawn, the identity of its maps or why one is missing. */
  outcomeFor(state: PlanetState, wasJustDrawn: boolean): string | PlanetError | undefined {
    const { maps } = this;
    if (!this.isPreparedFor(state) || this.isLoading || state.settings.isIncomplete) return undefined;
    const failure =
      maps.failure ??
      this.#moons.failure ??
      this.#moons.value?.failure ??
      this.#data.failure ??
      state.settings.layer?.failure;
    const isDrawn = this.isReady && !this.#awaitedShader && (wasJustDrawn || !this.isOutdated);
    return isDrawn || maps.ground.value === null ? (failure ?? this.identity) : undefined;
  }

  /** Asks again for maps that failed, and reads a live source again. */
  refresh(): void {
    if (this.maps.ground.value?.isStale) this.#adopted = undefined;
    this.maps.retry();
    this.#moons.value?.retry();
  }

  /** The next frame is drawn whether or not anything has moved, and it and all after it go by the sheet. */
  giveUpContext(): void {
    this.#client.wantsContext = false;
    this.#adopted = undefined;
  }

  /** Asks for the maps and the shader that `state` needs. */
  prepare(state: PlanetState): void {
    const { stage, maps } = this;
    const frame = this.#frameFor(state, state, SHARP);
    this.#prepared = { state, frame, zoom: frame.motion.zoom };
    this.#needsPrepare = false;
    this.#adopted = undefined;
    maps.want(frame, state.hasPoster);
    this.#data.prepare(frame, state.pixelRatio);
    this.#moons.want(hasMoons(frame) ? this.#moonsRequest : null);
    this.#moons.value?.prepare(frame);
    this.#meshes = [this.#globe, ...(this.#data.overlay?.meshes ?? [])];

    // Another preset appears all at once, and not as the old ground under the new air.
    const isNewPreset = frame.values.preset !== this.#shown.preset;
    const isWhole =
      maps.ground.value !== null &&
      !(maps.isImminent && isNewPreset) &&
      !frame.isIncomplete &&
      !(this.isLoading && this.#listener.isTakingOver()) &&
      !this.#data.lacksLand(frame);
    // While maps are on their way, the shader that they will need is compiled. A first picture waits for that one before
    // it asks for a shader with fewer layers: maps that come one by one would each start another.
    const expected = maps.variantFor(frame, true);
    const isCompiling = !this.#layers && maps.isPending && stage.materialFor(expected) instanceof Promise;
    const layers = isWhole && !isCompiling ? maps.variantFor(frame) : expected;
    const material = stage.materialFor(layers);
    if (material instanceof Promise) {
      void this.#awaitShader(material);
      // Meanwhile it keeps turning on the shader that it has.
      this.isReady = isWhole && !isNewPreset && this.#layers !== undefined && canStandIn(this.#layers, layers);
      return;
    }
    this.#awaitedShader = undefined;
    this.isReady = isWhole;
    this.#globe.material = material;
    this.#layers = layers;
  }

  /** Queues a frame, unless it would look like the last one. */
  draw(level: QualityLevel): void {
    const { motion, stats } = this.#host;
    if (!this.#hasVisiblyMoved() && level === this.#adopted?.level && !this.isOutdated) return;

    const screen = (this.#screen ??= this.stage.presenter.open(this.#client));
    const frame = level === this.#adopted?.level ? this.#adopted.frame : this.#adopt(screen, level);
    if (this.#globe.pose(frame, this.maps)) stats.surfaceFrames++;
    this.#data.overlay?.pose(frame);
    this.#globe.uniforms.shadowCount = 0;
    this.#client.meshes = this.#moons.value?.pose(frame, this.#globe, this.#meshes) ?? this.#meshes;
    stats.frames++;
    this.#shown.time = motion.time;
    this.#shown.preset = frame.values.preset;
    this.#shown.revision = motion.revision;
    this.#shown.flowTime = motion.flowTime;
    this.#shown.arcTime = motion.arcTime;
    this.stage.presenter.queue(screen);
  }

  dispose(): void {
    this.#awaitedShader = undefined;
    if (this.#screen) this.stage.presenter.close(this.#screen);
    this.#globe.dispose();
    this.maps.dispose();
    this.#data.dispose();
    this.#moons.want(null);
  }

  readonly #onArrived = (): void => {
    this.#needsPrepare = true;
    this.#listener.changed();
  };

  async #awaitShader(shader: Promise<void>): Promise<void> {
    if (shader === this.#awaitedShader) return;
    this.#awaitedShader = shader;
    const [outcome] = await Promise.allSettled([shader]);
    if (shader !== this.#awaitedShader) return;
    if (outcome.status === 'fulfilled') this.#onArrived();
    else this.#listener.refused(outcome.reason);
  }

  #frameFor({ settings, mapDensity }: PlanetState, box: Box, { gasResolution, pixelRatio }: QualityLevel): FrameState {
    const { motion } = this.#host;
    const view = new View().update(settings, motion, box);
    const quality = { gasResolution, mapDensity: Math.min(mapDensity / pixelRatio, 1) };
    return frameStateOf(settings, this.stage.renderer, motion, view, quality);
  }

  #adopt(screen: Screen, level: QualityLevel): FrameState {
    const { state, frame: sharp } = this.#prepared as { state: PlanetState; frame: FrameState };
    const width = (screen.width = Math.ceil(state.width * level.pixelRatio));
    const height = (screen.height = Math.ceil(state.height * level.pixelRatio));
    const box = { width, height, pixelRatio: state.pixelRatio * level.pixelRatio };
    // The shader was chosen for the sharp picture's crop, and a coarser picture shows the same ground.
    const frame = level === SHARP ? sharp : { ...this.#frameFor(state, box, level), crop: sharp.crop };
    this.#globe.adopt(frame, this.maps);
    this.#data.overlay?.adopt(frame, box.pixelRatio);
    this.#adopted = { frame, level };
    return frame;
  }

  #hasVisiblyMoved(): boolean {
    const { longitude, cloudDrift, time, flowTime, arcTime } = this.#host.motion;
    const travel = this.#travel;
    const degrees =
      Math.abs(longitude - travel.longitude) + (this.#hasClouds ? Math.abs(cloudDrift - travel.cloudDrift) : 0);
    const steps = travel.steps + redrawStep.count((degrees * RADIANS_PER_DEGREE) / this.#globe.uniforms.pixel);
    travel.longitude = longitude;
    travel.cloudDrift = cloudDrift;
    travel.steps = steps % 1;
    if (this.#moons.value && time !== this.#shown.time) return true;
    if (this.#hasArcs && arcTime !== this.#shown.arcTime) return true;
    return steps >= 1 || this.maps.ground.value?.isStale === true || (this.#flows && flowTime !== this.#shown.flowTime);
  }
}
