import { disposedWith } from '../../core/abort.ts';
import { PlanetError } from '../../core/errors.ts';
import { mix } from '../../core/math.ts';
import { causedBy } from '../../core/problems.ts';
import { openAsset } from '../../io/open-asset.ts';
import type { FramedMesh } from '../../gpu/presenter.ts';
import { Resource } from '../../io/resource.ts';
import { exposureOf } from '../../render/planet/exposure.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import {
  materialFor,
  NOTHING_TO_SHOW,
  type Pass,
  type PassContext,
  type PlanetView,
} from '../../render/passes/pass.ts';
import { createAirUniforms, type AirUniforms } from '../../shaders/air/uniforms.ts';
import { hasAltitude, hasOwnSky } from '../../spec/settings.ts';
import { cameraSunMaterialFor, CameraSunMesh, nearnessOfSun } from './camera-sun.ts';
import { CLEAR } from './quad.ts';
import { starMaterialFor, StarMesh, type StarFile } from './stars.ts';
import { discMaterial, glareMaterial, SunMesh } from './sun.ts';

/** The share of their brightness that an author's `stars` keep in a camera's exposure for the day. */
const STARS_BY_DAY = 0.2;
/** The sun's shader is compiled once the sun is within this many box heights of showing. */
const SUN_MARGIN = 1;

const AIR_NAMES = Object.keys(createAirUniforms()) as (keyof AirUniforms)[];

/** The stars' brightness. Under a camera they show by default, as far as the exposure is one for the night. */
function starlightOf(frame: FrameState): number {
  const { given, values, viewport } = frame;
  if (given.stars !== undefined || !hasOwnSky(frame))
    return values.stars && values.stars * mix(STARS_BY_DAY, 1, exposureOf(frame).night);
  // This undoes the blend by which the exposure comes from that of an orthographic view.
  return Math.max(exposureOf(frame).night - (1 - viewport.perspective), 0);
}

/** The strength of a camera's sun, which shows by default. */
const sunlightOf = (frame: FrameState): number =>
  frame.viewport.perspective * (frame.given.glare ?? Number(hasOwnSky(frame)));

const needsCameraSun = (frame: FrameState): boolean => sunlightOf(frame) > 0 && nearnessOfSun(frame, SUN_MARGIN) > 0;

/** Draws the stars, and the sun with its glare. */
export class SkyPass implements Pass {
  status = NOTHING_TO_SHOW;
  readonly #context: PassContext;
  readonly #planet: PlanetView;
  readonly #stars: Resource<StarMesh>;
  readonly #disc = new SunMesh(discMaterial());
  readonly #glare = new SunMesh(glareMaterial());
  #cameraSun: CameraSunMesh | undefined;
  #shownStars: StarMesh | undefined;
  #showsSun = false;
  /** Once a camera has needed the stars or the sun, they are kept for when it needs them again. */
  readonly #wants = { stars: false, sun: false };

  constructor(context: PassContext, planet: PlanetView) {
    this.#context = context;
    this.#planet = planet;
    this.#stars = new Resource(context.listener);
  }

  update(frame: FrameState): void {
    const { viewport } = frame;
    const wants = this.#wants;
    wants.stars = starlightOf(frame) > 0 || (wants.stars && hasOwnSky(frame));
    wants.sun = needsCameraSun(frame) || (wants.sun && viewport.perspective > 0);
    const isPending = [this.#updateStars(frame), this.#updateSun(frame), this.#updateCameraSun()].includes(false);
    this.status = {
      ...NOTHING_TO_SHOW,
      isPending,
      failure: this.#stars.failure,
      followsView: viewport.perspective > 0,
    };
  }

  isStale(frame: FrameState): boolean {
    return (!this.#wants.stars && starlightOf(frame) > 0) || (!this.#wants.sun && needsCameraSun(frame));
  }

  draw(frame: FrameState, meshes: FramedMesh[]): void {
    const hasSun = this.#showsSun && this.#disc.write(frame) && this.#glare.write(frame);
    if (hasSun) meshes.push(this.#disc);
    const starlight = starlightOf(frame);
    if (this.#shownStars && starlight > 0) {
      this.#shownStars.write(frame, starlight);
      meshes.push(this.#withAir(this.#shownStars));
    }
    if (hasSun) meshes.push(this.#glare);
    const air = this.#transmittance === CLEAR ? undefined : this.#planet.mesh.uniforms;
    const strength = sunlightOf(frame) * exposureOf(frame).gain;
    if (strength > 0 && this.#cameraSun?.write(frame, strength, air)) meshes.push(this.#withAir(this.#cameraSun));
  }

  retry(): void {
    this.#stars.retry();
  }

  dispose(): void {
    this.#stars.want(undefined);
    this.#disc.dispose();
    this.#glare.dispose();
    this.#cameraSun?.dispose();
  }

  get #transmittance() {
    return this.#planet.mesh.air?.transmittanceAlong ?? CLEAR;
  }

  /** Gives a mesh the uniforms of the planet's air. */
  #withAir<T extends { uniforms: AirUniforms }>(mesh: T): T {
    for (const name of AIR_NAMES) Object.assign(mesh.uniforms, { [name]: this.#planet.mesh.uniforms[name] });
    return mesh;
  }

  /** This and the next two return false while they wait for a file or a shader. */
  #updateStars(frame: FrameState): boolean {
    const name = hasAltitude(frame) ? 'stars-deep.json' : 'stars.json';
    this.#stars.want(
      this.#wants.stars
        ? {
            identity: `${frame.values.assets} ${name}`,
            load: async (until) =>
              disposedWith(until, new StarMesh(await openAsset(name, frame, until, (file: StarFile) => file))),
            describe: (cause) =>
              new PlanetError('map', causedBy(cause, '<flat-planet> could not load the stars from', 'stars')),
          }
        : undefined,
    );
    const { value: mesh, pending } = this.#stars;
    const material = starMaterialFor(frame.viewport.projection.isOblique ? this.#transmittance : CLEAR);
    const isCompiled =
      !this.#wants.stars || !!materialFor(this.#context, material, () => Object.assign(new StarMesh(), { material }));
    if (mesh && isCompiled) mesh.material = material;
    // Stars that already show keep their shader while another compiles.
    if (isCompiled || mesh !== this.#shownStars) this.#shownStars = isCompiled ? mesh : undefined;
    return isCompiled && !pending;
  }

  #updateSun({ values, viewport }: FrameState): boolean {
    const isWanted = values.glare > 0 && viewport.perspective < 1;
    const waits =
      isWanted &&
      [discMaterial, glareMaterial]
        .map((material) => materialFor(this.#context, material, () => new SunMesh(material())))
        .includes(undefined);
    this.#showsSun = isWanted && !waits;
    return !waits;
  }

  #updateCameraSun(): boolean {
    const transmittance = this.#transmittance;
    const material =
      this.#wants.sun &&
      materialFor(this.#context, cameraSunMaterialFor(transmittance), () => new CameraSunMesh(transmittance));
    if (material !== this.#cameraSun?.material) {
      this.#cameraSun?.dispose();
      this.#cameraSun = material ? new CameraSunMesh(transmittance) : undefined;
    }
    return material !== undefined;
  }
}
