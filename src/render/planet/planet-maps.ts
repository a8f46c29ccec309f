import { ShaderRejected, type PlanetError } from '../../core/errors.ts';
import type { MapTexture } from '../../gpu/sampling.ts';
import { controlsOf } from '../../spec/controls.ts';
import { OPTIONAL_MAP_NAMES, type OptionalMapName, type Variant } from '../../shaders/variant.ts';
import { assetNamed, isLateAsset } from '../../spec/assets.ts';
import {
  hasAirLayers,
  hasPhysicalAir,
  hasDriftingBands,
  hasMoons,
  hasPicture,
  isRockyWorld,
  isStar,
  plainPalette,
} from '../../spec/settings.ts';
import type { Source } from '../../spec/source.ts';
import { CloseMaps, warnOfCoarseSurface } from './close/close-maps.ts';
import { followsView, type FrameState } from './frame-state.ts';
import { cloudLayerShare, type CloudLayer } from './generated/cloud-layer-share.ts';
import { cloudLayerRequest } from './generated/cloud-layer-request.ts';
import { DetailMap } from './generated/detail.ts';
import { loadBakes } from './generated/generators.ts';
import { iceMapRequest } from './generated/ice-map.ts';
import { RockPaint } from './generated/rock-paint.ts';
import { isTiling, type Ground } from './ground.ts';
import type { SourceListener } from './live/source.ts';
import { advise, adviseOnDate } from './maps/advice.ts';
import { MapResource, type MapListener } from './maps/map-resource.ts';
import { requestsFor } from './maps/map-table.ts';
import { generatedGroundRequest, pictureRequest } from './maps/requests.ts';
import { reliefScaleOf } from './relief-scale.ts';

export interface MapsListener extends MapListener, Omit<SourceListener, 'failed'> {
  /** Called if the GPU refuses to compile or to draw this planet's shader. */
  refused(cause: unknown): void;
}

/** Under a close camera, clouds with height take the place of a detail map. */
const forCloudDetail = (frame: FrameState): FrameState =>
  frame.viewport.projection.isOblique && cloudLayerShare(frame) > 0 ? { ...frame, crop: null } : frame;

/** All the maps of one planet, on one renderer. */
export class PlanetMaps {
  readonly ground: MapResource<Ground>;
  readonly optional = {} as Record<OptionalMapName, MapResource<MapTexture>>;
  readonly groundDetail: DetailMap<Ground>;
  readonly cloudDetail: DetailMap<MapTexture>;
  readonly close: CloseMaps;
  /** The planet looks the same without this map, so no picture waits for it. */
  readonly ice: MapResource<MapTexture>;
  /** Clouds with height. The first picture has flat ones. */
  readonly cloudLayer: MapResource<CloudLayer>;
  readonly paint = new RockPaint();
  /** Set to false to delay the maps that a first picture can do without, such as the Earth's clouds. */
  wantsLateMaps = true;
  readonly #all: MapResource<unknown>[];
  readonly #listener: MapsListener;
  #recovery: AbortController | undefined;

  constructor(listener: MapsListener) {
    this.#listener = listener;
    this.ground = new MapResource(listener);
    for (const name of OPTIONAL_MAP_NAMES) this.optional[name] = new MapResource(listener);
    this.cloudLayer = new MapResource({
      ...listener,
      failed: (error, cause) =>
        cause instanceof ShaderRejected ? listener.failed(error, cause) : warnOfCoarseSurface(error),
    });
    this.#all = [this.ground, ...Object.values(this.optional)] as MapResource<unknown>[];
    this.ice = new MapResource(listener);
    this.close = new CloseMaps(listener.changed);
    this.groundDetail = new DetailMap(this.ground, 'ground', listener.changed);
    this.cloudDetail = new DetailMap(this.optional.cloudMap, 'clouds', listener.changed);
  }

