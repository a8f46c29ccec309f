import { clamp } from '../../core/math.ts';
import type { Coordinates } from './coordinates.ts';
import type { Shape } from './shapes.ts';

/**
 * The tolerance is a fraction of the shape's size, capped at 0.0005° (50 m on the Earth). A town's boundary stays
 * accurate to a metre.
 */
const TOLERANCE = { share: 2e-5, degrees: 0.0005 };
/** Douglas–Peucker is quadratic in the worst case, so it is applied to runs of this many positions. */
const RUN = 256;

/** The square of the distance from a point to the edge that runs from the origin to `east`, `north`. */
function squaredDistance(x: number, y: number, east: number, north: number): number {
  const along = clamp((x * east + y * north) / (east * east + north * north) || 0, 0, 1);
  return (along * east - x) ** 2 + (along * north - y) ** 2;
}

/**
 * Removes invisible detail from a long ring. Each vertex on a smooth curve would otherwise add long, thin triangles.
 */
export function simplified(ring: Coordinates, { west, east, south, north }: Shape): Coordinates {
  const count = ring.length / 2;
  if (count <= 8 * RUN) return ring;
  const x = (index: number) => ring[2 * index] as number;
  const y = (index: number) => ring[2 * index + 1] as number;
  const kept = [x(0), y(0)];
  const tolerance = Math.min(TOLERANCE.share * Math.max(east - west, north - south), TOLERANCE.degrees);
  function keepBetween(first: number, last: number): void {
    let [farthest, greatest] = [0, tolerance ** 2];
    for (let index = first + 1; index < last; index++) {
      const own = squaredDistance(x(index) - x(first), y(index) - y(first), x(last) - x(first), y(last) - y(first));
      if (own > greatest) [farthest, greatest] = [index, own];
    }
    if (!farthest) return void kept.push(x(last), y(last));
    keepBetween(first, farthest);
    keepBetween(farthest, last);
  }
  for (let first = 0; first < count - 1; first += RUN) keepBetween(first, Math.min(first + RUN, count - 1));
  return kept;
}
