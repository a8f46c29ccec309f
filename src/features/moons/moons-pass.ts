import { viewportAround } from '../../geo/viewport-around.ts';
import type { Viewport } from '../../geo/viewport.ts';
import { MAX_CANVAS_SIDE } from '../../core/limits.ts';
import { clamp } from '../../core/math.ts';
import type { FramedMesh } from '../../gpu/presenter.ts';
import { frameInOrbit, writeRingShade, writeShadows } from '../../render/planet/eclipses.ts';
import { frameStateOf, type FrameState } from '../../render/planet/frame-state.ts';
import type { PlanetMesh } from '../../render/planet/planet-mesh.ts';
import { writeBox } from '../../shaders/camera-uniforms.ts';
import type { Uniforms } from '../../shaders/uniforms.ts';
import { isBehind, moonsOf, orbitPositionOf, primaryPosition, sunOf, type OrbitPosition } from '../../worlds/moons.ts';
import { NOTHING_TO_SHOW, statusOfAll, type Pass, type PassContext } from '../../render/passes/pass.ts';
import { PlanetPass } from '../../render/passes/planet-pass.ts';

interface Moon {
  readonly pass: PlanetPass;
  frame: FrameState;
}

/** Puts a moon's quad where it stands in its parent's box. */
function placeQuad(uniforms: Uniforms, { centre: [x, y], radius }: OrbitPosition, reach: number, box: Viewport): void {
  const inParent = { x: box.x + x * box.radius, y: box.y - y * box.radius, radius: radius * box.radius };
  writeBox(uniforms, { ...box, ...inParent });
  const pixel = (uniforms.pixel = 1 / inParent.radius);
  // Cut to the box, which on an atlas has other planets around it.
  const span = (offset: number, extent: number) => {
    const edge = (side: number) => clamp((side * (reach + pixel) - offset) / extent, -1, 1);
    return [(edge(1) + edge(-1)) / 2, (edge(1) - edge(-1)) / 2] as const;
  };
  const [across, down] = [span(uniforms.offset.x, uniforms.extent.x), span(uniforms.offset.y, uniforms.extent.y)];
  uniforms.part.set(across[0], down[0], across[1], down[1]);
}

/** The moons of one planet. Each is a planet like any other, on a quad of its own in its parent's canvas. */
export class MoonsPass implements Pass {
  status = NOTHING_TO_SHOW;
  readonly #context: PassContext;
  readonly #planet: PlanetMesh;
  readonly #moons: Moon[] = [];

  /** Moons cast their shadows on `planet`. */
  constructor(context: PassContext, planet: PlanetMesh) {
    this.#context = context;
    this.#planet = planet;
  }

  update(parent: FrameState): void {
    const all = moonsOf(parent);
    for (const { pass } of this.#moons.splice(all.length)) pass.dispose();
    all.forEach((settings, index) => {
      // Its maps are of the whole globe, wherever the box cuts it.
      const radius = Math.min(settings.values.radius * parent.mapRadius, MAX_CANVAS_SIDE / 2);
      const frame = frameStateOf(settings, parent.renderer, viewportAround(settings, settings.values, radius));
      const pass = this.#moons[index]?.pass ?? new PlanetPass(this.#context);
      this.#moons[index] = { pass, frame };
      pass.update(frame);
    });
    // The planet does not wait for its moons.
    this.status = { ...statusOfAll(this.#moons.map(({ pass }) => pass.status)), isReady: true, runsOn: ['time'] };
  }

  draw({ values, viewport, times: { time } }: FrameState, meshes: FramedMesh[]): void {
    const shown = this.#moons
      .filter(({ pass }) => pass.status.isReady)
      .map((moon) => ({ ...moon, position: orbitPositionOf(moon.frame, viewport, time) }))
      .sort((a, b) => a.position.centre[2] - b.position.centre[2]);
    const primary = primaryPosition(viewport);
    const family = [primary, ...shown.map(({ position }) => position)];
    const light = sunOf(values, viewport);
    writeShadows(this.#planet.uniforms, primary, family, light);

    const behind: FramedMesh[] = [];
    for (const { pass, frame, position } of shown) {
      pass.draw(frameInOrbit(frame, position, time), isBehind(position, viewport) ? behind : meshes);
      placeQuad(pass.mesh.uniforms, position, frame.viewport.reach, viewport);
      writeShadows(pass.mesh.uniforms, position, family, values.surface === 'star' ? null : light);
      writeRingShade(pass.mesh.uniforms, position, primary, values.rings && this.#planet.uniforms);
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
