import { disposedWith } from '../../core/abort.ts';
import { PlanetError } from '../../core/errors.ts';
import { causedBy } from '../../core/problems.ts';
import { openAsset } from '../../io/open-asset.ts';
import type { FramedMesh } from '../../gpu/presenter.ts';
import { Resource } from '../../io/resource.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import { materialFor, NOTHING_TO_SHOW, type Pass, type PassContext } from '../../render/passes/pass.ts';
import { StarMesh, type StarFile } from './stars.ts';
import { discMaterial, glareMaterial, SunMesh } from './sun.ts';

/** Draws the stars, and the sun with its glare. */
export class SkyPass implements Pass {
  status = NOTHING_TO_SHOW;
  readonly #context: PassContext;
  readonly #stars: Resource<StarMesh>;
  readonly #disc = new SunMesh(discMaterial());
  readonly #glare = new SunMesh(glareMaterial());
  #shownStars: StarMesh | undefined;
  #showsSun = false;

  constructor(context: PassContext) {
    this.#context = context;
    this.#stars = new Resource(context.listener);
  }

  update(frame: FrameState): void {
    const { stars, glare, assets } = frame.values;
    this.#stars.want(
      stars
        ? {
            identity: `${assets}`,
            load: async (until) =>
              disposedWith(until, new StarMesh(await openAsset('stars.json', frame, until, (file: StarFile) => file))),
            describe: (cause) =>
              new PlanetError('map', causedBy(cause, '<flat-planet> could not load the stars from', 'stars')),
          }
        : undefined,
    );
    const waitsForStars = stars > 0 && !materialFor(this.#context, StarMesh, () => new StarMesh());
    const waitsForSun =
      glare > 0 &&
      [discMaterial, glareMaterial]
        .map((material) => materialFor(this.#context, material, () => new SunMesh(material())))
        .includes(undefined);
    this.#shownStars = waitsForStars ? undefined : this.#stars.value;
    this.#showsSun = glare > 0 && !waitsForSun;
    const { pending, failure } = this.#stars;
    this.status = { ...NOTHING_TO_SHOW, isPending: waitsForStars || waitsForSun || pending !== undefined, failure };
  }

  draw(frame: FrameState, meshes: FramedMesh[]): void {
    const hasSun = this.#showsSun && this.#disc.write(frame) && this.#glare.write(frame);
    if (hasSun) meshes.push(this.#disc);
    this.#shownStars?.write(frame);
    if (this.#shownStars) meshes.push(this.#shownStars);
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
}
