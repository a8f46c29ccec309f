import type { Viewport } from '../../geo/viewport.ts';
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
import type { FrameState } from '../../render/planet/frame-state.ts';
import type { PlanetInputs } from '../../render/planet/inputs.ts';
import { lightFamily } from '../../render/planet/family.ts';
import type { Lighting } from '../../render/planet/lighting.ts';
import { Scene } from '../../render/scene.ts';
import { isBehind, moonsOf, type OrbitPosition } from '../../model/moons.ts';

const setupOf = (moon: Scene) => moon.setup as FrameState;

/** A moon's own viewport, moved to where the moon stands in its parent's box. */
function placeInParent(own: Viewport, { centre: [x, y], radius }: OrbitPosition, parent: Viewport): Viewport {
  const { width, height, radius: scale } = parent;
  return { ...own, width, height, x: parent.x + x * scale, y: parent.y - y * scale, radius: radius * scale };
}

/** The moons of one planet. Each has a scene of its own, which is drawn on a quad in its parent's canvas. */
export class MoonsPass implements Pass {
  status = NOTHING_TO_SHOW;
  readonly #context: PassContext;
  readonly #planet: PlanetView;
  readonly #moons: Scene[] = [];
  /** The moons of the frame that is being drawn, from back to front. */
  #placed: { moon: Scene; lighting: Lighting }[] = [];

  constructor(context: PassContext, planet: PlanetView) {
    this.#context = context;
    this.#planet = planet;
  }

  update(parent: FrameState): void {
    const all = moonsOf(parent);
    const context = this.#context;
    for (const moon of this.#moons.splice(all.length)) moon.dispose();
    all.forEach((settings, index) => {
      const moon = (this.#moons[index] ??= new Scene(new PlanetPass(context.listener, canvasOutput(context))));
      moon.prepareWhole(settings, parent.renderer, settings.values.radius * parent.mapRadius);
    });
    // The planet does not wait for its moons.
    this.status = { ...statusOfAll(this.#moons.map((moon) => moon.status)), isReady: true, runsOn: ['time'] };
  }

  /** Offers the planet the shadows of its moons. */
  offer(frame: FrameState, inputs: PlanetInputs): PlanetInputs {
    const ready = this.#moons.filter((moon) => moon.status.isReady);
    const { planet, moons } = lightFamily(frame, ready.map(setupOf), this.#planet.rings);
    this.#placed = moons
      .map((lighting, index) => ({ moon: ready[index] as Scene, lighting }))
      .sort((a, b) => a.lighting.body.centre[2] - b.lighting.body.centre[2]);
    return { ...inputs, lighting: planet };
  }

  draw({ viewport, times }: FrameState, meshes: FramedMesh[]): void {
    const behind: FramedMesh[] = [];
    for (const { moon, lighting } of this.#placed) {
      moon.drawInOrbit(lighting, times.time, placeInParent(setupOf(moon).viewport, lighting.body, viewport));
      (isBehind(lighting.body, viewport) ? behind : meshes).push(...moon.meshes);
    }
    meshes.unshift(...behind);
  }

  retry(): void {
    for (const moon of this.#moons) moon.retry();
  }

  dispose(): void {
    for (const moon of this.#moons.splice(0)) moon.dispose();
  }
}
