import { clamp } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import type { Feature } from '../../data/features.ts';
import { pointVectorsOf } from '../../data/geometry/lines.ts';
import { dotAt, type Ray } from '../ray.ts';

/** What 32-bit vectors lose, which would put a point on the limb behind it. */
const ROUNDING = 1e-6;

/** Points are sorted into so many bands of latitude, of equal area. */
const BANDS = 256;
const bandAt = (north: number): number => clamp(Math.floor(((north + 1) / 2) * BANDS), 0, BANDS - 1);
/** Each band has its points' offsets in `vectors`. */
const bandsOf = memoize((vectors: Float32Array): number[][] => {
  const bands = Array.from({ length: BANDS }, (): number[] => []);
  for (let at = 0; at < vectors.length; at += 3) bands[bandAt(vectors[at + 1] as number)]?.push(at);
  return bands;
});

/** The bands that ground within `reach` of the ray can lie in. It is somewhere between two depths on the ray. */
function bandsNear({ x, y, right, up, front, flattening }: Ray, reach: number): [first: number, last: number] {
  const out = Math.hypot(x, y);
  const norths = [out + reach, Math.max(out - reach, 0)].map(
    (distance) => x * right[1] + y * up[1] + Math.sqrt(Math.max(1 - distance ** 2, 0)) * front[1],
  );
  // That is for a ball. Flattening leans the ray, and shows a little ground from behind.
  const margin = reach + 6 * flattening;
  return [bandAt(Math.min(...norths) - margin), bandAt(Math.max(...norths) + margin)];
}

export function nearestPoint(points: readonly Feature[], ray: Ray, usualSize: number): Feature | undefined {
  const vectors = pointVectorsOf(points);
  const widest = ray.reachOfLargest(points, usualSize) + ray.flattening;
  const [first, last] = bandsNear(ray, widest);
  let [nearest, least] = [-1, Infinity];
  for (const band of bandsOf(vectors).slice(first, last + 1)) {
    for (const at of band) {
      const x = dotAt(ray.right, vectors, at);
      if (Math.abs(x - ray.x) > widest || dotAt(ray.front, vectors, at) < -ROUNDING) continue;
      const radius = ray.radiusAt(vectors[at + 1] as number);
      const distance = Math.sqrt((radius * x - ray.x) ** 2 + (radius * dotAt(ray.up, vectors, at) - ray.y) ** 2);
      if (distance > Math.min(least, widest) || distance > ray.reachOf(points[at / 3]?.size ?? usualSize)) continue;
      [nearest, least] = [at / 3, distance];
    }
  }
  return points[nearest];
}
