import type { Pose } from '../../../geo/pose.ts';
import { messageOf, problem, warnOnce } from '../../../core/problems.ts';
import { cloudLongitudeOf, type FrameState } from '../frame-state.ts';
import type { MapResource } from '../maps/map-resource.ts';
import { aim, covers, patchAround, type Crop, type MapPatch } from './patch.ts';

/** The margin baked around the view, as a share of its shorter side. The planet turns through it between bakes. */
const MARGIN = 0.2;
/** The next bake starts when this share of the margin is left. */
const SPARE = 0.45;

/** The angle of a texel that is about one pixel wide, rounded to half octaves. */
const texelFor = (radius: number): number => 2 ** (-Math.ceil(2 * Math.log2(0.8 * radius)) / 2);
const marginOf = ({ bounds }: Crop): number => MARGIN * Math.min(bounds.z, bounds.w);

interface Bake {
  readonly identity: string;
  readonly patch: MapPatch;
  readonly texel: number;
  /** The pose and the crop that the bake was made for, serialised so that they can be compared. */
  readonly target: string;
  readonly lastMove: FrameState['lastMove'];
  readonly life: AbortController;
}

/**
 * A finer copy of a generated map, covering only the visible ground. It is baked again as the view moves. Meanwhile the
 * previous copy is shown, with the coarse map around it.
 */
export class DetailMap<T> {
  value: { map: T; patch: MapPatch } | null = null;
  /** True while the picture waits for a bake. A bake that only keeps ahead of the spin does not count. */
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

  /** True if `update()` would start a bake. */
  isDue(frame: FrameState): boolean {
    const { crop, mapRadius } = frame;
    const request = this.#coarse.held;
    if (!crop || !request?.bakeDetail || request.identity === this.#refused) return false;
    if (this.#inFlight || this.#coarse.pending) return false;
    const held = this.#held;
    if (held?.texel !== texelFor(mapRadius)) return true;
    // At rest the patch is centred exactly on the view, so that the same values always give the same picture.
    if (this.#isAtRest(frame)) return held.target !== this.#targetOf(frame);
    return !covers(held.patch, crop, this.#poseOf(frame), SPARE * marginOf(crop));
  }

  update(frame: FrameState): void {
    const request = this.#coarse.held;
    const identity = frame.crop && request?.bakeDetail ? request.identity : undefined;
    if (this.#held?.identity !== identity) this.#hold(undefined, null);
    if (this.#inFlight?.identity !== identity || this.#coarse.pending) this.#abort();
    if (this.isDue(frame)) void this.#bake(frame, frame.crop as Crop);
    const held = this.#held;
    const keepsAhead = held?.texel === texelFor(frame.mapRadius) && held.lastMove === frame.lastMove;
    this.isPending = this.#inFlight !== undefined && (this.#isAtRest(frame) || !keepsAhead);
  }

  /** Allows a failed bake to be tried again, since its code may only have failed to download. */
  retry(): void {
    this.#refused = undefined;
  }

  dispose(): void {
    this.#abort();
    this.#hold(undefined, null);
  }

  /** True if the ground or the clouds of this map will stay where they are on screen. */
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
    const patch = aim(patchAround(crop, marginOf(crop), texel), crop, this.#poseOf(frame));
    const life = new AbortController();
    const bake = { identity, patch, texel, target: this.#targetOf(frame), lastMove: frame.lastMove, life };
    this.#inFlight = bake;
    try {
      const map = await bakeDetail?.(patch, life.signal);
      if (life.signal.aborted || !map) return;
      this.#hold(bake, { map, patch });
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
