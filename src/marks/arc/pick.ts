import { dotAt, type Vector } from '../../core/math.ts';
import type { Drawing } from '../../data/drawing.ts';
import type { Feature } from '../../data/feature.ts';
import { ARC_FLOATS, ARC_PIECES, riseAt } from '../../data/geometry/lines.ts';
import { isDrawn, type Ray } from '../ray.ts';
import { arcFeature } from './shape.ts';

/** Holds each point of an arc in turn, so that walking allocates nothing. */
const onArc = new Float64Array(3);

/** The number of straight pieces that follow an arc to within a pixel of where it is drawn. */
const piecesOf = (angle: number, height: number, { slant, pixel }: Ray): number =>
  Math.max(slant ? Math.ceil(Math.sqrt((height + angle ** 2 / 8) / (pixel * slant.nearestDepth))) : 0, ARC_PIECES);

/** The distance from the pointer to the visible part of the arc that starts at index `at`. */
function distanceToArc(frames: Float32Array, at: number, ray: Ray, height: number): number {
  const pieces = piecesOf(frames[at + 3] as number, height, ray);
  const step = (frames[at + 3] as number) / pieces;
  const [stepCos, stepSin] = [Math.cos(step), Math.sin(step)];
  let [cos, sin, lastX, lastY, lastDepth, least] = [1, 0, 0, 0, 1, Infinity];
  for (let piece = 0; piece <= pieces; piece++) {
    for (let axis = 0; axis < 3; axis++)
      onArc[axis] = cos * (frames[at + axis] as number) + sin * (frames[at + 4 + axis] as number);
    const { x, y, depth = 1, isOccluded } = ray.project(onArc, 0, height * riseAt(piece / pieces));
    if (piece > 0 && (!isOccluded || depth <= 0))
      least = Math.min(least, ray.distanceInDepth(lastX, lastY, lastDepth, x, y, depth));
    const turned = cos * stepCos - sin * stepSin;
    sin = sin * stepCos + cos * stepSin;
    cos = turned;
    lastX = x;
    lastY = y;
    lastDepth = depth;
  }
  return least;
}

/** The component along `axis` of the normal of the arc's plane, which is its start crossed with its heading. */
function normalAlong(axis: Vector, frames: Float32Array, at: number): number {
  const x = frames[at] as number;
  const y = frames[at + 1] as number;
  const z = frames[at + 2] as number;
  return (
    (axis[1] * z - axis[2] * y) * (frames[at + 4] as number) +
    (axis[2] * x - axis[0] * z) * (frames[at + 5] as number) +
    (axis[0] * y - axis[1] * x) * (frames[at + 6] as number)
  );
}

/** Intersects the line of sight with the arc's plane, which rules out most arcs without walking along them. */
function mayMeetArc(frames: Float32Array, at: number, ray: Ray, height: number, reach: number): boolean {
  if (!ray.line) return true;
  const { origin, toViewer } = ray.line;
  const facing = normalAlong(toViewer, frames, at) || 1e-9;
  const depth = -normalAlong(origin, frames, at) / facing;
  const along = dotAt(origin, frames, at) + depth * dotAt(toViewer, frames, at);
  const across = dotAt(origin, frames, at + 4) + depth * dotAt(toViewer, frames, at + 4);
  const slack = reach / Math.abs(facing);
  const lift = Math.sqrt(along * along + across * across) - 1;
  if (lift < -slack - ray.flattening || lift > height + slack || across < -slack) return false;
  // If the arc's plane is seen nearly edge on, the intersection is too imprecise to rule the arc out.
  if (slack > 0.4) return true;
  const angle = frames[at + 3] as number;
  const t = Math.atan2(Math.abs(across), along) / angle;
  return (
    (t - 1) * angle < 2 * slack &&
    Math.abs(lift - height * riseAt(Math.min(t, 1))) < slack * (1 + (8 * height) / angle) + ray.flattening
  );
}

export function nearestArc(drawing: Drawing, ray: Ray, fullHeight: number): Feature[] {
  const arcs = drawing.links;
  const { floats: frames, sizes } = arcs;
  const widest = ray.reachOf(arcs.largest) * ray.deepestAt(fullHeight);
  let [nearest, least] = [-1, Infinity];
  // Search from the topmost arc down, and stop at the first that is right under the pointer.
  for (let index = sizes.length - 1; index >= 0 && least > ray.pixel; index--) {
    const at = ARC_FLOATS * index;
    const height = fullHeight * (frames[at + 7] as number);
    if (!isDrawn(drawing, arcs, index) || !mayMeetArc(frames, at, ray, height, widest)) continue;
    const distance = distanceToArc(frames, at, ray, height);
    if (distance < Math.min(least, ray.reachOf(sizes[index] as number))) [nearest, least] = [index, distance];
  }
  return nearest < 0 ? [] : [arcFeature(drawing, arcs, nearest)];
}
