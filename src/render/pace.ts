/** Gives up sharpness, a rung at a time, while frames run late, and tries to win it back when they no longer do. */

export interface Rung {
  /** The share of its resolution that flowing gas keeps. */
  readonly detail: number;
  /** The share of its pixel ratio that a moving planet keeps. */
  readonly pixelRatio: number;
}

export const SHARP: Rung = { detail: 1, pixelRatio: 1 };

/** Gas goes first: it costs most, and its softening shows least. */
const LADDER: readonly Rung[] = [
  SHARP,
  { detail: 0.7, pixelRatio: 1 },
  { detail: 0.5, pixelRatio: 1 },
  { detail: 0.5, pixelRatio: 0.75 },
  { detail: 0.6, pixelRatio: 0.5 },
];

/** Above the 33 ms of a phone that saves power, which no loss of sharpness would cure. */
const LATE_MS = 37;
const WINDOW_MS = 1000;
const MIN_FRAMES = 6;
const FIRST_PATIENCE_MS = 4000;
const MAX_PATIENCE_MS = 120_000;

export class Pace {
  #level = 0;
  #lastFrame = NaN;
  #frames = 0;
  #lateFrames = 0;
  #elapsed = 0;
  #smoothFor = 0;
  #patience = FIRST_PATIENCE_MS;
  #hasJustClimbed = false;

  get rung(): Rung {
    return LADDER[this.#level] ?? SHARP;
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
    this.#level = Math.min(this.#level + 1, LADDER.length - 1);
    this.#smoothFor = 0;
    this.#hasJustClimbed = false;
  }

  #recover(smoothFor: number): void {
    this.#hasJustClimbed = this.#level > 0 && smoothFor >= this.#patience;
    this.#smoothFor = this.#hasJustClimbed ? 0 : smoothFor;
    if (this.#hasJustClimbed) this.#level--;
  }
}

export const pace = new Pace();
