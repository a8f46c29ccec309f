import { memoizeLast } from '../../core/memoize.ts';

/** Gives up sharpness, a level at a time, while frames run late, and tries to win it back when they no longer do. */

export interface QualityLevel {
  /** The share of its resolution that flowing gas keeps. */
  readonly gasResolution: number;
  /** The share of its pixel ratio that a moving planet keeps. */
  readonly pixelRatio: number;
}

export const SHARP: QualityLevel = { gasResolution: 1, pixelRatio: 1 };

/** Gas goes first: it costs most, and its softening shows least. */
const LEVELS: readonly QualityLevel[] = [
  SHARP,
  { gasResolution: 0.7, pixelRatio: 1 },
  { gasResolution: 0.5, pixelRatio: 1 },
  { gasResolution: 0.5, pixelRatio: 0.75 },
  { gasResolution: 0.6, pixelRatio: 0.5 },
];

/** In motion nobody sees more device pixels than this for each CSS pixel, and a ratio of 3 would cost over twice as much. */
const MAX_MOVING_RATIO = 2;

const levelsWithin = memoizeLast((share: number) =>
  share < 1 ? LEVELS.map((level) => ({ ...level, pixelRatio: level.pixelRatio * share })) : LEVELS,
);

/** A level for a planet that moves on a screen of this pixel ratio. It is the same object each time. */
export const cappedLevel = (level: QualityLevel, screenRatio: number): QualityLevel =>
  levelsWithin(MAX_MOVING_RATIO / screenRatio)[LEVELS.indexOf(level)] ?? level;

/** Above the 33 ms of a phone that saves power, which no loss of sharpness would cure. */
const LATE_MS = 37;
const WINDOW_MS = 1000;
const MIN_FRAMES = 6;
const FIRST_PATIENCE_MS = 4000;
const MAX_PATIENCE_MS = 120_000;

export class AdaptiveQuality {
  #index = 0;
  #lastFrame = NaN;
  #frames = 0;
  #lateFrames = 0;
  #elapsed = 0;
  #smoothFor = 0;
  #patience = FIRST_PATIENCE_MS;
  #hasJustClimbed = false;

  get level(): QualityLevel {
    return LEVELS[this.#index] ?? SHARP;
  }

  /** Notes a frame. Only the time to a frame that was wanted at once says anything about the device. */
  record(now: number, wantsNextFrame: boolean): void {
    const interval = now - this.#lastFrame;
    this.#lastFrame = wantsNextFrame ? now : NaN;
    if (!(interval > 0)) return;
    this.#frames++;
    this.#elapsed += interval;
    if (interval > LATE_MS) this.#lateFrames++;
    if (this.#elapsed < WINDOW_MS || this.#frames < MIN_FRAMES) return;

    // Frames are counted and not averaged, so that one long task of the page's own changes nothing.
    if (this.#lateFrames > this.#frames / 2) this.#descend();
    else this.#recover(this.#lateFrames > this.#frames / 10 ? 0 : this.#smoothFor + this.#elapsed);
    this.#frames = this.#lateFrames = this.#elapsed = 0;
  }

  #descend(): void {
    // A climb that failed at once is tried ever more rarely, so that sharpness does not pump.
    if (this.#hasJustClimbed) this.#patience = Math.min(this.#patience * 3, MAX_PATIENCE_MS);
    this.#index = Math.min(this.#index + 1, LEVELS.length - 1);
    this.#smoothFor = 0;
    this.#hasJustClimbed = false;
  }

  #recover(smoothFor: number): void {
    this.#hasJustClimbed = this.#index > 0 && smoothFor >= this.#patience;
    this.#smoothFor = this.#hasJustClimbed ? 0 : smoothFor;
    if (this.#hasJustClimbed) this.#index--;
  }
}

export const quality = new AdaptiveQuality();
