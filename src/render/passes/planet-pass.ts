import type { Material, Renderer } from 'three/webgpu';
import type { Times } from '../../model/clock.ts';
import type { FramedMesh } from '../../gpu/presenter.ts';
import { missingChunk, withTimeout } from '../../io/code.ts';
import { Resource, type LoadRequest } from '../../io/resource.ts';
import { airShaderOf, lackingAirOf, loadAir, type AirKind } from '../../shaders/air/load-air.ts';
import { lacksExtras, loadExtras } from '../../shaders/disc/load-extras.ts';
import { canStandIn, variantKey, type Variant } from '../../shaders/variant.ts';
import type { Values } from '../../spec/parameters.ts';
import { hasPhysicalAir, isAtlas } from '../../spec/settings.ts';
import type { AirTable } from '../planet/air-table.ts';
import type { FrameState } from '../planet/frame-state.ts';
import type { GroundOverlay, PlanetInputs } from '../planet/inputs.ts';
import type { Rings } from '../planet/lighting.ts';
import { PlanetMaps, type MapsListener } from '../planet/planet-maps.ts';
import { PlanetMesh, UNSEEN } from '../planet/planet-mesh.ts';
import { ringsOf, writeOverlay } from '../planet/uniform-values.ts';
import { NOTHING_TO_SHOW, type Pass, type PassStatus } from './pass.ts';

/** Where a planet is drawn: on an element's canvas, or in a three.js scene. */
export interface PlanetOutput {
  /** Returns `undefined` while the shader is being compiled. */
  materialFor(variant: Variant): Material | undefined;
  /** True if the last picture stays on screen while no frame is drawn, so the planet can wait for its maps. */
  readonly keepsLastPicture: boolean;
}

/** Once its ground has arrived, a planet's first picture waits this long for its other maps. */
const OTHER_MAPS_MS = 150;

const EXTRAS: LoadRequest<unknown> = {
  identity: 'extras',
  load: () => withTimeout(loadExtras()),
  describe: (cause) => missingChunk('shader', cause, 'backend'),
};

const airRequest = (kind: AirKind): LoadRequest<unknown> => ({
  ...EXTRAS,
  identity: kind,
  load: () => withTimeout(loadAir(kind)),
});

const airTableRequest = (renderer: Renderer, isSoft: boolean): LoadRequest<AirTable> => ({
  describe: EXTRAS.describe,
  identity: `air table ${isSoft}`,
  load: async (until) => (await withTimeout(import('../planet/air-table.ts'))).openAirTable(renderer, isSoft, until),
});

/** Under a camera, physical air is read from a table. */
const readsAirTable = ({ layered, projection }: Variant): boolean => layered && projection.isOblique === true;

/** Draws one body: an element's planet, a moon, or a three.js `Planet`. It loads the maps and picks the shader. */
export class PlanetPass implements Pass {
  readonly mesh = new PlanetMesh();
  readonly maps: PlanetMaps;
  status: PassStatus = { ...NOTHING_TO_SHOW, isReady: false };
  rings: Rings | undefined;
  /** True if the last `draw()` also redrew the texture of a gas or live surface. */
  drewSurface = false;
  /** Set this to skip previews, and to show nothing until every map has arrived. */
  waitsForMaps = false;
  readonly #output: PlanetOutput;
  readonly #listener: MapsListener;
  readonly #extras: Resource<unknown>;
  readonly #air: Resource<unknown>;
  readonly #airTable: Resource<AirTable>;
  /** Ends the first picture's wait for the other maps. */
  #timer = 0;
  #hasWaited = false;
  /** The variant that the mesh's material was built for. */
  #variant: Variant | undefined;
  #shownPreset: Values['preset'] = null;
  #overlayMesh: PlanetMesh | undefined;

  constructor(listener: MapsListener, output: PlanetOutput) {
    this.#output = output;
    this.#listener = listener;
    this.#extras = new Resource(listener);
    this.#air = new Resource(listener);
    this.#airTable = new Resource(listener);
    this.maps = new PlanetMaps(listener);
    this.maps.wantsLateMaps = !output.keepsLastPicture;
  }

