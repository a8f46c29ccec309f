import { Globe } from '../globe/globe.ts';
import type { PlanetHost, PlanetState } from '../model/contract.ts';
import { hasMoons } from '../model/design.ts';
import type { PlanetError } from '../model/failure.ts';
import { RADIANS_PER_DEGREE } from '../model/math.ts';
import { MAP_NAMES, type Values } from '../model/parameters.ts';
import { View, type Box } from '../model/view.ts';
import { canStandIn, type Layers } from '../shader/layers.ts';
import { momentOf, type Moment } from '../surface/ground.ts';
import { PlanetMaps, type MapsListener } from '../surface/planet-maps.ts';
import { disposedWith } from '../surface/shared.ts';
import { Slot, type MapRequest } from '../surface/slot.ts';
import { SHARP, type QualityLevel } from './adaptive-quality.ts';
import { DataDrawing } from './data-drawing.ts';
import type { Moons } from './moons.ts';
import type { FramedMesh, Screen, ScreenClient } from './presenter.ts';
import { redrawStep } from './redraw-step.ts';
import type { Picture } from './schedule.ts';
import type { Stage } from './stage.ts';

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
  a.design === b?.design &&
  a.width === b.width &&
  a.height === b.height &&
  a.mapDensity === b.mapDensity &&
  a.hasPoster === b.hasPoster;

/** One planet on one stage: its maps, mesh and canvas. It knows how to draw; `PlanetRenderer` decides when. */
export class Drawing implements Picture {
  readonly stage: Stage;
  readonly maps: PlanetMaps;
  /** Whether there is a surface and a shader for it. Until then the canvas keeps what it has. */
  isReady = false;
  readonly #host: PlanetHost;
  readonly #listener: DrawingListener;
  readonly #globe = new Globe();
  readonly #data: DataDrawing;
  /** Their code comes and fails as a map does. */
  readonly #moons: Slot<Moons>;
  readonly #moonsRequest: MapRequest<Moons>;
  readonly #client: ScreenClient;
  /** The planet and its data. */
  #meshes: FramedMesh[] = [];
  #screen: Screen | undefined;
  /** What the maps were asked for. It lags while the planet is far from the screen. */
  #prepared: { state: PlanetState; moment: Moment; zoom: number } | undefined;
  /** A map or a shader has arrived since. */
  #needsPrepare = false;
  #layers: Layers | undefined;
  #awaitedShader: Promise<void> | undefined;
  /** What the uniforms were written for; `undefined` when the next frame has to be drawn whatever has moved. */
  #adopted: { moment: Moment; level: QualityLevel } | undefined;
  readonly #shown = { preset: null as Values['preset'], revision: NaN, time: NaN, flowTime: NaN, arcTime: NaN };
  /** The way that the ground and the clouds have come, in redraw steps. A random start spreads a crowd's redraws. */
  readonly #travel = { steps: Math.random(), longitude: 0, cloudDrift: 0 };

  constructor(stage: Stage, host: PlanetHost, listener: DrawingListener) {
    this.stage = stage;
    const mapsListener = { ...listener, arrived: this.#onArrived, woke: listener.changed };
    this.maps = new PlanetMaps(mapsListener);
    this.#moons = new Slot(mapsListener);
    this.#moonsRequest = {
      identity: 'moons',
      size: 0,
      load: async (until) => disposedWith(until, new (await import('./moons.ts')).Moons(stage, mapsListener)),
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
    const values = this.#prepared?.moment.values;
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
    return !prepared || prepared.zoom !== this.#host.motion.zoom || this.maps.needsDetail(prepared.moment);
  }

  get #flows(): boolean {
    return this.maps.ground.value?.kind === 'gas' || this.#layers?.bands === true || this.#layers?.star === true;
  }

  get #hasArcs(): boolean {
    return Boolean(this.#prepared?.moment.layer?.features.arc.length);
  }

