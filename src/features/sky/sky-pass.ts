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
import { hasAltitude, hasOwnSky } from '../../spec/settings.ts';
import { airOf, CLEAR, shareAir, transmittanceOf } from './air.ts';
import { starMaterialFor, StarMesh, type StarFile } from './stars.ts';
import { discMaterial, glareMaterial, SunMesh } from './sun.ts';

/** The share of their brightness that an author's `stars` keep in a camera's exposure for the day. */
const STARS_BY_DAY = 0.2;

/** The stars' brightness. Under a camera they show by default, as far as the exposure is one for the night. */
function starlightOf(frame: FrameState): number {
  const { given, values, viewport } = frame;
  if (given.stars !== undefined || !hasOwnSky(frame))
    return values.stars && values.stars * mix(STARS_BY_DAY, 1, exposureOf(frame).night);
  // This undoes the blend by which the exposure comes from that of an orthographic view.
  return Math.max(exposureOf(frame).night - (1 - viewport.perspective), 0);
}

/** Draws the stars, and the sun and glare of an orthographic view. */
export class SkyPass implements Pass {
  status = NOTHING_TO_SHOW;
  readonly #context: PassContext;
  readonly #planet: PlanetView;
  readonly #stars: Resource<StarMesh>;
  readonly #disc = new SunMesh(discMaterial());
  readonly #glare = new SunMesh(glareMaterial());
  #shownStars: StarMesh | undefined;
  #showsSun = false;
  /** Once a camera has needed the stars, they are kept for when it needs them again. */
  #wantsStars = false;

  constructor(context: PassContext, planet: PlanetView) {
    this.#context = context;
    this.#planet = planet;
    this.#stars = new Resource(context.listener);
  }

  update(frame: FrameState): void {
    this.#wantsStars = starlightOf(frame) > 0 || (this.#wantsStars && hasOwnSky(frame));
    const isPending = [this.#updateStars(frame), this.#updateSun(frame)].includes(false);
    this.status = {
      ...NOTHING_TO_SHOW,
      isPending,
      failure: this.#stars.failure,
      followsView: frame.viewport.perspective > 0 && !this.#wantsStars,
    };
  }

  isStale(frame: FrameState): boolean {
    return !this.#wantsStars && starlightOf(frame) > 0;
  }

  draw(frame: FrameState, meshes: FramedMesh[]): void {
    const hasSun = this.#showsSun && this.#disc.write(frame) && this.#glare.write(frame);
    if (hasSun) meshes.push(this.#disc);
    const starlight = starlightOf(frame);
    if (this.#shownStars && starlight > 0) {
      this.#shownStars.write(frame, starlight);
      shareAir(this.#shownStars.uniforms, airOf(this.#planet));
      meshes.push(this.#shownStars);
    }
    if (hasSun) meshes.push(this.#glare);
  }

  retry(): void {
    this.#stars.retry();
  }

  dispose(): void {
    this.#stars.want(undefined);
    this.#disc.dispose();
    this.#glare.dispose();
  }

  /** This and the next return false while they wait for a file or a shader. */
  #updateStars(frame: FrameState): boolean {
    const names = hasAltitude(frame) ? ['stars.json', 'stars-faint.json'] : ['stars.json'];
    const open = (until: AbortSignal) =>
      Promise.all(names.map((name) => openAsset(name, frame, until, (file: StarFile) => file)));
    this.#stars.want(
      this.#wantsStars
        ? {
            identity: `${frame.values.assets} ${names}`,
            load: async (until) => disposedWith(until, new StarMesh(await open(until))),
            describe: (cause) =>
              new PlanetError('map', causedBy(cause, '<flat-planet> could not load the stars from', 'stars')),
          }
        : undefined,
    );
    const { value: mesh, pending } = this.#stars;
    const material = starMaterialFor(frame.viewport.projection.isOblique ? transmittanceOf(this.#planet) : CLEAR);
    const isCompiled =
      !this.#wantsStars || !!materialFor(this.#context, material, () => Object.assign(new StarMesh(), { material }));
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
}
