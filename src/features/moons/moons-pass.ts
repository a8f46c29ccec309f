import { powerOfTwoAbove } from '../../core/math.ts';
import { globe } from '../../geo/globe.ts';
import { toBox, type Viewport } from '../../geo/viewport.ts';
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
import { shaderOf } from '../../shaders/projections.ts';
import type { Uniforms } from '../../shaders/uniforms.ts';
import { hasMoons } from '../../spec/settings.ts';
import { isBehind } from '../../model/moons.ts';
import { airOf, dimByGas } from '../sky/air.ts';
import { vantageOf, type Vantage } from '../sky/vantage.ts';
import { companionsOf, type Companion } from './companions.ts';
import { apparentRadiusOf, originToward, sightingOf, turnToward, type Sighting } from './sighting.ts';
import { turnedLighting } from './turned.ts';

/** The Earth's maps are loaded once it is within this many box heights of the box. */
const NEAR_BOX = 0.5;
/** The same for the horizon, in radii below it. */
const NEAR_HORIZON = 0.03;

interface Moon {
  readonly scene: Scene;
  companion: Companion;
  /** The radius in pixels that its maps are sized for. It is 0 for a moon that has not been needed yet. */
  mapRadius: number;
}

/** A moon in the frame that is being drawn. Its `lighting` is in the view space in which it faces the eye. */
interface Placed {
  readonly scene: Scene;
  readonly lighting: Lighting;
  readonly sighting: Sighting;
  /** Greater for a moon that is nearer to the eye. */
  readonly nearness: number;
}

function isNearBox({ x, y, major }: Sighting, vantage: Vantage): boolean {
  const { viewport } = vantage;
  const centre = toBox(viewport, { x, y });
  const margin = major * viewport.radius + NEAR_BOX * viewport.height;
  const isWithin = (at: number, side: number) => at > -margin && at < side + margin;
  const isInReach = isWithin(centre.x, viewport.width) && isWithin(centre.y, viewport.height);
  return isInReach && major > 0 && vantage.passageAt(x, y).height > -NEAR_HORIZON;
}

/** The radius in pixels that a moon's maps need. Under a camera it changes all the time, so it goes in steps. */
function mapRadiusOf({ companion, mapRadius }: Moon, frame: FrameState): number {
  if (!frame.viewport.convergence && !companion.isUnasked) return companion.settings.values.radius * frame.mapRadius;
  const [vantage, position] = [vantageOf(frame.viewport), companion.positionIn(frame)];
  const sighting = sightingOf(position, vantage);
  if (companion.isUnasked && !(sighting && isNearBox(sighting, vantage))) return mapRadius;
  return powerOfTwoAbove(Math.max(apparentRadiusOf(position, vantage) * frame.viewport.radius, 1));
}

/** Narrows a moon's disc across the line from the place looked at, to the ellipse that perspective makes of it. */
function squeeze({ stretch }: Uniforms, { x, y, major, minor }: Sighting): void {
  const [acrossX, acrossY] = [-y / Math.hypot(x, y), x / Math.hypot(x, y)];
  const added = major / minor - 1;
  const [moreX, moreY] = [
    added * (stretch.x * acrossX + stretch.z * acrossY),
    added * (stretch.y * acrossX + stretch.w * acrossY),
  ];
  const { x: a, y: b, z: c, w: d } = stretch;
  stretch.set(a + moreX * acrossX, b + moreY * acrossX, c + moreX * acrossY, d + moreY * acrossY);
}

/**
 * The moons of one planet. Each has a scene of its own, which is drawn on a quad in its parent's canvas. A moon is drawn
 * with parallel rays, from the direction in which the eye sees it, within its true outline.
 */
export class MoonsPass implements Pass {
  status = NOTHING_TO_SHOW;
  readonly #context: PassContext;
  readonly #planet: PlanetView;
  readonly #moons: Moon[] = [];
  /** From back to front. */
  #placed: Placed[] = [];