  /** Changes when any map or the data is another. */
  get identity(): string {
    return this.maps.identity + (this.#prepared?.moment.layer?.identity ?? '') + (this.#moons.value?.identity ?? '');
  }

  get #hasClouds(): boolean {
    return this.maps.layers.cloudMap.value !== null;
  }

  isPreparedFor(state: PlanetState): boolean {
    return !this.#needsPrepare && looksAlike(state, this.#prepared?.state) && !this.isViewStale;
  }

  hasFilesOf({ design: { source, values } }: PlanetState): boolean {
    const prepared = this.#prepared?.moment;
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
    if (!this.isPreparedFor(state) || this.isLoading || state.design.isIncomplete) return undefined;
    const failure =
      maps.failure ??
      this.#moons.failure ??
      this.#moons.value?.failure ??
      this.#data.failure ??
      state.design.layer?.failure;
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
    const moment = this.#momentFor(state, state, SHARP);
    this.#prepared = { state, moment, zoom: moment.motion.zoom };
    this.#needsPrepare = false;
    this.#adopted = undefined;
    maps.want(moment, state.hasPoster);
    this.#data.prepare(moment, state.pixelRatio);
    this.#moons.want(hasMoons(moment) ? this.#moonsRequest : null);
    this.#moons.value?.prepare(moment);
    this.#meshes = [this.#globe, ...(this.#data.overlay?.meshes ?? [])];

    // Another preset appears all at once, and not as the old ground under the new air.
    const isNewPreset = moment.values.preset !== this.#shown.preset;
    const isWhole =
      maps.ground.value !== null &&
      !(maps.isImminent && isNewPreset) &&
      !moment.isIncomplete &&
      !(this.isLoading && this.#listener.isTakingOver()) &&
      !this.#data.lacksLand(moment);
    // While maps are on their way, the shader that they will need is compiled. A first picture waits for that one before
    // it asks for a shader with fewer layers: maps that come one by one would each start another.
    const expected = maps.layersFor(moment, true);
    const isCompiling = !this.#layers && maps.isPending && stage.materialFor(expected) instanceof Promise;
    const layers = isWhole && !isCompiling ? maps.layersFor(moment) : expected;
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
    const moment = level === this.#adopted?.level ? this.#adopted.moment : this.#adopt(screen, level);
    if (this.#globe.pose(moment, this.maps)) stats.surfaceFrames++;
    this.#data.overlay?.pose(moment);
    this.#globe.uniforms.shadowCount = 0;
    this.#client.meshes = this.#moons.value?.pose(moment, this.#globe, this.#meshes) ?? this.#meshes;
    stats.frames++;
    this.#shown.time = motion.time;
    this.#shown.preset = moment.values.preset;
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

  #momentFor({ design, mapDensity }: PlanetState, box: Box, { gasResolution, pixelRatio }: QualityLevel): Moment {
    const { motion } = this.#host;
    const view = new View().update(design, motion, box);
    const quality = { gasResolution, mapDensity: Math.min(mapDensity / pixelRatio, 1) };
    return momentOf(design, this.stage.renderer, motion, view, quality);
  }

  #adopt(screen: Screen, level: QualityLevel): Moment {
    const { state, moment: sharp } = this.#prepared as { state: PlanetState; moment: Moment };
    const width = (screen.width = Math.ceil(state.width * level.pixelRatio));
    const height = (screen.height = Math.ceil(state.height * level.pixelRatio));
    const box = { width, height, pixelRatio: state.pixelRatio * level.pixelRatio };
    // The shader was chosen for the sharp picture's crop, and a coarser picture shows the same ground.
    const moment = level === SHARP ? sharp : { ...this.#momentFor(state, box, level), crop: sharp.crop };
    this.#globe.adopt(moment, this.maps);
    this.#data.overlay?.adopt(moment, box.pixelRatio);
    this.#adopted = { moment, level };
    return moment;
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
