// Planets that have been scrolled out of view. The most recent keep their GPU memory, so that scrolling back shows them
// at once. Older ones release it, so that a long page uses no more memory than a short one.

export interface Cached {
  readonly pixels: number;
  release(): void;
}

const MAX_PLANETS = 48;
const MAX_PIXELS = 8_000_000;

const cached = new Map<Cached, number>();
let pixels = 0;

export function uncache(planet: Cached): void {
  pixels -= cached.get(planet) ?? 0;
  cached.delete(planet);
}

export function cache(planet: Cached): void {
  uncache(planet);
  cached.set(planet, planet.pixels);
  pixels += planet.pixels;
  for (const oldest of cached.keys()) {
    if (oldest === planet || (cached.size <= MAX_PLANETS && pixels <= MAX_PIXELS)) break;
    uncache(oldest);
    oldest.release();
  }
}
