import type { PlanetError } from '../model/failure.ts';
import type { Source } from '../model/source.ts';
import { advise } from './advice.ts';
import type { Ground } from './ground.ts';
import type { SourceListener } from './live.ts';
import type { MapTexture } from './sampling.ts';
import { Slot, type SlotListener } from './slot.ts';
import {
  generatedCloudWish,
  generatedRingWish,
  generatedWish,
  heightWish,
  imageWish,
  pictureWish,
  polarWish,
  ringWish,
  type Needs,
} from './wishes.ts';

export interface MapsListener extends SlotListener, Omit<SourceListener, 'failed'> {
  /** The GPU will not build this planet's shader, or will not draw it. */
  refused(cause: unknown): void;
}

/** All the maps of one planet, on one renderer. */
export class PlanetMaps {
  readonly ground: Slot<Ground>;
  readonly polar: Slot<MapTexture>;
  readonly night: Slot<MapTexture>;
  readonly clouds: Slot<MapTexture>;
  readonly specular: Slot<MapTexture>;
  readonly normals: Slot<MapTexture>;
  readonly heights: Slot<MapTexture>;
  readonly rings: Slot<MapTexture>;
  readonly #slots: Slot<unknown>[] = [];
  readonly #listener: MapsListener;
  #recovery: AbortController | undefined;

  constructor(listener: MapsListener) {
    const slot = <T>() => {
      const made = new Slot<T>(listener);
      this.#slots.push(made);
      return made;
    };
    this.#listener = listener;
    this.ground = slot();
    this.polar = slot();
    this.night = slot();
    this.clouds = slot();
    this.specular = slot();
    this.normals = slot();
    this.heights = slot();
    this.rings = slot();
  }

  /** A failed picture leaves the last good one, else the poster if there is one, else the generated surface. */
  want(needs: Needs, hasPoster: boolean): void {
    const picture = pictureWish(needs, this.#listener);
    const leavesPoster = picture !== null && hasPoster && this.ground.value === null;
    this.ground.want(picture, leavesPoster ? null : generatedWish(needs, this.#listener.refused));
    this.polar.want(polarWish(needs));
    this.night.want(imageWish(needs, 'nightMap', 'color'));
    this.clouds.want(imageWish(needs, 'cloudMap', 'data'), generatedCloudWish(needs));
    this.specular.want(imageWish(needs, 'specularMap', 'data'));
    this.normals.want(imageWish(needs, 'normalMap', 'data'));
    this.heights.want(heightWish(needs));
    this.rings.want(ringWish(needs), generatedRingWish(needs));
    if (this.ground.value && this.ground.holdsFile && !this.ground.isPending && !this.ground.failure)
      advise(needs, this.ground.value);
    this.#awaitRecovery(needs.source);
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
    return this.#slots.some((slot) => slot.isPending);
  }

  get isBaking(): boolean {
    return this.#slots.some((slot) => slot.isBaking);
  }

  get failure(): PlanetError | null {
    return this.#slots.find((slot) => slot.failure)?.failure ?? null;
  }

  /** Changes when any map is another picture, and not when it is only another size. */
  get identity(): string {
    return this.#slots.map((slot) => slot.identity).join('\n');
  }

  /** From 0 to 1, over the files that are wished for. */
  get progress(): number {
    const fractions = this.#slots.flatMap((slot) => slot.progress ?? []);
    return fractions.length ? fractions.reduce((sum, fraction) => sum + fraction) / fractions.length : 1;
  }

  dispose(): void {
    this.#recovery?.abort();
    for (const slot of this.#slots) slot.want(null);
  }
}
