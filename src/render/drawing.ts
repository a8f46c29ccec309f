import type { PlanetHost, PlanetState } from '../model/contract.ts';
import { RADIANS_PER_DEGREE } from '../model/math.ts';
import type { Values } from '../model/parameters.ts';
import { reachOf } from '../model/pose.ts';
import type { Moment } from '../surface/ground.ts';
import { PlanetMaps, type MapsListener } from '../surface/planet-maps.ts';
import { Globe } from '../three/globe.ts';
import { expectedLayers, layersOf } from '../three/uniform-values.ts';
import { SHARP, type Rung } from './pace.ts';
import type { Screen, Subject } from './presenter.ts';
import { redrawStep } from './redraw-step.ts';
import type { Stage } from './stage.ts';

export interface DrawingListener extends MapsListener {
  shown(): void;
}

const radiusOf = ({ design }: PlanetState, width: number, height: number): number =>
  Math.min(width, height) / 2 / reachOf(design);

/** One planet on one stage: its maps, mesh and canvas. It knows how to draw; `PlanetRenderer` decides when. */
export class Drawing {
  readonly stage: Stage;
  readonly maps: PlanetMaps;
  readonly #host: PlanetHost;
  readonly #listener: DrawingListener;
  readonly #globe = new Globe();
  readonly #subject: Subject;
  #screen: Screen | undefined;
  #state: PlanetState | undefined;
  #moment: Moment | undefined;
  #isReady = false;
  #awaitedShader: Promise<void> | undefined;
  #shownPreset: Values['preset'] | undefined;
  #shownRung: Rung | undefined;
  #shownRevision = NaN;
  #shownFlowTime = NaN;
  #lastLongitude = 0;
  #lastCloudDrift = 0;
  /** In redraw steps. Its random start spreads a crowd's redraws over the frames. */
  #travel = Math.random();

  constructor(stage: Stage, host: PlanetHost, listener: DrawingListener) {
    this.stage = stage;
    this.maps = new PlanetMaps(listener);
    this.#host = host;
    this.#listener = listener;
    this.#subject = {
      globe: this.#globe,
      wantsContext: !host.isSnapshot,
      takeCanvas: () => host.takeCanvas(),
      onShown: listener.shown,
      onSpoilt: () => {
        this.#shownRung = undefined;
        listener.woke();
      },
      onRefused: listener.refused,
    };
  }

  /** Whether there is a surface and a compiled shader. Until then the canvas keeps what it has. */
  get isReady(): boolean {
    return this.#isReady;
  }

  /** Whether the clock changes the picture. */
  get moves(): boolean {
    const values = this.#state?.design.values;
    if (!values) return false;
    return (
      values.spin !== 0 ||
      (this.#flows && values.flow !== 0) ||
      (this.maps.clouds.value !== null && values.cloudSpin !== 0)
    );
  }

  /** Whether the canvas lacks a change that did not come from the clock. */
  get isOutdated(): boolean {
    return this.#shownRung === undefined || this.#shownRevision !== this.#host.motion.revision;
  }

  get isCoarse(): boolean {
    return this.#shownRung !== SHARP;
  }

  get #flows(): boolean {
    return this.maps.ground.value?.kind === 'gas';
  }

  /** The next frame is drawn whether or not anything has moved, and it and all after it go by the sheet. */
  giveUpContext(): void {
    this.#subject.wantsContext = false;
    this.#shownRung = undefined;
  }

  /** Asks for the maps and the shader that `state` needs. To be called again when either arrives. */
  prepare(state: PlanetState): void {
    const { stage, maps } = this;
    const { design, width, height } = state;
    const { values } = design;
    this.#state = state;
    this.#shownRung = undefined;
    maps.want({ ...design, renderer: stage.renderer, radius: radiusOf(state, width, height) }, state.hasPoster);

    // Another preset appears all at once, and not as the old ground under the new air.
    const isWhole = maps.ground.value !== null && !(maps.isBaking && values.preset !== this.#shownPreset);
    // While maps are on their way, the shader that they will need is compiled.
    const material = stage.materialFor(isWhole ? layersOf(values, maps) : expectedLayers(design));
    this.#isReady = isWhole && !(material instanceof Promise);
    if (material instanceof Promise) void this.#awaitShader(material);
    else this.#globe.material = material;
  }

  async #awaitShader(shader: Promise<void>): Promise<void> {
    if (shader === this.#awaitedShader) return;
    this.#awaitedShader = shader;
    const [outcome] = await Promise.allSettled([shader]);
    if (shader !== this.#awaitedShader) return;
    if (outcome.status === 'fulfilled') this.#listener.arrived();
    else this.#listener.refused(outcome.reason);
  }

  /** Queues a frame, unless it would look like the last one. */
  draw(rung: Rung): boolean {
    const { motion, stats } = this.#host;
    const state = this.#state as PlanetState;
    if (!this.#hasVisiblyMoved() && rung === this.#shownRung && !this.isOutdated) return false;

    this.#screen ??= this.stage.presenter.open(this.#subject);
    if (rung !== this.#shownRung || !this.#moment) this.#moment = this.#fit(state, this.#screen, rung);
    if (this.#globe.pose(this.#moment, this.maps)) stats.surfaceFrames++;
    this.stage.presenter.queue(this.#screen);
    stats.frames++;

    this.#shownPreset = state.design.values.preset;
    this.#shownRung = rung;
    this.#shownRevision = motion.revision;
    this.#shownFlowTime = motion.flowTime;
    return true;
  }

  #fit(state: PlanetState, screen: Screen, { pixelRatio, detail }: Rung) {
    screen.width = Math.ceil(state.width * pixelRatio);
    screen.height = Math.ceil(state.height * pixelRatio);
    const radius = radiusOf(state, screen.width, screen.height);
    const moment = { ...state.design, motion: this.#host.motion, radius, detail };
    this.#globe.uniforms.extent.set(screen.width / 2 / radius, screen.height / 2 / radius);
    this.#globe.adopt(moment, this.maps);
    return moment;
  }

  #hasVisiblyMoved(): boolean {
    const { longitude, cloudDrift, flowTime } = this.#host.motion;
    const degrees =
      Math.abs(longitude - this.#lastLongitude) +
      (this.maps.clouds.value ? Math.abs(cloudDrift - this.#lastCloudDrift) : 0);
    const travel = this.#travel + redrawStep.count((degrees * RADIANS_PER_DEGREE) / this.#globe.uniforms.pixel);
    this.#lastLongitude = longitude;
    this.#lastCloudDrift = cloudDrift;
    this.#travel = travel % 1;
    return travel >= 1 || this.maps.ground.value?.isStale === true || (this.#flows && flowTime !== this.#shownFlowTime);
  }

  dispose(): void {
    this.#awaitedShader = undefined;
    if (this.#screen) this.stage.presenter.close(this.#screen);
    this.#globe.dispose();
    this.maps.dispose();
  }
}
