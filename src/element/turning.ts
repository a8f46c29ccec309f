import { smoothstep, wrapDegrees } from '../model/math.ts';
import type { Motion } from '../model/motion.ts';
import type { Place } from '../model/pose.ts';

/** Inertia falls to a third in this many seconds. */
const COAST_SECONDS = 0.45;
/** Degrees a second below which coasting ends. */
const STANDSTILL = 0.5;

/** Turns a planet over time. A new movement takes over from the one before. */
export class Turning {
  readonly #motion: Motion;
  readonly #onMove: () => void;
  #finish: (() => void) | undefined;

  constructor(motion: Motion, onMove: () => void) {
    this.#motion = motion;
    this.#onMove = onMove;
  }

  stop(): void {
    this.#finish?.();
    this.#motion.isHeld = false;
  }

  /** Stops it, and keeps the spin from moving it until the next movement. */
  hold(): void {
    this.stop();
    this.#motion.isHeld = true;
  }

  by(north: number, east: number): void {
    this.#motion.turnBy(north, east);
    this.#onMove();
  }

  /** Goes the short way round. */
  async to({ latitude, longitude }: Place, milliseconds: number): Promise<void> {
    const north = latitude - this.#motion.latitude;
    const east = wrapDegrees(longitude - this.#motion.longitude);
    this.hold();
    let done = 0;
    await this.#animate((elapsed) => {
      const share = milliseconds > 0 ? smoothstep(0, milliseconds, elapsed) : 1;
      this.by(north * (share - done), east * (share - done));
      done = share;
      return share < 1;
    });
  }

  /** Lets go at these speeds, in degrees a second. */
  coast(north: number, east: number): void {
    this.stop();
    let left = 1;
    void this.#animate((elapsed) => {
      const remaining = Math.exp(-elapsed / 1000 / COAST_SECONDS);
      const seconds = (left - remaining) * COAST_SECONDS;
      this.by(north * seconds, east * seconds);
      left = remaining;
      return Math.hypot(north, east) * remaining > STANDSTILL;
    });
  }

  /** Calls `step` now and for each frame, until it returns false or something else takes over. */
  #animate(step: (elapsed: number) => boolean): Promise<void> {
    return new Promise((resolve) => {
      const start = performance.now();
      let request = 0;
      let turns = this.#motion.turns;
      const frame = (now: number) => {
        // A script that sets the view takes over, too.
        if (turns !== this.#motion.turns || !step(Math.max(now - start, 0))) return this.stop();
        turns = this.#motion.turns;
        request = requestAnimationFrame(frame);
      };
      this.#finish = () => {
        cancelAnimationFrame(request);
        this.#finish = undefined;
        resolve();
      };
      frame(start);
    });
  }
}
