/** How early a capped frame may come and still count as on time. */
const EARLY_MS = 4;

/** Limits one planet's frame rate, and measures how far its clock runs between frames. */
export class FrameRateCap {
  /** The earliest time for the next frame, on the clock of `performance.now()`. */
  nextFrameAt = 0;
  #interval = 0;
  #lastTick = NaN;

  /** Use 0 for no cap. A new cap applies at once, without waiting for the old interval to pass. */
  capAt(framesPerSecond: number): void {
    const interval = framesPerSecond > 0 ? 1000 / framesPerSecond : 0;
    if (interval !== this.#interval) this.nextFrameAt = 0;
    this.#interval = interval;
  }

  /** Stops the clock. It does not catch up when it starts again. */
  stand(): void {
    this.#lastTick = NaN;
  }

  /** Records a frame, and returns the seconds that the clock has run since the previous one. */
  tick(now: number, clockRuns: boolean): number {
    const seconds = clockRuns && now > this.#lastTick ? (now - this.#lastTick) / 1000 : 0;
    this.#lastTick = clockRuns ? now : NaN;
    // The interval is counted from when the frame was due. Otherwise a cap of 30 on a 144 Hz screen would give 28.
    const isOnBeat = now - this.nextFrameAt < this.#interval;
    this.nextFrameAt = (isOnBeat ? Math.min(this.nextFrameAt, now + EARLY_MS) : now) + this.#interval;
    return seconds;
  }
}
