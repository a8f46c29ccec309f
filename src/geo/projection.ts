import { clamp, cos, direction, dot, RADIANS_PER_DEGREE, sin, wrapDegrees, type Vector } from '../core/math.ts';
import { memoize } from '../core/memoize.ts';
import type { Place } from '../core/place.ts';

/**
 * The projection on the CPU: between places and the disc, whose radius is 1 and whose y runs up. The view is
 * orthographic. `shaders/projection.ts` does the same on the GPU, from the axes that are worked out here.
 */

/** How the globe is turned, as the place at the disc's centre and the roll on screen, and its shape. */
export interface Pose extends Place {
  readonly tilt: number;
  /** The polar radius is 1 less this. Latitudes are planetocentric. */
  readonly flattening: number;
}

/** The screen's right and up, and the way to the viewer. */
export type Axes = readonly [right: Vector, up: Vector, front: Vector];

/**
 * In the ground's space, whose +y is north and whose +z is longitude 0. With no `longitude` they are in body space,
 * whose +z is the meridian that faces the viewer: spin only slides the maps, so the planet's shader works there.
 */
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

/**
 * Stretched along its axis, a flattened planet is a ball, seen from a slightly higher latitude. Parallel rays stay
 * parallel, so outlines, shadows and relief can all be worked out on that ball.
 */
export const ballLatitude = ({ latitude, flattening }: Pose): number =>
  flattening ? Math.atan2(sin(latitude), (1 - flattening) * cos(latitude)) / RADIANS_PER_DEGREE : latitude;

/** The outline's radius along the axis. */
export const minorRadius = ({ latitude, flattening }: Pose): number =>
  flattening ? Math.hypot((1 - flattening) * cos(latitude), sin(latitude)) : 1;

/** The ground's distance from the centre, in a direction that has this much of the axis. */
export const groundRadius = (north: number, flattening: number): number =>
  flattening ? 1 / Math.sqrt(1 + north * north * ((1 - flattening) ** -2 - 1)) : 1;

/** Its product with a point of the ground's space gives x and y on the disc, and a depth that is negative behind the limb. */
export const projectionOf = memoize((pose: Pose): Axes => {
  const [right, up] = axesOf(pose.tilt, pose.latitude, pose.longitude);
  const [x, y, z] = direction(pose.longitude, ballLatitude(pose));
  return [right, up, [x, y / (1 - pose.flattening), z]];
});

/** Where a place is on the disc, `altitude` radii up, and its depth. */
export function pointOf({ latitude, longitude }: Place, pose: Pose, altitude = 0): Vector {
  const [right, up, depth] = projectionOf(pose);
  const toPlace = direction(longitude, latitude);
  const distance = groundRadius(toPlace[1], pose.flattening) + altitude;
  return [distance * dot(right, toPlace), distance * dot(up, toPlace), distance * dot(depth, toPlace)];
}

/** A point of the disc on the ball's disc, with its axis upright. It is on the globe within radius 1. */
export const onBall = (x: number, y: number, pose: Pose): [east: number, up: number] => [
  x * cos(pose.tilt) - y * sin(pose.tilt),
  (x * sin(pose.tilt) + y * cos(pose.tilt)) / minorRadius(pose),
];

/** The place under a point of the disc, or `null` off the globe. */
export function placeAt(x: number, y: number, pose: Pose): Place | null {
  const [east, up] = onBall(x, y, pose);
  if (!(east * east + up * up <= 1)) return null;
  const z = Math.sqrt(1 - (east * east + up * up));
  const latitude = ballLatitude(pose);
  const north = (up * cos(latitude) + z * sin(latitude)) * (1 - pose.flattening);
  const front = z * cos(latitude) - up * sin(latitude);
  return {
    latitude: Math.atan2(north, Math.hypot(east, front)) / RADIANS_PER_DEGREE,
    longitude: wrapDegrees(Math.atan2(east, front) / RADIANS_PER_DEGREE + pose.longitude),
  };
}

/**
 * The place to put at the disc's centre so that `place` comes under a point of the disc, with the axis kept at its
 * tilt. A place near a pole cannot come everywhere, and then comes as near as it can.
 */
export function centreFor(place: Place, x: number, y: number, { tilt, flattening }: Pose, isBeyondPole = false): Place {
  const distance = groundRadius(sin(place.latitude), flattening);
  const east = (x * cos(tilt) - y * sin(tilt)) / distance;
  const up = (x * sin(tilt) + y * cos(tilt)) / distance;
  const offMeridian = Math.asin(clamp(east / cos(place.latitude), -1, 1)) / RADIANS_PER_DEGREE;
  const longitude = isBeyondPole ? 180 - offMeridian : offMeridian;
  const [north, front] = [sin(place.latitude), cos(place.latitude) * cos(longitude)];
  const latitude = Math.atan2(north, front) - Math.asin(clamp(up / (Math.hypot(north, front) || 1), -1, 1));
  return {
    latitude: clamp(wrapDegrees(latitude / RADIANS_PER_DEGREE), -90, 90),
    longitude: place.longitude - longitude,
  };
}