  /** True if no frame can be drawn until something more has loaded. */
  get isBlank(): boolean {
    return (
      !this.maps.ground.value ||
      [this.#extras, this.#air, this.#airTable].some(({ failure, pending }) => failure && !pending)
    );
  }

  get hasStarted(): boolean {
    return this.maps.wantsLateMaps;
  }

  update(frame: FrameState): void {
    const { maps } = this;
    maps.want(frame);
    const needsTable = frame.viewport.projection.isOblique && hasPhysicalAir(frame);
    this.#airTable.want(needsTable ? airTableRequest(frame.renderer, frame.values.shading === 'soft') : undefined);
    const { isReady, isCompiled } = this.#output.keepsLastPicture ? this.#showWhenWhole(frame) : this.#showNow(frame);
    const ground = maps.ground.value;
    if (ground) this.mesh.writeSettings(frame, maps);
    this.rings = ringsOf(frame.values, maps);
    this.status = {
      isReady,
      // With nothing to draw, there is no shader to wait for.
      isPending: maps.isPending || frame.isIncomplete || (!isCompiled && !this.isBlank),
      followsView: frame.crop !== null || maps.close.shader !== undefined,
      failure: maps.failure ?? this.#extras.failure ?? this.#air.failure ?? this.#airTable.failure,
      identity: maps.identity,
      runsOn: this.#timesOf(frame.values),
      grounds: ground ? [ground] : [],
    };
  }

  isStale(frame: FrameState): boolean {
    return this.maps.needsDetail(frame);
  }

  draw(frame: FrameState, meshes: FramedMesh[], inputs: PlanetInputs): void {
    // With `surface="atlas"` or `"dots"` the overlay comes from `drawOverLand()`.
    const own = inputs.overlay && isAtlas(frame) ? { ...inputs, overlay: undefined } : inputs;
    this.drewSurface = this.mesh.write(frame, this.maps, own);
    if (this.#variant && readsAirTable(this.#variant)) this.#airTable.value?.write(this.mesh.uniforms, frame);
    this.#shownPreset = frame.values.preset;
    meshes.push(this.mesh);
  }

  /**
   * With `surface="atlas"` the land is a mesh on top of the planet, and an overlay has to cover that too. So after all
   * passes have drawn, the planet is inserted a second time above the land, showing nothing but the overlay.
   */
  drawOverLand(frame: FrameState, meshes: FramedMesh[], overlay: GroundOverlay | undefined): void {
    if (!overlay || !isAtlas(frame) || !this.#variant?.tiles) return this.#dropOverlayMesh();
    const mesh = (this.#overlayMesh ??= Object.assign(new PlanetMesh(), {
      uniforms: Object.assign(Object.create(this.mesh.uniforms), { tilesOnly: 1 }),
    }));
    mesh.material = this.mesh.material;
    writeOverlay(mesh.uniforms, overlay);
    meshes.splice(meshes.findLastIndex((each) => each.isGround || each === this.mesh) + 1, 0, mesh);
  }

  retry(): void {
    this.maps.retry();
    this.#extras.retry();
    this.#air.retry();
    this.#airTable.retry();
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#dropOverlayMesh();
    this.mesh.dispose();
    this.maps.dispose();
    this.#extras.want(undefined);
    this.#air.want(undefined);
    this.#airTable.want(undefined);
  }

  #dropOverlayMesh(): void {
    this.#overlayMesh?.dispose();
    this.#overlayMesh = undefined;
  }

  /** Returns `undefined` while the shader's code is being downloaded or compiled. */
  #materialFor(variant: Variant): Material | undefined {
    const lacksCode = lacksExtras(variant);
    this.#extras.want(lacksCode ? EXTRAS : undefined);
    const lackingAir = lackingAirOf(variant);
    this.#air.want(lackingAir && airRequest(lackingAir));
    const material = lacksCode || lackingAir ? undefined : this.#output.materialFor(variant);
    return readsAirTable(variant) && (this.#airTable.pending || !this.#airTable.value) ? undefined : material;
  }

  /** Switches the mesh to a variant if its shader is compiled, and returns whether it is. */
  #use(variant: Variant): boolean {
    const material = this.#materialFor(variant);
    if (material) [this.mesh.material, this.mesh.air, this.#variant] = [material, airShaderOf(variant), variant];
    return material !== undefined;
  }

  /** Shows whichever maps have arrived. */
  #showNow(frame: FrameState) {
    const isReady = !frame.isIncomplete && !!this.maps.ground.value && this.#use(this.maps.variantFor(frame));
    if (!isReady) this.mesh.material = UNSEEN;
    return { isReady, isCompiled: true };
  }

  /** Holds the picture back until it is consistent, and compiles the shader in the meantime. */
  #showWhenWhole(frame: FrameState) {
    const { maps, waitsForMaps } = this;
    // A new preset appears all at once, and not as the old ground under the new atmosphere.
    const isNewPreset = frame.values.preset !== this.#shownPreset;
    const waits = frame.isIncomplete || (maps.isImminent && isNewPreset) || (maps.isPending && waitsForMaps);
    const isWhole = maps.ground.value !== undefined && !waits && !this.#awaitsOtherMaps(frame);
    // The first picture waits for the shader that all its maps will need. Otherwise each map that arrived would start
    // compiling another variant.
    const expected = maps.variantFor(frame, true);
    const isCompiling = !this.#variant && maps.isPending && !this.#materialFor(expected);
    const variant = isWhole && !isCompiling ? maps.variantFor(frame) : expected;
    const { material } = this.mesh;
    const isCompiled = this.#use(variant);
    // three keeps a uniform buffer for each material that a mesh has been drawn with, until the mesh is disposed of.
    if (this.mesh.material !== material) this.mesh.dispose();
    // While a new shader compiles, the planet keeps turning on the old one if that can draw it.
    const canDraw = isCompiled || (!isNewPreset && !!this.#variant && canStandIn(this.#variant, variant));

    if (!maps.wantsLateMaps && ((isWhole && canDraw) || waitsForMaps)) {
      maps.wantsLateMaps = true;
      maps.want(frame);
    }
    return { isReady: isWhole && canDraw && !(maps.isPending && waitsForMaps), isCompiled };
  }

  /** Maps that arrive one just after another make one first picture, with no shader for each step in between. */
  #awaitsOtherMaps(frame: FrameState): boolean {
    const { maps } = this;
    if (maps.wantsLateMaps || this.#hasWaited || !maps.isPending) return false;
    if (variantKey(maps.variantFor(frame)) === variantKey(maps.variantFor(frame, true))) return false;
    this.#timer ||= setTimeout(() => {
      this.#hasWaited = true;
      this.#listener.changed();
    }, OTHER_MAPS_MS);
    return true;
  }

  #timesOf({ flow, cloudSpin }: Values): (keyof Times)[] {
    const flows = this.maps.ground.value?.kind === 'gas' || this.#variant?.bands || this.#variant?.star;
    return [
      ...(flows && flow !== 0 ? ['flowTime' as const] : []),
      ...(this.maps.optional.cloudMap.value && cloudSpin !== 0 ? ['cloudDrift' as const] : []),
    ];
  }
}
