import { hasDriftingBands, hasMoons, hasPicture, isRockyWorld, isStar } from '../model/design.ts';
import type { PlanetError } from '../model/failure.ts';
import type { Source } from '../model/source.ts';
import { LAYER_MAP_NAMES, type LayerMapName, type Layers } from '../shader/layers.ts';
import { advise, adviseOnDate } from './advice.ts';
import { DetailMap } from './detail.ts';
import { followsView, type Ground, type Moment } from './ground.ts';
import type { SourceListener } from './live.ts';
import { requestsFor } from './map-table.ts';
import { generatedGroundRequest, pictureRequest } from './requests.ts';
import { RockPaint } from './rock-paint.ts';
import type { MapTexture } from './sampling.ts';
import { Slot, type SlotListener } from './slot.ts';

export interface MapsListener extends SlotListener, Omit<SourceListener, 'failed'> {
  /** The GPU will not build this planet's shader, or will not draw it. */
  refused(cause: unknown): void;
}

/** All the maps of one planet, on one renderer. */
export class PlanetMaps {
  readonly ground: Slot<Ground>;
  readonly layers = {} as Record<LayerMapName, Slot<MapTexture>>;
  readonly groundDetail: DetailMap<Ground>;
  readonly cloudDetail: DetailMap<MapTexture>;
  readonly paint = new RockPaint();
  readonly #slots: Slot<unknown>[];
  readonly #listener: MapsListener;
  #recovery: AbortController | undefined;

  constructor(listener: MapsListener) {
    this.#listener = listener;
    this.ground = new Slot(listener);
    for (const name of LAYER_MAP_NAMES) this.layers[name] = new Slot(listener);
    this.#slots = [this.ground, ...Object.values(this.layers)] as Slot<unknown>[];
    this.groundDetail = new DetailMap(this.ground, ({ longitude }) => longitude, listener.arrived);
    this.cloudDetail = new DetailMap(this.layers.cloudMap, ({ cloudLongitude }) => cloudLongitude, listener.arrived);
  }

  /** A failed picture leaves the last good one, else the poster if there is one, else the generated surface. */
  want(moment: Moment, hasPoster: boolean): void {
    const { ground } = this;
    const picture = pictureRequest(moment, this.#listener);
    const leavesPoster = picture !== null && hasPoster && ground.value === null;
    ground.want(picture, leavesPoster ? null : generatedGroundRequest(moment, this.#listener.refused));
    for (const name of LAYER_MAP_NAMES) this.layers[name].want(...requestsFor(name, moment));
    this.paint.want(moment.values.palette, ground.value);
    this.groundDetail.update(moment);
    this.cloudDetail.update(moment);
    if (ground.value && ground.holdsFile && !ground.isPending && !ground.failure) advise(moment, ground.value);
    adviseOnDate(moment);
    this.#awaitRecovery(moment.source);
  }

  /** Whether the view has moved on so far that `want()` should be called again. */
  needsDetail(moment: Moment): boolean {
    return this.groundDetail.isDue(moment) || this.cloudDetail.isDue(moment);
  }

  /** The layers that can be drawn now, or with `isExpected` those that can once all maps are there. */
  layersFor(moment: Moment, isExpected = false): Layers {
    const { values } = moment;
    const ground = this.ground.value;
    const has = (name: LayerMapName) =>
      isExpected ? this.layers[name].identity !== '' : this.layers[name].value !== null;
    const rock = isExpected ? isRockyWorld(moment) : ground?.kind === 'rocky';
    const isGenerated =
      !(isExpected ? hasPicture(moment) : this.ground.holdsFile) || (values.clouds > 0 && !values.cloudMap);
    return {
      ...(Object.fromEntries(LAYER_MAP_NAMES.map((name) => [name, has(name)])) as Record<LayerMapName, boolean>),
      polar: values.polarSize > 0,
      terrain: rock || has('heightMap'),
      rock,
      star: isExpected ? isStar(moment) : ground?.kind === 'star',
      eclipses: hasMoons(moment) || moment.isMoon === true,
      bands: hasDriftingBands(moment),
      seas: isExpected ? rock && (values.seaLevel > 0 || values.glow > 0) : ground?.seas !== undefined,
      // Where a visitor may zoom it is there from the start, so that no zoom waits for a shader.
      detail:
        isGenerated && !isStar(moment) && followsView(moment) && (moment.crop !== null || values.controls === 'zoom'),
    };
  }

  /** Asks again for the maps that failed. */
  readonly retry = (): void => {
    if (!this.failure) return;
    for (const slot of this.#slots) slot.retry();
    this.#listener.arrived();
  };

  /** A connection may come back, and a source may get its picture late. */
  #awaitRecovery(source: Source | null): void {
    this.#recovery?.abort();
    if (!this.failure) return;
    const { signal } = (this.#recovery = new AbortController());
    addEventListener('online', this.retry, { signal });
    if (source && 'addEventListener' in source)
      for (const type of ['load', 'loadeddata']) source.addEventListener(type, this.retry, { signal });
  }

  get isPending(): boolean {
    return this.#slots.some((slot) => slot.isPending) || this.groundDetail.isPending || this.cloudDetail.isPending;
  }

  /** Whether maps are on their way that are quick enough to wait for. */
  get isImminent(): boolean {
    return this.#slots.some((slot) => slot.isImminent);
  }

  get failure(): PlanetError | null {
    return this.#slots.find((slot) => slot.failure)?.failure ?? null;
  }

  /** Changes when any map is another picture, and not when it is only another size. */
  get identity(): string {
    return [...this.#slots, this.paint].map(({ identity }) => identity).join('\n');
  }

  /** From 0 to 1, over the files that are requested. */
  get progress(): number {
    const fractions = this.#slots.flatMap((slot) => slot.progress ?? []);
    return fractions.length ? fractions.reduce((sum, fraction) => sum + fraction) / fractions.length : 1;
  }

  dispose(): void {
    this.#recovery?.abort();
    for (const slot of this.#slots) slot.want(null);
    this.paint.want([], null);
    this.groundDetail.dispose();
    this.cloudDetail.dispose();
  }
}
