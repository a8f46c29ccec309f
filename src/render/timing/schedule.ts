import type { PlanetState } from '../contract.ts';
import { FrameRateCap } from './frame-rate-cap.ts';

/**
 * - `dormant`: nobody needs the picture, so the planet loads and draws nothing.
 * - `preparing`: about to be visible, or awaited by a script. The planet loads, and draws changes.
 * - `still`: visible, but paused by the author or by the user's preference for reduced motion.
 * - `running`: visible, and the clock may run.
 */
export type Activity = 'dormant' | 'preparing' | 'still' | 'running';

/** What is being waited for: a script's `rendered()` call, the first frame, maps that are loading, or nothing. */
export type FrameDemand = 'awaited' | 'first-frame' | 'maps' | 'none';

/** What the schedule needs to know about a planet's picture. */
export interface Picture {
  readonly isReady: boolean;
  /** True if the last frame lacks a change to the settings or the camera. */
  readonly isOutdated: boolean;
  /** True if the clock animates the picture. */
  readonly moves: boolean;
  /** True if a live source or a camera animation changes the picture, even while the clock is stopped. */
  readonly isRestless: boolean;
  /** True if the last frame was drawn below full quality. */
  readonly isCoarse: boolean;
}

function activityOf({ settings: { values }, ...state }: PlanetState, demand: FrameDemand): Activity {
  if (state.width === 0 || state.height === 0) return 'dormant';
  if (state.isPageHidden) return demand === 'awaited' ? 'preparing' : 'dormant';
  if (state.presence === 'on-screen' || values.offscreenFps > 0)
    return values.paused || state.reducesMotion ? 'still' : 'running';
  const isEager = values.loading === 'eager' && demand === 'first-frame';
  return demand === 'awaited' || state.presence === 'near' || isEager ? 'preparing' : 'dormant';
}

/** Decides when a planet's next frame is due, and how far its clock runs for that frame. */
export class Schedule {
  activity: Activity = 'dormant';
  /** The pixels that the planet will probably draw in each frame once it is visible. */
  expectedWorkload = 0;
  #pixels = 0;
  readonly #cap = new FrameRateCap();
  #demand: FrameDemand = 'none';

  update(state: PlanetState, demand: FrameDemand): void {
    const { maxFps, offscreenFps, paused, spin } = state.settings.values;
    this.activity = activityOf(state, demand);
    this.#demand = demand;
    this.#pixels = state.width * state.height;
    const isStill = paused || spin === 0 || state.reducesMotion || this.activity === 'dormant';
    this.expectedWorkload = isStill ? 0 : this.#pixels;
    this.#cap.capAt(state.presence === 'on-screen' ? maxFps : offscreenFps);
  }

  get #isSeen(): boolean {
    return this.activity === 'still' || this.activity === 'running';
  }

  #clockRuns(picture: Picture | undefined): boolean {
    return this.activity === 'running' && picture?.isReady === true && picture.moves;
  }

  /** True if the planet is being drawn continuously. */
  isLive(picture: Picture): boolean {
    return this.#clockRuns(picture) || (this.#isSeen && picture.isRestless);
  }

  /** The pixels that the planet draws in each frame. Until its picture is ready, this is a guess. */
  workload(picture: Picture | undefined): number {
    if (!picture?.isReady) return this.activity === 'running' ? this.expectedWorkload : 0;
    return this.isLive(picture) ? this.#pixels : 0;
  }

  /** When the next frame is due, on the clock of `performance.now()`; `Infinity` for never. */
  dueAt(picture: Picture | undefined): number {
    if (!this.#clockRuns(picture)) this.#cap.stand();
    if (!picture?.isReady || this.activity === 'dormant') return Infinity;
    // A frame that is being waited for ignores the frame rate cap.
    if (picture.isOutdated && this.#demand !== 'none') return 0;
    const wantsFrame = picture.isOutdated || this.isLive(picture) || (picture.isCoarse && this.#isSeen);
    return wantsFrame ? this.#cap.nextFrameAt : Infinity;
  }

  /** Records a frame, and returns the seconds that the clock has run since the previous one. */
  tick(now: number, picture: Picture): number {
    return this.#cap.tick(now, this.#clockRuns(picture));
  }
}
