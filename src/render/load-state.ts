import type { PlanetError } from '../core/errors.ts';
import type { Demand } from './timing/schedule.ts';

interface Waiter {
  resolve(isShown: boolean): void;
  reject(cause: unknown): void;
}

/** How far a planet's picture has come, and the `rendered()` calls that wait for it. */
export class LoadState {
  /** `starting` until the first whole picture; then `loading` while a map is on its way, and else `settled`. */
  phase: 'starting' | 'loading' | 'settled' = 'starting';
  /** The identity of the maps that were last all on screen. */
  shownMaps: string | undefined;
  #waiters: Waiter[] = [];

  get demand(): Demand {
    if (this.#waiters.length > 0) return 'awaited';
    return this.phase === 'starting' ? 'first-frame' : this.phase === 'loading' ? 'maps' : 'none';
  }

  /** Resolves to true at the next `settle()`, and to false at `cancel()`. */
  wait(): Promise<boolean> {
    return new Promise((resolve, reject) => this.#waiters.push({ resolve, reject }));
  }

  /** The picture is gone with its GPU. Those who wait go on waiting. */
  restart(): void {
    this.phase = 'starting';
    this.shownMaps = undefined;
  }

  expectMaps(): void {
    if (this.phase === 'settled') this.phase = 'loading';
  }

  /** Nothing is left to come: `outcome` is the identity of the maps on screen, or why they are not. */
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
