import { messageOf, warnOnce } from '../model/failure.ts';
import type { Motion } from '../model/motion.ts';
import type { Pose } from '../model/pose.ts';
import type { Moment } from './ground.ts';
import { aim, covers, regionAround, type Crop, type Region } from './region.ts';
import type { Slot } from './slot.ts';

/** The margin around the view, as a share of its shorter side. It is what the planet turns through between bakes. */
const MARGIN = 0.2;
/** The next bake starts when this share of the margin is left. */
const SPARE = 0.45;

/** About a texel to a pixel, in half octaves. */
const texelFor = (radius: number): number => 2 ** (-Math.ceil(2 * Math.log2(0.8 * radius)) / 2);
const marginOf = ({ bounds }: Crop): number => MARGIN * Math.min(bounds.z, bounds.w);

interface Bake {
  readonly identity: string;
  readonly region: Region;
  readonly texel: number;
  /** What it was aimed at. */
  readonly target: string;
  readonly revision: number;
  readonly life: AbortController;
}

/**
 * A finer copy of a slot's generated map, for the ground in view. It is baked again as the view moves on, and meanwhile
 * the last copy shows, with the slot's own map around it.
 */
export class DetailMap<T> {
  value: { map: T; region: Region } | null = null;
  /** Whether the picture is unfinished. A bake that only keeps ahead of the spin does not count. */
  isPending = false;
  readonly #slot: Slot<T>;
  readonly #onArrived: () => void;
  readonly #longitudeOf: (motion: Motion) => number;
  #held: Bake | undefined;
  #inFlight: Bake | undefined;
  #refused: string | undefined;

  constructor(slot: Slot<T>, longitudeOf: (motion: Motion) => number, onArrived: () => void) {
    this.#slot = slot;
    this.#longitudeOf = longitudeOf;
    this.#onArrived = onArrived;
  }

  /** Whether `update()` would start a bake. */
  isDue(moment: Moment): boolean {
    const { crop, mapRadius } = moment;
    const request = this.#slot.held;
    if (!crop || !request?.bakeDetail || request.identity === this.#refused) return false;
    if (this.#inFlight || this.#slot.isPending) return false;
    const held = this.#held;
    if (held?.texel !== texelFor(mapRadius)) return true;
    // At rest the map is aimed exactly, so that the same values always give the same picture.
    if (isAtRest(moment)) return held.target !== this.#targetOf(moment);
    return !covers(held.region, crop, this.#poseOf(moment), SPARE * marginOf(crop));
  }

  update(moment: Moment): void {
    const request = this.#slot.held;
    const identity = moment.crop && request?.bakeDetail ? request.identity : undefined;
    if (this.#held?.identity !== identity) this.#hold(undefined, null);
    if (this.#inFlight?.identity !== identity || this.#slot.isPending) this.#abort();
    if (this.isDue(moment)) void this.#bake(moment, moment.crop as Crop);
    const held = this.#held;
    const keepsAhead = held?.texel === texelFor(moment.mapRadius) && held.revision === moment.motion.revision;
    this.isPending = this.#inFlight !== undefined && (isAtRest(moment) || !keepsAhead);
  }

  dispose(): void {
    this.#abort();
    this.#hold(undefined, null);
  }

  #poseOf({ view, motion }: Moment): Pose {
    return {
      tilt: view.tilt,
      flattening: view.flattening,
      latitude: motion.latitude,
      longitude: this.#longitudeOf(motion),
    };
  }

  #targetOf(moment: Moment): string {
    return JSON.stringify([this.#poseOf(moment), moment.crop?.bounds, moment.crop?.toView]);
  }

  async #bake(moment: Moment, crop: Crop): Promise<void> {
    const { identity = '', bakeDetail } = this.#slot.held ?? {};
    const texel = texelFor(moment.mapRadius);
    const region = aim(regionAround(crop, marginOf(crop), texel), crop, this.#poseOf(moment));
    const life = new AbortController();
    const bake = { identity, region, texel, target: this.#targetOf(moment), revision: moment.motion.revision, life };
    this.#inFlight = bake;
    try {
      const map = await bakeDetail?.(region, life.signal);
      if (life.signal.aborted || !map) return;
      this.#hold(bake, { map, region });
    } catch (cause) {
      if (life.signal.aborted) return;
      life.abort();
      this.#refused = identity;
      warnOnce(`shows a coarser surface than it should: ${messageOf(cause)}`);
    }
    this.#inFlight = undefined;
    this.#onArrived();
  }

  #abort(): void {
    this.#inFlight?.life.abort();
    this.#inFlight = undefined;
    this.isPending = false;
  }

  #hold(bake: Bake | undefined, value: typeof this.value): void {
    this.#held?.life.abort();
    this.#held = bake;
    this.value = value;
  }
}

const isAtRest = ({ values, motion }: Moment): boolean => values.paused && !motion.isHeld && !motion.isGliding;
