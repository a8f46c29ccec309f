import { memoizeLast } from '../../core/memoize.ts';

// Lowers the resolution one level at a time while frames run late, and raises it again when they are on time.

export interface QualityLevel {
  /** The share of full resolution at which a flowing gas surface is drawn. */
  readonly gasResolution: number;
  /** The share of the full pixel ratio at which a moving planet is drawn. */
  readonly pixelRatio: number;
}

export const SHARP: QualityLevel = { gasResolution: 1, pixelRatio: 1 };

/** Gas resolution drops first, because it costs the most and its loss is the least visible. */
const LEVELS: readonly QualityLevel[] = [
  SHARP,
  { gasResolution: 0.7, pixelRatio: 1 },
  { gasResolution: 0.5, pixelRatio: 1 },
  { gasResolution: 0.5, pixelRatio: 0.75 },
  { gasResolution: 0.6, pixelRatio: 0.5 },
];

/**
 * The highest pixel ratio for a moving planet. A ratio of 3 looks no better in motion, and costs over twice as much.
 */
const MAX_MOVING_RATIO = 2;

const levelsWithin = memoizeLast((share: number) =>
  share < 1 ? LEVELS.map((level) => ({ ...level, pixelRatio: level.pixelRatio * share })) : LEVELS,
);

/** Limits a level's pixel ratio to `MAX_MOVING_RATIO`. The same arguments give the same object. */
export const cappedLevel = (level: QualityLevel, screenRatio: number): QualityLevel =>
  levelsWithin(MAX_MOVING_RATIO / screenRatio)[LEVELS.indexOf(level)] ?? level;

/** A frame is late after this long. A phone in power-saving mode takes 33 ms, and no lower resolution would help it. */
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

  /**
   * Records a frame. Only the interval to a frame that was wanted immediately says anything about the device's speed.
   */
  record(now: number, wantsNextFrame: boolean): void {
    const interval = now - this.#lastFrame;
    this.#lastFrame = wantsNextFrame ? now : NaN;
    if (!(interval > 0)) return;
    this.#frames++;
    this.#elapsed += interval;
    if (interval > LATE_MS) this.#lateFrames++;
    if (this.#elapsed < WINDOW_MS || this.#frames < MIN_FRAMES) return;

    // Late frames are counted, not averaged, so that one long task on the page changes nothing.
    if (this.#lateFrames > this.#frames / 2) this.#descend();
    else this.#recover(this.#lateFrames > this.#frames / 10 ? 0 : this.#smoothFor + this.#elapsed);
    this.#frames = this.#lateFrames = this.#elapsed = 0;
  }

  #descend(): void {
    // If raising the quality failed at once, wait longer before the next try, so that the sharpness does not oscillate.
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