  /**
   * Requests the maps for a frame. If the texture fails, the last good one stays, or else the poster or a generated
   * surface.
   */
  want(frame: FrameState): void {
    const { ground } = this;
    const picture = pictureRequest(frame, this.#listener);
    const leavesPoster = picture && frame.hasPoster && !ground.value;
    ground.wantMap(picture, leavesPoster ? undefined : generatedGroundRequest(frame, this.#listener.refused));
    for (const name of OPTIONAL_MAP_NAMES) {
      const [file, generated] = requestsFor(name, frame);
      const isLate = isLateAsset(frame.values[name]);
      // A preview of a late map would delay the picture, which is only worth it to replace another planet's map.
      const request = file && isLate && !this.optional[name].value ? { ...file, preview: undefined } : file;
      // Download the code for bakes in parallel with the file. The map's own request reports any failure.
      if (isLate && this.wantsLateMaps && !this.optional[name].identity) void Promise.allSettled([loadBakes()]);
      this.optional[name].wantMap(isLate && !this.wantsLateMaps ? undefined : request, generated);
    }
    this.paint.want(frame.values.palette, ground.value);
    const hasIce = ground.value?.kind === 'rocky' && !frame.values.polarTexture;
    this.ice.wantMap(undefined, hasIce ? iceMapRequest(frame) : undefined);
    this.close.update(frame, this.wantsLateMaps);
    this.groundDetail.update(frame);
    this.cloudLayer.wantMap(undefined, this.wantsLateMaps ? cloudLayerRequest(frame) : undefined);
    this.cloudDetail.update(forCloudDetail(frame));
    if (ground.value && ground.holdsFile && !ground.pending && !ground.failure) advise(frame, ground.value);
    adviseOnDate(frame);
    this.#awaitRecovery(frame.source);
  }

  /** True if the view has moved so far that `want()` should be called again. */
  needsDetail(frame: FrameState): boolean {
    return this.groundDetail.isDue(frame) || this.cloudDetail.isDue(forCloudDetail(frame)) || this.close.isStale(frame);
  }

  /** The shader variant for the maps that have arrived, or with `isExpected`, for all the maps that were requested. */
  variantFor(frame: FrameState, isExpected = false): Variant {
    const { values } = frame;
    const ground = this.ground.value;
    const has = (name: OptionalMapName) =>
      isExpected ? this.optional[name].identity !== '' : this.optional[name].value !== undefined;
    const rock = isExpected ? isRockyWorld(frame) : ground?.kind === 'rocky';
    const terrain = rock || has('heightMap');
    const isGenerated =
      !(isExpected ? hasPicture(frame) : this.ground.holdsFile) || (values.clouds > 0 && !values.cloudMap);
    // Whether an author's texture tiles depends on its shape, which is not yet known when the shader is compiled.
    const mayTile =
      hasPicture(frame) && values.mapping !== 'equirect' && (frame.source !== null || !assetNamed(values.texture));
    return {
      ...(Object.fromEntries(OPTIONAL_MAP_NAMES.map((name) => [name, has(name)])) as Record<OptionalMapName, boolean>),
      projection: frame.viewport.projection,
      close: this.close.shader,
      cloudLayer: has('cloudMap') && this.cloudLayer.value !== undefined,
      polar: values.polarSize > 0,
      terrain,
      rock,
      star: isExpected ? isStar(frame) : ground?.kind === 'star',
      eclipses: hasMoons(frame) || frame.isMoon === true,
      tiles: values.tiles !== null && !frame.isMoon,
      moon: frame.isMoon === true,
      horizon: reliefScaleOf(frame, frame.viewport).mode === 'shadows' && terrain,
      parallax: values.reliefMode === 'parallax' && terrain,
      plain: isExpected ? !hasPicture(frame) && plainPalette(frame) !== null : ground?.kind === 'plain',
      soft: values.shading === 'soft',
      physical: frame.viewport.projection.isGlobe && hasPhysicalAir(frame),
      layered: frame.viewport.projection.isGlobe && hasAirLayers(frame, frame.viewport.radius),
      lunar: values.shading === 'lunar',
      repeats:
        values.textureScale !== 1 || mayTile || (!isExpected && ground !== undefined && isTiling(ground, values)),
      bands: hasDriftingBands(frame),
      seas: isExpected ? rock && (values.seaLevel > 0 || values.glow > 0) : ground?.seas !== undefined,
      lava: isExpected ? rock && values.glow > 0 : ground?.seas === 'lava',
      heights: frame.exportedMap === 'height',
      normals: frame.exportedMap === 'normal',
      flattened: values.flattening > 0,
      // If the user can zoom, the shader supports detail maps from the start, so that a zoom never waits for a compile.
      detail: isGenerated && !isStar(frame) && followsView(frame) && (frame.crop !== null || controlsOf(values).zooms),
    };
  }

  /** Repeats the loads of the maps that failed. */
  readonly retry = (): void => {
    for (const map of [this.cloudDetail, this.cloudLayer, this.close, ...this.#all]) map.retry();
  };

  /** Retries a failed `source` when its image or video loads after all. */
  #awaitRecovery(source: Source | null): void {
    this.#recovery?.abort();
    if (!this.ground.failure || !source || !('addEventListener' in source)) return;
    const { signal } = (this.#recovery = new AbortController());
    for (const type of ['load', 'loadeddata']) source.addEventListener(type, this.retry, { signal });
  }

  get isPending(): boolean {
    return (
      [...this.#all, this.ice, this.cloudLayer].some((map) => map.pending) ||
      this.groundDetail.isPending ||
      this.cloudDetail.isPending ||
      this.close.isPending
    );
  }

  /** True if a bake or a preview is pending. Both are quick enough to wait for. */
  get isImminent(): boolean {
    return this.#all.some((map) => map.isImminent);
  }

  get failure(): PlanetError | undefined {
    return this.#all.find((map) => map.failure)?.failure;
  }

  /** Changes when any map becomes a different picture, but not when it only changes size. */
  get identity(): string {
    return [...this.#all, this.paint].map(({ identity }) => identity).join('\n');
  }

  /** The mean download progress of the requested files, from 0 to 1. */
  get progress(): number {
    const fractions = this.#all.flatMap((map) => map.progress ?? []);
    return fractions.length ? fractions.reduce((sum, fraction) => sum + fraction) / fractions.length : 1;
  }

  dispose(): void {
    this.#recovery?.abort();
    for (const map of [...this.#all, this.ice, this.cloudLayer]) map.wantMap();
    this.paint.want([], undefined);
    this.close.dispose();
    this.groundDetail.dispose();
    this.cloudDetail.dispose();
  }
}
