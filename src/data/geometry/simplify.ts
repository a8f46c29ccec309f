import { clamp } from '../../core/math.ts';
import type { Position } from '../../core/place.ts';

/** In degrees, which is 50 m on the Earth: about a pixel of the largest canvas at the greatest zoom. */
const TOLERANCE = 0.0005;
/** Douglas–Peucker takes quadratic time at worst, so it works on runs of this many positions. */
const RUN = 256;

function distanceToEdge([x, y]: Position, [fromX, fromY]: Position, [toX, toY]: Position): number {
  const [east, north] = [toX - fromX, toY - fromY];
  const along = clamp(((x - fromX) * east + (y - fromY) * north) / (east * east + north * north) || 0, 0, 1);
  return Math.hypot(fromX + along * east - x, fromY + along * north - y);
}

/** A ring without the positions that nobody could see. Each one on a smooth curve would cost a fan of long triangles. */
export function simplified(ring: readonly Position[]): readonly Position[] {
  if (ring.length <= 8 * RUN) return ring;
  const at = (index: number) => ring[index] as Position;
  const kept = [at(0)];
  function keepBetween(first: number, last: number): void {
    let [farthest, distance] = [0, TOLERANCE];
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