  constructor(context: PassContext, planet: PlanetView) {
    this.#context = context;
    this.#planet = planet;
  }

  update(parent: FrameState): void {
    const all = companionsOf(parent);
    const context = this.#context;
    const createScene = () => new Scene(new PlanetPass(context.listener, canvasOutput(context)));
    for (const { scene } of this.#moons.splice(all.length)) scene.dispose();
    all.forEach((companion, index) => {
      const moon = (this.#moons[index] ??= { scene: createScene(), companion, mapRadius: 0 });
      moon.companion = companion;
      moon.mapRadius = mapRadiusOf(moon, parent);
      if (moon.mapRadius) moon.scene.prepareWhole(companion.settings, parent.renderer, moon.mapRadius);
    });
    // The planet does not wait for its moons.
    this.status = {
      ...statusOfAll(this.#moons.filter(({ mapRadius }) => mapRadius).map(({ scene }) => scene.status)),
      isReady: true,
      followsView: parent.viewport.convergence > 0,
      runsOn: hasMoons(parent) ? ['time'] : [],
    };
  }

  isStale(frame: FrameState): boolean {
    return frame.viewport.convergence > 0 && this.#moons.some((moon) => mapRadiusOf(moon, frame) > moon.mapRadius);
  }

  /** Offers the planet the shadows of its moons. */
  offer(frame: FrameState, inputs: PlanetInputs): PlanetInputs {
    const { viewport } = frame;
    const vantage = vantageOf(viewport);
    const ready = this.#moons.filter(({ scene }) => scene.status.isReady);
    const positions = ready.map(({ companion }) => companion.positionIn(frame));
    const { planet, moons } = lightFamily(frame, positions, this.#planet.rings);
    this.#placed = moons
      .flatMap((own, index): Placed[] => {
        const { scene } = ready[index] as Moon;
        const sighting = sightingOf(own.body, vantage);
        if (!sighting?.major) return [];
        if (!viewport.projection.isOblique) return [{ scene, sighting, lighting: own, nearness: own.body.centre[2] }];
        const lighting = turnedLighting(own, turnToward(sighting).multiply(vantage.fromOverhead));
        const centre = vantage.inView(own.body.centre);
        return [
          { scene, sighting, lighting, nearness: viewport.convergence ? -vantage.toEye(centre).length() : centre.z },
        ];
      })
      .sort((a, b) => a.nearness - b.nearness);
    return { ...inputs, lighting: planet };
  }

  draw({ viewport, times, values }: FrameState, meshes: FramedMesh[]): void {
    const behind: FramedMesh[] = [];
    for (const { scene, lighting, sighting } of this.#placed) {
      const own: Viewport = (scene.setup as FrameState).viewport;
      const { width, height, radius, convergence } = viewport;
      const placement = { ...own, width, height, ...toBox(viewport, sighting), radius: sighting.major * radius };
      scene.drawInOrbit(lighting, times.time, placement);
      if (viewport.projection.isOblique) {
        const { uniforms } = scene.planet.mesh;
        shaderOf(globe).writePlanet(uniforms, { ...own, ...lighting.body });
        if (sighting.major > sighting.minor * 1.000_001) squeeze(uniforms, sighting);
        const air = convergence && lighting.body.centre[2] < 0 && airOf(this.#planet);
        if (air) dimByGas(uniforms.sunlight, originToward(sighting, vantageOf(viewport)), air);
      }
      // With no rings, a camera needs only the order of the centres, which puts a moon behind the air that the eye is in.
      const isHidden =
        convergence && !values.rings
          ? lighting.body.centre[2] < 0
          : isBehind(lighting.body, lighting.family[0], vantageOf(viewport).eye.y);
      (isHidden ? behind : meshes).push(...scene.meshes);
    }
    meshes.unshift(...behind);
  }

  retry(): void {
    for (const { scene } of this.#moons) scene.retry();
  }

  dispose(): void {
    for (const { scene } of this.#moons.splice(0)) scene.dispose();
  }
}
