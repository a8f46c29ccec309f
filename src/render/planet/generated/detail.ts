import type { Pose } from '../../../geo/pose.ts';
import { messageOf, problem, warnOnce } from '../../../core/problems.ts';
import { cloudLongitudeOf, type FrameState } from '../frame-state.ts';
import type { MapResource } from '../maps/map-resource.ts';
import { aim, covers, regionAround, type Crop, type Region } from './region.ts';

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
 * A finer copy of a generated map, for the ground in view. It is baked again as the view moves on, and meanwhile
 * the last copy shows, with the coarse map around it.
 */
export class DetailMap<T> {
  value: { map: T; region: Region } | null = null;
  /** Whether the picture is unfinished. A bake that only keeps ahead of the spin does not count. */
  isPending = false;
  readonly #coarse: MapResource<T>;
  readonly #onArrived: () => void;
  readonly #isClouds: boolean;
  #held: Bake | undefined;
  #inFlight: Bake | undefined;
  #refused: string | undefined;

  constructor(coarse: MapResource<T>, of: 'ground' | 'clouds', onArrived: () => void) {
    this.#coarse = coarse;
    this.#isClouds = of === 'clouds';
    this.#onArrived = onArrived;
  }

  /** Whether `update()` would start a bake. */
  isDue(frame: FrameState): boolean {
    const { crop, mapRadius } = frame;
    const request = this.#coarse.held;
    if (!crop || !request?.bakeDetail || request.identity === this.#refused) return false;
    if (this.#inFlight || this.#coarse.pending) return false;
    const held = this.#held;
    if (held?.texel !== texelFor(mapRadius)) return true;
    // At rest the map is aimed exactly, so that the same values always give the same picture.
    if (this.#isAtRest(frame)) return held.target !== this.#targetOf(frame);
    return !covers(held.region, crop, this.#poseOf(frame), SPARE * marginOf(crop));
  }

  update(frame: FrameState): void {
    const request = this.#coarse.held;
    const identity = frame.crop && request?.bakeDetail ? request.identity : undefined;
    if (this.#held?.identity !== identity) this.#hold(undefined, null);
    if (this.#inFlight?.identity !== identity || this.#coarse.pending) this.#abort();
    if (this.isDue(frame)) void this.#bake(frame, frame.crop as Crop);
    const held = this.#held;
    const keepsAhead = held?.texel === texelFor(frame.mapRadius) && held.revision === frame.cameraRevision;
    this.isPending = this.#inFlight !== undefined && (this.#isAtRest(frame) || !keepsAhead);
  }

  /** Its shader may have failed to download. */
  retry(): void {
    this.#refused = undefined;
  }

  dispose(): void {
    this.#abort();
    this.#hold(undefined, null);
  }

  /** Whether its ground will stay where it is on screen. */
  #isAtRest({ values, isSteered }: FrameState): boolean {
    return !isSteered && (values.paused || (values.spin === 0 && !(this.#isClouds && values.cloudSpin !== 0)));
  }

  #poseOf(frame: FrameState): Pose {
    const { tilt, flattening, latitude, longitude } = frame.viewport;
    return { tilt, flattening, latitude, longitude: this.#isClouds ? cloudLongitudeOf(frame) : longitude };
  }

  #targetOf(frame: FrameState): string {
    return JSON.stringify([this.#poseOf(frame), frame.crop?.bounds, frame.crop?.toView]);
  }

  async #bake(frame: FrameState, crop: Crop): Promise<void> {
    const { identity = '', bakeDetail } = this.#coarse.held ?? {};
    const texel = texelFor(frame.mapRadius);
    const region = aim(regionAround(crop, marginOf(crop), texel), crop, this.#poseOf(frame));
    const life = new AbortController();
    const bake = { identity, region, texel, target: this.#targetOf(frame), revision: frame.cameraRevision, life };
    this.#inFlight = bake;
    try {
      const map = await bakeDetail?.(region, life.signal);
      if (life.signal.aborted || !map) return;
      this.#hold(bake, { map, region });
    } catch (cause) {
      if (life.signal.aborted) return;
      life.abort();
      this.#refused = identity;
      warnOnce(problem('coarse-surface', `<flat-planet> shows a coarser surface than it should: ${messageOf(cause)}`));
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
