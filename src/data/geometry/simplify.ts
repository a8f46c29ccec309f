import { clamp } from '../../core/math.ts';
import type { Position } from '../../core/place.ts';
import type { Shape } from './shapes.ts';

/**
 * The tolerance is a fraction of the shape's size, capped at 0.0005° (50 m on the Earth). A town's boundary stays
 * accurate to a metre.
 */
const TOLERANCE = { share: 2e-5, degrees: 0.0005 };
/** Douglas–Peucker is quadratic in the worst case, so it is applied to runs of this many positions. */
const RUN = 256;

function distanceToEdge([x, y]: Position, [fromX, fromY]: Position, [toX, toY]: Position): number {
  const [east, north] = [toX - fromX, toY - fromY];
  const along = clamp(((x - fromX) * east + (y - fromY) * north) / (east * east + north * north) || 0, 0, 1);
  return Math.hypot(fromX + along * east - x, fromY + along * north - y);
}

/**
 * Removes invisible detail from a long ring. Each vertex on a smooth curve would otherwise add long, thin triangles.
 */
export function simplified(ring: readonly Position[], { west, east, south, north }: Shape): readonly Position[] {
  if (ring.length <= 8 * RUN) return ring;
  const at = (index: number) => ring[index] as Position;
  const kept = [at(0)];
  const tolerance = Math.min(TOLERANCE.share * Math.max(east - west, north - south), TOLERANCE.degrees);
  function keepBetween(first: number, last: number): void {
    let [farthest, distance] = [0, tolerance];
    for (let index = first + 1; index < last; index++) {
      const own = distanceToEdge(at(index), at(first), at(last));
      if (own > distance) [farthest, distance] = [index, own];
    }
    if (!farthest) return void kept.push(at(last));
    keepBetween(first, farthest);
    keepBetween(farthest, last);
  }
  for (let first = 0; first < ring.length - 1; first += RUN) keepBetween(first, Math.min(first + RUN, ring.length - 1));
  return kept;
}
