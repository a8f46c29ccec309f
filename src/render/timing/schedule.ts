import type { PlanetState } from '../contract.ts';
import { FrameRateCap } from './frame-rate-cap.ts';

/**
 * - `dormant`: nobody needs its picture, so it loads and draws nothing.
 * - `preparing`: about to be seen, or awaited by a script. It loads, and draws changes.
 * - `still`: seen, and paused by its author or by the visitor's preference.
 * - `running`: seen, and its clock may run.
 */
export type Activity = 'dormant' | 'preparing' | 'still' | 'running';

/** What is being waited for: a script's `rendered()`, the first frame, maps that are on their way, or nothing. */
export type Demand = 'awaited' | 'first-frame' | 'maps' | 'none';

/** What the schedule needs to know about a planet's picture. */
export interface Picture {
  readonly isReady: boolean;
  /** It lacks a change that did not come from the clock. */
  readonly isOutdated: boolean;
  /** The clock changes it. */
  readonly moves: boolean;
  /** A live source or an animation changes it, whatever the clock does. */
  readonly isRestless: boolean;
  /** It was last drawn below full quality. */
  readonly isCoarse: boolean;
}

function activityOf({ settings: { values }, ...state }: PlanetState, demand: Demand): Activity {
  if (state.width === 0 || state.height === 0) return 'dormant';
  if (state.isPageHidden) return demand === 'awaited' ? 'preparing' : 'dormant';
  if (state.presence === 'on-screen' || values.offscreenFps > 0)
    return values.paused || state.reducesMotion ? 'still' : 'running';
  const isEager = values.loading === 'eager' && demand === 'first-frame';
  return demand === 'awaited' || state.presence === 'near' || isEager ? 'preparing' : 'dormant';
}

/** When a planet's next frame is due, and how far its clock runs for it. */
export class Schedule {
  activity: Activity = 'dormant';
  /** The pixels that the planet will probably draw in each frame once it is visible. */
  expectedWorkload = 0;
  #pixels = 0;
  readonly #cap = new FrameRateCap();
  #demand: Demand = 'none';

  update(state: PlanetState, demand: Demand): void {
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

  /** Whether one frame follows another. */
  isLive(picture: Picture): boolean {
    return this.#clockRuns(picture) || (this.#isSeen && picture.isRestless);
  }

  /** The pixels that the planet draws in each frame. Until its picture is ready, this is a guess. */
  workload(picture: Picture | undefined): number {
    if (!picture?.isReady) return this.activity === 'running' ? this.expectedWorkload : 0;
    return this.isLive(picture) ? this.#pixels : 0;
  }

  /** On the clock of `performance.now()`; `Infinity` for never. */
  dueAt(picture: Picture | undefined): number {
    if (!this.#clockRuns(picture)) this.#cap.stand();
    if (!picture?.isReady || this.activity === 'dormant') return Infinity;
    // A picture that is being waited for does not wait for the cap.
    if (picture.isOutdated && this.#demand !== 'none') return 0;
    const wantsFrame = picture.isOutdated || this.isLive(picture) || (picture.isCoarse && this.#isSeen);
    return wantsFrame ? this.#cap.nextFrameAt : Infinity;
  }

  /** Notes a frame, and gives the seconds that the clock has run since the last. */
  tick(now: number, picture: Picture): number {
    return this.#cap.tick(now, this.#clockRuns(picture));
  }
}
