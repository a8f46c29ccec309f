import { clamp, cos, direction, dot, RADIANS_PER_DEGREE, sin, wrapDegrees, type Vector } from '../core/math.ts';
import { memoize } from '../core/memoize.ts';
import { placeOfVector } from '../core/place.ts';
import { latitudeAt, type Tile } from '../core/tile.ts';
import { slantOf } from './ground-in-view.ts';
import { groundRadius, viewAxesOf } from './pose.ts';
import { LEAST_DEPTH, type Bounds, type Projected } from './projection.ts';
import type { Viewport } from './viewport.ts';

// Where a tile is in a perspective view, and how large it looks. A tile may reach behind the eye, and past the horizon.

/** Ground that is seen more obliquely than this, as a cosine, gets no coarser tiles for it. */
const LEAST_FACING = 0.03;

const groundAt = (longitude: number, latitude: number, { flattening }: Viewport) =>
  direction(longitude, latitude).map((part) => part * groundRadius(sin(latitude), flattening)) as unknown as Vector;

/** The eye's position times the convergence, which keeps it finite, and the place that lies below it. */
const eyeIn = memoize((viewport: Viewport) => {
  const { longitude, latitude, convergence } = viewport;
  const [place, front] = [groundAt(longitude, latitude, viewport), viewAxesOf(viewport, longitude)[2]];
  const eye = front.map((part, axis) => part + convergence * (place[axis] as number)) as unknown as Vector;
  return { eye, below: placeOfVector(eye) };
});

/** How the eye sees the point of a tile that is nearest to it, if the tile reached from `south` to `north`. */
function nearestOf({ z, x }: Tile, south: number, north: number, viewport: Viewport) {
  const { eye, below } = eyeIn(viewport);
  const [middle, halfWidth] = [(360 * (x + 0.5)) / 2 ** z - 180, 180 / 2 ** z];
  const longitude = middle + clamp(wrapDegrees(below.longitude - middle), -halfWidth, halfWidth);
  const onMeridian = Math.atan2(sin(below.latitude), cos(below.latitude) * cos(longitude - below.longitude));
  const latitude = clamp(onMeridian / RADIANS_PER_DEGREE, south, north);
  const ground = groundAt(longitude, latitude, viewport);
  const toEye = eye.map((part, axis) => part - viewport.convergence * (ground[axis] as number)) as unknown as Vector;
  const range = Math.hypot(...toEye);
  return { latitude, range, facing: dot(direction(longitude, latitude), toEye) / range };
}

/** True if all of a tile lies beyond the horizon. The first and last rows of tiles also cover the polar caps. */
export function isPastHorizon(tile: Tile, viewport: Viewport): boolean {
  const count = 2 ** tile.z;
  const north = tile.y === 0 ? 90 : latitudeAt(tile.y / count);
  const south = tile.y === count - 1 ? -90 : latitudeAt((tile.y + 1) / count);
  // A flattened planet's vertical leans from the line to its centre.
  return nearestOf(tile, south, north, viewport).facing < -2 * viewport.flattening;
}

/**
 * The part of the picture plane that holds these points and everything within `bulge` radii of them. Returns `undefined`
 * if all of that is outside `box`.
 */
export function extentOf(points: readonly Projected[], bulge: number, box: Bounds, { convergence }: Viewport) {
  const slack = bulge * convergence;
  const inView = points.map(({ x, y, depth = 1 }) => {
    const unprojected = Math.max(depth, LEAST_DEPTH);
    return { x: x * unprojected, y: y * unprojected, depth };
  });
  // Each edge of the box makes a plane through the eye.
  const isBeyond = (axis: 'x' | 'y', edge: number, side: number) =>
    inView.every((point) => side * (point[axis] - edge * point.depth) > Math.hypot(bulge, edge * slack));
  if (isBeyond('x', box.left, -1) || isBeyond('x', box.right, 1)) return undefined;
  if (isBeyond('y', box.bottom, -1) || isBeyond('y', box.top, 1)) return undefined;
  if (inView.every(({ depth }) => depth < -slack)) return undefined;
  if (inView.some(({ depth }) => depth < slack + LEAST_DEPTH)) return box;
  const reach = (axis: 'x' | 'y', side: number) =>
    inView.flatMap((point) => [slack, -slack].map((nearer) => (point[axis] + side * bulge) / (point.depth - nearer)));
  return {
    left: Math.min(...reach('x', -1)),
    right: Math.max(...reach('x', 1)),
    bottom: Math.min(...reach('y', -1)),
    top: Math.max(...reach('y', 1)),
  };
}

/**
 * The length of a tile's side in the picture plane, where it looks largest, as a share of its length on the equator. A
 * slant squeezes a tile in one direction only, so it counts for little, and lettering stays readable across the view.
 */
export function scaleOf(tile: Tile, points: readonly Projected[], viewport: Viewport): number {
  const [north, south] = [0, 1].map((row) => latitudeAt((tile.y + row) / 2 ** tile.z)) as [number, number];
  const { latitude, range, facing } = nearestOf(tile, south, north, viewport);
  const sampled = Math.min(...points.map(({ depth = 1 }) => depth), range);
  const depth = Math.max(sampled, range / 2, slantOf(viewport)?.nearestDepth ?? 0);
  return (cos(latitude) * Math.cbrt(Math.max(facing, LEAST_FACING))) / depth;
}
