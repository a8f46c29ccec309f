import type { Material } from 'three/webgpu';
import type { Times } from '../../model/clock.ts';
import type { FramedMesh } from '../../gpu/presenter.ts';
import type { FrameState } from '../planet/frame-state.ts';
import { PlanetMaps } from '../planet/planet-maps.ts';
import { PlanetMesh } from '../planet/planet-mesh.ts';
import { canStandIn, keyOf, type Variant } from '../../shaders/variant.ts';
import type { Values } from '../../spec/parameters.ts';
import { materialFor, NOTHING_TO_SHOW, type Pass, type PassContext, type PassStatus } from './pass.ts';
import { pageMaterial } from './material.ts';

/** The planet itself: its maps, the variant of the shader that they need, and its quad. Each moon is one too. */
export class PlanetPass implements Pass {
  readonly mesh = new PlanetMesh();
  readonly maps: PlanetMaps;
  status: PassStatus = { ...NOTHING_TO_SHOW, isReady: false };
  /** Whether the last `draw()` also drew a gas or live surface to its texture. */
  drewSurface = false;
  /** While this is set it shows no preview, and nothing until all its maps have come. */
  waitsForMaps = false;
  readonly #context: PassContext;
  /** That of the mesh's material. */
  #variant: Variant | undefined;
  #shownPreset: Values['preset'] = null;

  constructor(context: PassContext) {
    this.#context = context;
    this.maps = new PlanetMaps(context.listener);
    this.maps.wantsLateMaps = false;
  }

  update(frame: FrameState): void {
    const { maps } = this;
    maps.want(frame);

    // Another preset appears all at once, and not as the old ground under the new air.
    const isNewPreset = frame.values.preset !== this.#shownPreset;
    const waits = frame.isIncomplete || (maps.isImminent && isNewPreset) || (maps.isPending && this.waitsForMaps);
    const isWhole = maps.ground.value !== undefined && !waits;
    // While maps are on their way, the shader that they will need is compiled. A first picture waits for that one before
    // it asks for a variant with fewer maps: maps that come one by one would each start another.
    const expected = maps.variantFor(frame, true);
    const isCompiling = !this.#variant && maps.isPending && !this.#materialFor(expected);
    const variant = isWhole && !isCompiling ? maps.variantFor(frame) : expected;
    const material = this.#materialFor(variant);
    if (material) [this.mesh.material, this.#variant] = [material, variant];
    // Meanwhile it keeps turning on the shader that it has.
    const canDraw = Boolean(material ?? (!isNewPreset && this.#variant && canStandIn(this.#variant, variant)));

    if (!maps.wantsLateMaps && ((isWhole && canDraw) || this.waitsForMaps)) {
      maps.wantsLateMaps = true;
      maps.want(frame);
    }

    this.status = {
      isReady: isWhole && canDraw && !(maps.isPending && this.waitsForMaps),
      // With no ground there is nothing to draw, and so no shader to wait for.
      isPending: maps.isPending || frame.isIncomplete || (!material && maps.ground.value !== undefined),
      failure: maps.failure,
      identity: maps.identity,
      runsOn: this.#timesOf(frame.values),
      grounds: maps.ground.value ? [maps.ground.value] : [],
    };
  }

  isStale(frame: FrameState): boolean {
    return this.maps.needsDetail(frame);
  }

  draw(frame: FrameState, meshes: FramedMesh[]): void {
    this.drewSurface = this.mesh.write(frame, this.maps);
    this.mesh.uniforms.shadowCount = 0;
    this.#shownPreset = frame.values.preset;
    meshes.push(this.mesh);
  }

  retry(): void {
    this.maps.retry();
  }

  dispose(): void {
    this.mesh.dispose();
    this.maps.dispose();
  }

  #materialFor(variant: Variant): Material | undefined {
    return materialFor(this.#context, keyOf(variant), () => new PlanetMesh(pageMaterial(variant)));
  }

  #timesOf({ flow, cloudSpin }: Values): (keyof Times)[] {
    const flows = this.maps.ground.value?.kind === 'gas' || this.#variant?.bands || this.#variant?.star;
    return [
      ...(flows && flow !== 0 ? ['flowTime' as const] : []),
      ...(this.maps.optional.cloudMap.value && cloudSpin !== 0 ? ['cloudDrift' as const] : []),
    ];
  }
}
