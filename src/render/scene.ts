import type { Renderer } from 'three/webgpu';
import { MAX_CANVAS_SIDE } from '../core/limits.ts';
import type { Feature } from '../data/feature.ts';
import { viewportAround } from '../geo/viewport-around.ts';
import type { Probe, Viewport } from '../geo/viewport.ts';
import type { FramedMesh } from '../gpu/presenter.ts';
import { timesAfter } from '../model/clock.ts';
import type { PlanetSettings } from '../spec/settings.ts';
import type { LazyPass } from './passes/lazy-pass.ts';
import { statusOfAll, type Pass, type PassStatus } from './passes/pass.ts';
import type { PlanetPass } from './passes/planet-pass.ts';
import { frameStateOf, type FrameState } from './planet/frame-state.ts';
import type { PlanetInputs } from './planet/inputs.ts';
import type { Lighting } from './planet/lighting.ts';

/** The ordered passes of one body: an element's planet, a moon, or a three.js `Planet`. A scene has no canvas. */
export class Scene {
  readonly planet: PlanetPass;
  /** The meshes of the last `draw()`, from back to front. */
  readonly meshes: FramedMesh[] = [];
  /** The combined status of all passes. */
  status: PassStatus;
  /** The frame that the passes were last prepared for. Later frames differ from it only in the camera and the clock. */
  setup: FrameState | undefined;
  protected readonly features: readonly LazyPass[];
  /** The planet's pass, and then those of the features whose code has loaded. */
  protected passes: readonly Pass[] = [];

  constructor(planet: PlanetPass, features: readonly LazyPass[] = []) {
    this.planet = planet;
    this.features = features;
    this.status = planet.status;
  }

  /** Lets each pass start loading what a frame needs. */
  prepare(frame: FrameState): void {
    const all = [this.planet, ...this.features];
    this.setup = frame;
    for (const pass of all) pass.update(frame);
    this.passes = [this.planet, ...this.features.flatMap(({ loaded }) => loaded ?? [])];
    this.status = statusOfAll(all.map(({ status }) => status));
  }

  /** Prepares a body that has no box of its own. Its maps cover the whole globe, at a radius in pixels. */
  prepareWhole(settings: PlanetSettings, renderer: Renderer, radius: number): void {
    const viewport = viewportAround(settings, settings.values, Math.min(radius, MAX_CANVAS_SIDE / 2));
    this.prepare(frameStateOf(settings, renderer, viewport));
  }

  /** Fills `meshes` for a frame. First every pass offers its inputs to the planet, and then every pass draws. */
  draw(frame: FrameState, inputs: PlanetInputs = {}): void {
    const { meshes, passes } = this;
    for (const pass of passes) inputs = pass.offer?.(frame, inputs) ?? inputs;
    meshes.length = 0;
    for (const pass of passes) pass.draw?.(frame, meshes, inputs);
    this.planet.drawOverLand(frame, meshes, inputs.overlay);
  }

  /** Draws a moon as it stands in its orbit at its parent's `time`. */
  drawInOrbit(lighting: Lighting, time: number, placement: Viewport): void {
    const setup = this.setup as FrameState;
    const { tilt, latitude, longitude } = lighting.body;
    const viewport = { ...setup.viewport, tilt, latitude, longitude };
    this.draw({ ...setup, viewport, times: timesAfter(time, setup.values) }, { lighting, placement });
  }

  /** The topmost feature under a point in CSS pixels, and any others at the same place. */
  pick(point: Probe, viewport: Viewport): Feature[] | undefined {
    return this.passes.map((pass) => pass.pick?.(point, viewport)).findLast(Boolean);
  }

  /** Stops the downloads that only a visible planet needs. */
  rest(): void {
    for (const pass of this.passes) pass.rest?.();
  }

  /** Repeats the loads that have failed. */
  retry(): void {
    for (const pass of [this.planet, ...this.features]) pass.retry();
  }

  dispose(): void {
    for (const pass of [this.planet, ...this.features]) pass.dispose();
  }
}
