import type { Drawing } from '../../data/drawing.ts';
import { arcFeature, type Feature } from '../../data/feature.ts';
import { ARC_FLOATS, ARC_PIECES, riseAt } from '../../data/geometry/lines.ts';
import { dotAt, isDrawn, type Ray } from '../ray.ts';

/** Walks along the arc at `at`, and gives the ray's distance from the part of it that the globe leaves in sight. */
function distanceToArc(frames: Float32Array, at: number, ray: Ray, height: number): number {
  const step = (frames[at + 3] as number) / ARC_PIECES;
  const [stepCos, stepSin] = [Math.cos(step), Math.sin(step)];
  const [x0, x1, y0, y1] = [
    dotAt(ray.right, frames, at),
    dotAt(ray.right, frames, at + 4),
    dotAt(ray.up, frames, at),
    dotAt(ray.up, frames, at + 4),
  ];
  const [z0, z1] = [dotAt(ray.front, frames, at), dotAt(ray.front, frames, at + 4)];
  let [cos, sin, lastX, lastY, least] = [1, 0, 0, 0, Infinity];
  for (let piece = 0; piece <= ARC_PIECES; piece++) {
    const ground = ray.radiusAt(cos * (frames[at + 1] as number) + sin * (frames[at + 5] as number));
    const radius = ground + height * riseAt(piece / ARC_PIECES);
    const [x, y, depth] = [
      radius * (cos * x0 + sin * x1),
      radius * (cos * y0 + sin * y1),
      radius * (cos * z0 + sin * z1),
    ];
    const isSeen = depth > 0 || (radius / ground) ** 2 - depth * depth > 1;
    if (piece > 0 && isSeen) least = Math.min(least, ray.distanceTo(lastX, lastY, x, y));
    const turned = cos * stepCos - sin * stepSin;
    sin = sin * stepCos + cos * stepSin;
    cos = turned;
    lastX = x;
    lastY = y;
  }
  return least;
}

/** Meets the ray with the arc's plane, which rules out most arcs without a walk. */
function mayMeetArc(frames: Float32Array, at: number, ray: Ray, height: number, reach: number): boolean {
  const [x0, x1, y0, y1] = [
    dotAt(ray.right, frames, at),
    dotAt(ray.right, frames, at + 4),
    dotAt(ray.up, frames, at),
    dotAt(ray.up, frames, at + 4),
  ];
  const facing = x0 * y1 - x1 * y0 || 1e-9;
  const [along, across, slack] = [
    (ray.x * y1 - ray.y * x1) / facing,
    (ray.y * x0 - ray.x * y0) / facing,
    reach / Math.abs(facing),
  ];
  const lift = Math.sqrt(along * along + across * across) - 1;
  if (lift < -slack - ray.flattening || lift > height + slack || across < -slack) return false;
  // A plane that is seen edge on meets the ray anywhere.
  if (slack > 0.4) return true;
  const angle = frames[at + 3] as number;
  const t = Math.atan2(Math.abs(across), along) / angle;
  return (
    (t - 1) * angle < 2 * slack &&
    Math.abs(lift - height * riseAt(Math.min(t, 1))) < slack * (1 + (8 * height) / angle) + ray.flattening
  );
}

export function nearestArc(drawing: Drawing, ray: Ray, fullHeight: number): Feature[] {
  const { arcs } = drawing;
  const { floats: frames, sizes } = arcs;
  const widest = ray.reachOf(arcs.largest);
  let [nearest, least] = [-1, Infinity];
  // From the top, and no further than the first that is right under the pointer.
  for (let index = sizes.length - 1; index >= 0 && least > ray.pixel; index--) {
    const at = ARC_FLOATS * index;
    const height = fullHeight * (frames[at + 7] as number);
    if (!isDrawn(drawing, arcs, index) || !mayMeetArc(frames, at, ray, height, widest)) continue;
    const distance = distanceToArc(frames, at, ray, height);
    if (distance < Math.min(least, ray.reachOf(sizes[index] as number))) [nearest, least] = [index, distance];
  }
  return nearest < 0 ? [] : [arcFeature(drawing, arcs, nearest)];
}
