import { clamp, cos, sin } from '../core/math.ts';
import { memoize } from '../core/memoize.ts';
import type { Place } from '../core/place.ts';
import { readPosition, type BoxPosition, type Offset } from '../spec/position.ts';
import { reachOf, type PlanetSettings } from '../spec/settings.ts';
import type { Camera } from './camera.ts';
import { centreFor, minorRadius, onBall, placeAt, pointOf, type Pose } from './projection.ts';

/** The box that a planet is drawn in. */
export interface Box {
  readonly width: number;
  readonly height: number;
  /** The box's pixels for each CSS pixel. */
  readonly pixelRatio: number;
}

export interface Point {
  x: number;
  y: number;
}

/** Where a visitor points. */
export interface Probe extends Point {
  /** How near to a feature's edge still counts, in CSS pixels. The default suits a mouse. */
  readonly slack?: number;
}

export interface Projection extends Point {
  /** False where the globe hides it. */
  visible: boolean;
}

/**
 * A camera in a box: where the disc is, and how it is turned. The shader's uniforms, picking, markers and the poster
 * all come from one. Lengths are in the box's pixels, and `x` and `y` are the disc's centre from its top left.
 */
export interface Viewport extends Box, Camera, Pose, Readonly<Point> {
  readonly radius: number;
  /** How far the picture reaches from the centre, in radii. */
  readonly reach: number;
}

const framingOf = memoize((settings: PlanetSettings) => ({
  position: readPosition(settings.values.position) as BoxPosition,
  reach: reachOf(settings),
}));

export function viewportOf(settings: PlanetSettings, camera: Camera, { width, height, pixelRatio }: Box): Viewport {
  const { fit, tilt, flattening } = settings.values;
  const { position, reach } = framingOf(settings);
  const { latitude, longitude, zoom } = camera;
  const side = zoom * (fit === 'cover' ? Math.max(width, height) : Math.min(width, height));
  const centreIn = (room: number, { share, pixels }: Offset) => share * (room - side) + pixels * pixelRatio + side / 2;
  const [x, y] = [centreIn(width, position[0]), centreIn(height, position[1])];
  const radius = side / 2 / (fit === 'globe' ? 1 : reach);
  return { width, height, pixelRatio, x, y, radius, reach, tilt, flattening, latitude, longitude, zoom };
}

export const isInBox = ({ width, height }: Box, { x, y }: Point): boolean =>
  x >= 0 && x <= width && y >= 0 && y <= height;

/** In radii from the disc's centre, with y up. */
export const onDisc = (viewport: Viewport, { x, y }: Point): [x: number, y: number] => [
  (x - viewport.x) / viewport.radius,
  (viewport.y - y) / viewport.radius,
];

/** `altitude` is in radii above the ground. */
export function project(viewport: Viewport, place: Place, altitude = 0): Projection {
  const { x, y, radius } = viewport;
  const [right, up, depth] = pointOf(place, viewport, altitude);
  const visible = radius > 0 && (depth >= 0 || (altitude > 0 && Math.hypot(...onBall(right, up, viewport)) > 1));
  return { x: x + right * radius, y: y - up * radius, visible };
}

/** The place under a point, or `null` off the disc. */
export const unproject = (viewport: Viewport, point: Point): Place | null =>
  placeAt(...onDisc(viewport, point), viewport);

/** The bounds of what the box holds of an upright ellipse around the centre, or `null` if nothing. Radii are in radii. */
export function shownBounds({ x, y, radius, width, height }: Viewport, across = 1, down = 1) {
  const halfChord = (offCentre: number, along: number, other: number) =>
    along * Math.sqrt(radius ** 2 - (offCentre / other) ** 2);
  const halfWidth = halfChord(clamp(y, 0, height) - y, across, down);
  const halfHeight = halfChord(clamp(x, 0, width) - x, down, across);
  const [left, right] = [Math.max(x - halfWidth, 0), Math.min(x + halfWidth, width)];
  const [top, bottom] = [Math.max(y - halfHeight, 0), Math.min(y + halfHeight, height)];
  return left < right && top < bottom ? { left, right, top, bottom } : null;
}

/** The middle of the part of the globe that shows. */
export function shownMiddle(viewport: Viewport): Point {
  const { x, y, tilt } = viewport;
  const minor = minorRadius(viewport);
  const radii = [Math.hypot(cos(tilt), minor * sin(tilt)), Math.hypot(sin(tilt), minor * cos(tilt))];
  const shown = shownBounds(viewport, ...radii);
  return shown ? { x: (shown.left + shown.right) / 2, y: (shown.top + shown.bottom) / 2 } : { x, y };
}

/** The camera that brings a place to the middle of what shows, or as near as it can. */
export const cameraOn = (place: Place, viewport: Viewport): Camera => ({
  ...centreFor(place, ...onDisc(viewport, shownMiddle(viewport)), viewport),
  zoom: viewport.zoom,
});
