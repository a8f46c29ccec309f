import type { PlanetError } from '../core/errors.ts';
import type { FrameDemand } from './timing/schedule.ts';

interface Waiter {
  resolve(isShown: boolean): void;
  reject(cause: unknown): void;
}

/** Tracks whether a planet has finished loading, and holds the `rendered()` calls that wait for that. */
export class LoadState {
  /** `starting` until the first complete picture. After that, `loading` while a map is loading, or else `settled`. */
  phase: 'starting' | 'loading' | 'settled' = 'starting';
  /** The identity of the maps in the last complete picture. */
  shownMaps: string | undefined;
  #waiters: Waiter[] = [];

  get demand(): FrameDemand {
    if (this.#waiters.length > 0) return 'awaited';
    return this.phase === 'starting' ? 'first-frame' : this.phase === 'loading' ? 'maps' : 'none';
  }

  /** Resolves to true at the next `settle()`, and to false at `cancel()`. */
  wait(): Promise<boolean> {
    return new Promise((resolve, reject) => this.#waiters.push({ resolve, reject }));
  }

  /** Starts over because the GPU context has changed. Pending `rendered()` calls keep waiting. */
  restart(): void {
    this.phase = 'starting';
    this.shownMaps = undefined;
  }

  expectMaps(): void {
    if (this.phase === 'settled') this.phase = 'loading';
  }

  /** Ends the wait. `outcome` is the identity of the maps on screen, or the error that kept them away. */
  settle(outcome: string | PlanetError): void {
    const isShown = typeof outcome === 'string';
    this.phase = 'settled';
    this.shownMaps = isShown ? outcome : undefined;
    for (const waiter of this.#waiters.splice(0)) {
      if (isShown) waiter.resolve(true);
      else waiter.reject(outcome);
    }
  }

  cancel(): void {
    for (const waiter of this.#waiters.splice(0)) waiter.resolve(false);
  }
}
