import { cos, direction, mix, RADIANS_PER_DEGREE, sin, type Vector } from '../core/math.ts';
import type { Place } from '../core/place.ts';

/**
 * The planet's orientation and shape, which are the same in every projection. Three spaces are used:
 *
 * - Ground space turns with the planet: +y is north, and +z is longitude 0.
 * - Body space has +y north too, but its +z is the meridian that faces the viewer, so spinning does not change it.
 * - View space has +x to the right of the screen, +y up, and +z toward the viewer.
 */

/** The place that the camera looks at, and the planet's roll and shape. */
export interface Pose extends Place {
  /** Clockwise rotation on screen, in degrees. */
  readonly tilt: number;
  /** The polar radius is 1 minus this. Latitudes are planetocentric. */
  readonly flattening: number;
  /** How far the planet has unrolled, from 0 for the globe to 1 for a flat map. */
  readonly flatness?: number;
  /** As in `Camera`. These three and `convergence` are 0 unless the projection is oblique. */
  readonly pitch?: number;
  readonly heading?: number;
  readonly perspective?: number;
  /** 1 over the eye's distance from the place looked at, in radii. It is 0 for parallel rays. */
  readonly convergence?: number;
}

/** The axes of view space, expressed in another space. */
export type Axes = readonly [right: Vector, up: Vector, front: Vector];

/** The axes of view space in ground space, or in body space if `longitude` is left out. */
export function axesOf(tilt: number, latitude: number, longitude = 0): Axes {
  const front = direction(longitude, latitude);
  const [eastX, eastZ] = [cos(longitude), -sin(longitude)];
  const north: Vector = [front[1] * eastZ, cos(latitude), -front[1] * eastX];
  const rolled = (eastward: number, northward: number): Vector => [
    eastX * eastward + north[0] * northward,
    north[1] * northward,
    eastZ * eastward + north[2] * northward,
  ];
  return [rolled(cos(tilt), sin(tilt)), rolled(-sin(tilt), cos(tilt)), front];
}

/** Rotates two axes in their plane, the first toward the second. */
const rotated = (first: Vector, second: Vector, degrees: number) =>
  [degrees, degrees + 90].map((angle) =>
    first.map((part, axis) => part * cos(angle) + (second[axis] as number) * sin(angle)),
  ) as unknown as [Vector, Vector];

/**
 * The latitude of the camera's vertical. The plain globe is seen along the radius. A camera stands on the ground's normal,
 * since on a flattened planet a low one could otherwise end up under the ground.
 */
function verticalOf({ latitude, flattening, pitch = 0, perspective = 0 }: Pose): number {
  const normal = Math.atan2(sin(latitude), (1 - flattening) ** 2 * cos(latitude)) / RADIANS_PER_DEGREE;
  return flattening ? mix(latitude, normal, Math.max(perspective, pitch / 90)) : latitude;
}

/** As `axesOf()`, for a camera that may have a pitch and a heading. */
export function viewAxesOf(pose: Pose, longitude = 0): Axes {
  const [{ tilt, pitch = 0, heading = 0 }, latitude] = [pose, verticalOf(pose)];
  if (!pitch) return axesOf(tilt - heading, latitude, longitude);
  const [right, ahead, vertical] = axesOf(-heading, latitude, longitude);
  const [up, front] = rotated(ahead, vertical, pitch);
  return [...rotated(right, up, tilt), front];
}

/**
 * A flattened planet that is stretched along its axis becomes a unit sphere, "the ball". Straight rays stay straight,
 * so outlines, shadows and relief can all be computed on the ball. This is the latitude that the ball is seen from.
 */
export const ballLatitude = ({ latitude, flattening }: Pose): number =>
  flattening ? Math.atan2(sin(latitude), (1 - flattening) * cos(latitude)) / RADIANS_PER_DEGREE : latitude;

/** The distance from the planet's centre to the ground, along a unit vector whose y is `north`. */
export const groundRadius = (north: number, flattening: number): number =>
  flattening ? 1 / Math.sqrt(1 + north * north * (1 / ((1 - flattening) * (1 - flattening)) - 1)) : 1;
