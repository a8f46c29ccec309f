/**
 * Planets that were scrolled past. The latest keep everything, so that scrolling back shows them at once; older ones
 * give it up, so that a long page holds no more memory than a short one.
 */

export interface Resting {
  readonly pixels: number;
  release(): void;
}

const MAX_PLANETS = 48;
const MAX_PIXELS = 8_000_000;

const resting = new Map<Resting, number>();
let pixels = 0;

export function wake(planet: Resting): void {
  pixels -= resting.get(planet) ?? 0;
  resting.delete(planet);
}

export function rest(planet: Resting): void {
  wake(planet);
  resting.set(planet, planet.pixels);
  pixels += planet.pixels;
  for (const oldest of resting.keys()) {
    if (oldest === planet || (resting.size <= MAX_PLANETS && pixels <= MAX_PIXELS)) break;
    wake(oldest);
    oldest.release();
  }
}
