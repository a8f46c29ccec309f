import { clamp, RADIANS_PER_DEGREE, wrapDegrees, type Vector } from '../core/math.ts';

/** A place on the globe, in degrees. */
export interface Place {
  readonly latitude: number;
  readonly longitude: number;
}

/** How the globe is turned, as the place at the disc's centre and the roll on screen, and its shape. */
export interface Pose extends Place {
  readonly tilt: number;
  /** The polar radius is 1 less this. Latitudes are planetocentric. */
  readonly flattening: number;
}

export const sin = (degrees: number): number => Math.sin(degrees * RADIANS_PER_DEGREE);
export const cos = (degrees: number): number => Math.cos(degrees * RADIANS_PER_DEGREE);

/** The unit vector at an azimuth from +z toward +x and an elevation toward +y. */
export const direction = (azimuth: number, elevation: number): Vector => [
  sin(azimuth) * cos(elevation),
  sin(elevation),
  cos(azimuth) * cos(elevation),
];

/**
 * Stretched along its axis, a flattened planet is a ball, seen from a slightly higher latitude. Parallel rays stay
 * parallel, so outlines, shadows and relief can all be worked out on that ball.
 */
export const ballLatitude = ({ latitude, flattening }: Pose): number =>
  flattening ? Math.atan2(sin(latitude), (1 - flattening) * cos(latitude)) / RADIANS_PER_DEGREE : latitude;

/** The outline's radius along the axis. */
export const minorRadius = ({ latitude, flattening }: Pose): number =>
  flattening ? Math.hypot((1 - flattening) * cos(latitude), sin(latitude)) : 1;

/** A point of the disc (y up) on the ball's disc, with its axis upright. It is on the globe within radius 1. */
export const onBall = (x: number, y: number, pose: Pose): [east: number, up: number] => [
  x * cos(pose.tilt) - y * sin(pose.tilt),
  (x * sin(pose.tilt) + y * cos(pose.tilt)) / minorRadius(pose),
];

/** The place under a point of the disc (y up), or `null` off the globe. */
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

/** The distance from the planet's centre to the ground at a latitude. */
export const radiusAt = (latitude: number, flattening: number): number =>
  flattening ? 1 / Math.hypot(cos(latitude), sin(latitude) / (1 - flattening)) : 1;

/** Where a place is on the disc, `altitude` radii up. z is its depth on the ball, and negative behind the limb. */
export function pointOf(place: Place, pose: Pose, altitude = 0): Vector {
  const { tilt, latitude, longitude, flattening } = pose;
  const distance = radiusAt(place.latitude, flattening) + altitude;
  const [east, north, front] = direction(place.longitude - longitude, place.latitude);
  const up = north * cos(latitude) - front * sin(latitude);
  return [
    distance * (east * cos(tilt) + up * sin(tilt)),
    distance * (up * cos(tilt) - east * sin(tilt)),
    distance * ((north / (1 - flattening)) * sin(ballLatitude(pose)) + front * cos(ballLatitude(pose))),
  ];
}

/**
 * The place to put at the disc's centre so that `place` comes under a point of the disc, with the axis kept at its
 * tilt. A place near a pole cannot come everywhere, and then comes as near as it can.
 */
export function centreFor(place: Place, x: number, y: number, { tilt, flattening }: Pose, isBeyondPole = false): Place {
  const distance = radiusAt(place.latitude, flattening);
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
