import { MAX_CANVAS_SIDE } from '../../core/limits.ts';

const GROWTH = 1.25;
const SHRINKAGE = 0.45;
const LARGEST_MS = 1000;
const MAX_RADIUS = MAX_CANVAS_SIDE / 2;

/**
 * The radius in pixels that maps are sized for. It changes in steps, so that a moving camera does not keep reloading
 * them.
 */
export class MapRadius {
  value = 0;
  #largest = { radius: 0, at: 0 };

  /** Records the disc's radius in one render, and returns true if `value` has changed. */
  follow(radius: number): boolean {
    const now = performance.now();
    // A mirror or a second eye renders the same frame again, often at another size. Maps follow the largest recent
    // size.
    if (radius >= this.#largest.radius || now - this.#largest.at > LARGEST_MS) this.#largest = { radius, at: now };
    const wanted = Math.min(this.#largest.radius, MAX_RADIUS);
    const growth = wanted / this.value;
    if (growth <= GROWTH && growth >= SHRINKAGE) return false;
    this.value = wanted;
    return true;
  }
}
