/** How early a capped frame may come and still keep the beat. */
const EARLY_MS = 4;

/** The timing of one planet's frames: how far its clock runs for each, and when a cap allows the next. */
export class FrameRateCap {
  /** On the clock of `performance.now()`. */
  nextFrameAt = 0;
  #interval = 0;
  #lastTick = NaN;

  /** 0 is no cap. A new cap does not wait out the old one. */
  capAt(framesPerSecond: number): void {
    const interval = framesPerSecond > 0 ? 1000 / framesPerSecond : 0;
    if (interval !== this.#interval) this.nextFrameAt = 0;
    this.#interval = interval;
  }

  /** A clock that stands does not catch up later. */
  stand(): void {
    this.#lastTick = NaN;
  }

  /** Notes a frame, and gives the seconds that the clock has run since the last. */
  tick(now: number, clockRuns: boolean): number {
    const seconds = clockRuns && now > this.#lastTick ? (now - this.#lastTick) / 1000 : 0;
    this.#lastTick = clockRuns ? now : NaN;
    // Counted from when the frame was due, or a cap of 30 on a 144 Hz screen would come out as 28.
    const isOnBeat = now - this.nextFrameAt < this.#interval;
    this.nextFrameAt = (isOnBeat ? Math.min(this.nextFrameAt, now + EARLY_MS) : now) + this.#interval;
    return seconds;
  }
}
