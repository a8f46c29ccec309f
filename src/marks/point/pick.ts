import type { Vector } from '../../core/math.ts';
import type { Drawing } from '../../data/drawing.ts';
import { pointFeature, type Feature } from '../../data/feature.ts';
import { MAX_SIZE } from '../../data/limits.ts';
import { isDrawn, type Ray } from '../ray.ts';

/** The rounding error of 32-bit vectors, which could put a point that is on the horizon just beyond it. */
const ROUNDING = 1e-6;
const MOST_AT_ONE_PLACE = 50;

/** The corners of a ground-space box that holds these samples of a flat map, and the ground between them. */
function boxAround(samples: (Vector | null)[], reach: number): [low: number[], high: number[]] {
  const ground = samples.filter((sample) => sample !== null);
  if (ground.length === 0) return [Array(3).fill(2), Array(3).fill(2)];
  const along = [0, 1, 2].map((axis) => ground.map((sample) => sample[axis] as number));
  // At the map's edge the samples miss some ground, and near its poles a short way on the map is a long way round.
  const margin = ground.length < samples.length ? 2 * Math.sqrt(reach) : reach;
  return [along.map((all) => Math.min(...all) - margin), along.map((all) => Math.max(...all) + margin)];
}

/** The corners of a ground-space box that holds all visible ground within `reach` of the line of sight. */
function boxNear(ray: Ray, reach: number): [low: number[], high: number[]] {
  const { line, flattening } = ray;
  if (!line) return boxAround(ray.groundAround(reach), reach);
  const miss = Math.hypot(...line.origin);
  const depths = [miss + reach, Math.max(miss - reach, 0)].map((offset) => Math.sqrt(Math.max(1 - offset ** 2, 0)));
  // Those depths are for a sphere. A flattened planet also shows a little ground from its far half.
  const margin = reach + 6 * flattening;
  const along = line.origin.map((start, axis) =>
    depths.map((depth) => start + depth * (line.toViewer[axis] as number)),
  );
  return [along.map((ends) => Math.min(...ends) - margin), along.map((ends) => Math.max(...ends) + margin)];
}

/** The topmost point under the pointer, then any others at the same place. `size` overrides every point's own size. */
export function pointsAt(ray: Ray, drawing: Drawing, size?: number): Feature[] {
  const { points, pointGrid } = drawing;
  const { floats, sizes } = points;
  const reach = ray.reachOf(size ?? points.largest);
  let [best, least] = [-1, Infinity];
  pointGrid.search(sizes.length, ...boxNear(ray, reach * ray.deepestAt(0) + ray.flattening), (index) => {
    const { x, y, facing } = ray.project(floats, 3 * index);
    if (Math.abs(x - ray.x) > reach || facing < -ROUNDING) return;
    const distance = Math.sqrt((x - ray.x) ** 2 + (y - ray.y) ** 2) / ray.pixel;
    const own = size ?? (sizes[index] as number);
    if (distance * ray.pixel > ray.reachOf(own) || !isDrawn(drawing, points, index)) return;
    // Among points under the pointer the smallest wins, then the last drawn. A near miss still counts for a tiny point.
    const tieBreak = distance <= own / 2 ? 0 : distance / 1000;
    const score = distance <= Math.max(own / 2, 3) ? own + tieBreak : MAX_SIZE + distance - own / 2;
    if (score < least || (score === least && index > best)) [best, least] = [index, score];
  });
  if (best < 0) return [];

  const place = [...floats.subarray(3 * best, 3 * best + 3)];
  const twins = [best];
  pointGrid.search(sizes.length, place, place, (index) => {
    const isTwin =
      index !== best &&
      floats[3 * index] === place[0] &&
      floats[3 * index + 1] === place[1] &&
      floats[3 * index + 2] === place[2];
    if (isTwin && twins.length < MOST_AT_ONE_PLACE && isDrawn(drawing, points, index)) twins.push(index);
  });
  return twins.map((index) => pointFeature(drawing, points, index));
}
