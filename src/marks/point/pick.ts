import type { Drawing } from '../../data/drawing.ts';
import { pointFeature, type Feature } from '../../data/feature.ts';
import { MAX_SIZE } from '../../data/limits.ts';
import { dotAt, isDrawn, type Ray } from '../ray.ts';

/** What 32-bit vectors lose, which would put a point on the limb behind it. */
const ROUNDING = 1e-6;
const MOST_AT_ONE_PLACE = 50;

/** The corners of a box that has all ground within `reach` of the ray. That is somewhere between two depths on it. */
function boxNear({ x, y, right, up, front, flattening }: Ray, reach: number): [low: number[], high: number[]] {
  const out = Math.hypot(x, y);
  const depths = [out + reach, Math.max(out - reach, 0)].map((distance) => Math.sqrt(Math.max(1 - distance ** 2, 0)));
  // That is for a ball. Flattening leans the ray, and shows a little ground from behind.
  const margin = reach + 6 * flattening;
  const along = [0, 1, 2].map((axis) =>
    depths.map((depth) => x * (right[axis] as number) + y * (up[axis] as number) + depth * (front[axis] as number)),
  );
  return [along.map((ends) => Math.min(...ends) - margin), along.map((ends) => Math.max(...ends) + margin)];
}

/** With `size`, each counts as that wide. */
export function pointsAt(ray: Ray, drawing: Drawing, size?: number): Feature[] {
  const { points, pointGrid } = drawing;
  const { floats, sizes } = points;
  const widest = ray.reachOf(size ?? points.largest) + ray.flattening;
  let [best, least] = [-1, Infinity];
  pointGrid.search(...boxNear(ray, widest), (index) => {
    const at = 3 * index;
    const x = dotAt(ray.right, floats, at);
    if (Math.abs(x - ray.x) > widest || dotAt(ray.front, floats, at) < -ROUNDING) return;
    const radius = ray.radiusAt(floats[at + 1] as number);
    const distance =
      Math.sqrt((radius * x - ray.x) ** 2 + (radius * dotAt(ray.up, floats, at) - ray.y) ** 2) / ray.pixel;
    const own = size ?? (sizes[index] as number);
    if (distance * ray.pixel > ray.reachOf(own) || !isDrawn(drawing, points, index)) return;
    // Of those under the pointer, the smallest and then the last drawn lies on top. A tiny one may be missed by a little.
    const tieBreak = distance <= own / 2 ? 0 : distance / 1000;
    const score = distance <= Math.max(own / 2, 3) ? own + tieBreak : MAX_SIZE + distance - own / 2;
    if (score < least || (score === least && index > best)) [best, least] = [index, score];
  });
  if (best < 0) return [];

  const place = [...floats.subarray(3 * best, 3 * best + 3)];
  const twins = [best];
  pointGrid.search(place, place, (index) => {
    const isTwin =
      index !== best &&
      floats[3 * index] === place[0] &&
      floats[3 * index + 1] === place[1] &&
      floats[3 * index + 2] === place[2];
    if (isTwin && twins.length < MOST_AT_ONE_PLACE && isDrawn(drawing, points, index)) twins.push(index);
  });
  return twins.map((index) => pointFeature(drawing, points, index));
}
