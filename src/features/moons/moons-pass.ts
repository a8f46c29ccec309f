import { viewportAround } from '../../geo/viewport-around.ts';
import type { Viewport } from '../../geo/viewport.ts';
import { MAX_CANVAS_SIDE } from '../../core/limits.ts';
import type { FramedMesh } from '../../gpu/presenter.ts';
import { canvasOutput } from '../../render/passes/material.ts';
import {
  NOTHING_TO_SHOW,
  statusOfAll,
  type Pass,
  type PassContext,
  type PlanetView,
} from '../../render/passes/pass.ts';
import { PlanetPass } from '../../render/passes/planet-pass.ts';
import { frameInOrbit, frameStateOf, type FrameState } from '../../render/planet/frame-state.ts';
import type { PlanetInputs } from '../../render/planet/inputs.ts';
import { lightFamily, type Lighting } from '../../render/planet/lighting.ts';
import { isBehind, moonsOf, type OrbitPosition } from '../../model/moons.ts';

interface Moon {
  readonly pass: PlanetPass;
  readonly frame: FrameState;
}

/** A moon's own viewport, moved to where the moon stands in its parent's box. */
function placeInParent(own: Viewport, { centre: [x, y], radius }: OrbitPosition, parent: Viewport): Viewport {
  const { width, height, radius: scale } = parent;
  return { ...own, width, height, x: parent.x + x * scale, y: parent.y - y * scale, radius: radius * scale };
}

/** The moons of one planet. Each is a planet like any other, on a quad of its own in its parent's canvas. */
export class MoonsPass implements Pass {
  status = NOTHING_TO_SHOW;
  readonly #context: PassContext;
  readonly #planet: PlanetView;
  readonly #moons: Moon[] = [];
  /** The moons of the frame that is being drawn, from back to front. */
  #placed: (Moon & { lighting: Lighting })[] = [];

  constructor(context: PassContext, planet: PlanetView) {
    this.#context = context;
    this.#planet = planet;
  }

  update(parent: FrameState): void {
    const all = moonsOf(parent);
    for (const { pass } of this.#moons.splice(all.length)) pass.dispose();
    all.forEach((settings, index) => {
      // A moon's maps cover its whole globe, even where the box cuts it off.
      const radius = Math.min(settings.values.radius * parent.mapRadius, MAX_CANVAS_SIDE / 2);
      const frame = frameStateOf(settings, parent.renderer, viewportAround(settings, settings.values, radius));
      const pass = this.#moons[index]?.pass ?? new PlanetPass(this.#context.listener, canvasOutput(this.#context));
      this.#moons[index] = { pass, frame };
      pass.update(frame);
    });
    // The planet does not wait for its moons.
    this.status = { ...statusOfAll(this.#moons.map(({ pass }) => pass.status)), isReady: true, runsOn: ['time'] };
  }

  /** Offers the planet the shadows of its moons. */
  offer(frame: FrameState, inputs: PlanetInputs): PlanetInputs {
    const ready = this.#moons.filter(({ pass }) => pass.status.isReady);
    const settings = ready.map((moon) => moon.frame);
    const { planet, moons } = lightFamily(frame, settings, this.#planet.rings);
    this.#placed = moons
      .map((lighting, index) => ({ ...(ready[index] as Moon), lighting }))
      .sort((a, b) => a.lighting.body.centre[2] - b.lighting.body.centre[2]);
    return { ...inputs, lighting: planet };
  }

  draw({ viewport, times }: FrameState, meshes: FramedMesh[]): void {
    const behind: FramedMesh[] = [];
    for (const { pass, frame, lighting } of this.#placed) {
      const { body } = lighting;
      const placement = placeInParent(frame.viewport, body, viewport);
      const list = isBehind(body, viewport) ? behind : meshes;
      pass.draw(frameInOrbit(frame, body, times.time), list, { lighting, placement });
    }
    meshes.unshift(...behind);
  }

  retry(): void {
    for (const { pass } of this.#moons) pass.retry();
  }

  dispose(): void {
    for (const { pass } of this.#moons.splice(0)) pass.dispose();
  }
}
