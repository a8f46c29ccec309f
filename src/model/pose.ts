import { clamp, RADIANS_PER_DEGREE, wrapDegrees, type Vector } from './math.ts';

/** A place on the globe, in degrees. */
export interface Place {
  readonly latitude: number;
  readonly longitude: number;
}

/** How the globe is turned: the place at the disc's centre, and the roll on screen. */
export interface Pose extends Place {
  readonly tilt: number;
}

const sin = (degrees: number): number => Math.sin(degrees * RADIANS_PER_DEGREE);
const cos = (degrees: number): number => Math.cos(degrees * RADIANS_PER_DEGREE);

/** The unit vector at an azimuth from +z toward +x and an elevation toward +y. */
export const direction = (azimuth: number, elevation: number): Vector => [
  sin(azimuth) * cos(elevation),
  sin(elevation),
  cos(azimuth) * cos(elevation),
];

/**
 * Writes, column by column, the rotation from view space to body space: y is the planet's axis and z the meridian
 * that faces the viewer. Spin is no part of it, because spin only slides the maps.
 */
export function writeRotation(columns: number[], tilt: number, latitude: number): void {
  columns[0] = cos(tilt);
  columns[1] = sin(tilt) * cos(latitude);
  columns[2] = -sin(tilt) * sin(latitude);
  columns[3] = -sin(tilt);
  columns[4] = cos(tilt) * cos(latitude);
  columns[5] = -cos(tilt) * sin(latitude);
  columns[6] = 0;
  columns[7] = sin(latitude);
  columns[8] = cos(latitude);
}

/** The place under a point of the unit disc (y up), or `null` off the disc. */
export function placeAt(x: number, y: number, { tilt, latitude, longitude }: Pose): Place | null {
  if (!(x * x + y * y <= 1)) return null;
  const z = Math.sqrt(1 - (x * x + y * y));
  const east = x * cos(tilt) - y * sin(tilt);
  const up = x * sin(tilt) + y * cos(tilt);
  const north = up * cos(latitude) + z * sin(latitude);
  const front = z * cos(latitude) - up * sin(latitude);
  return {
    latitude: Math.atan2(north, Math.hypot(east, front)) / RADIANS_PER_DEGREE,
    longitude: wrapDegrees(Math.atan2(east, front) / RADIANS_PER_DEGREE + longitude),
  };
}

/** Where a place is in view space; z is negative behind the limb. */
export function pointOf(place: Place, { tilt, latitude, longitude }: Pose): Vector {
  const [east, north, front] = direction(place.longitude - longitude, place.latitude);
  const up = north * cos(latitude) - front * sin(latitude);
  return [
    east * cos(tilt) + up * sin(tilt),
    up * cos(tilt) - east * sin(tilt),
    north * sin(latitude) + front * cos(latitude),
  ];
}

/**
 * The place to put at the disc's centre so that `place` comes under a point of the unit disc, with the axis kept at its
 * tilt. A place near a pole cannot come everywhere, and then comes as near as it can.
 */
export function centreFor(place: Place, x: number, y: number, tilt: number, isBeyondPole = false): Place {
  const z = Math.sqrt(Math.max(1 - x * x - y * y, 0));
  const east = x * cos(tilt) - y * sin(tilt);
  const up = x * sin(tilt) + y * cos(tilt);
  const offMeridian = Math.asin(clamp(east / cos(place.latitude), -1, 1)) / RADIANS_PER_DEGREE;
  const longitude = isBeyondPole ? 180 - offMeridian : offMeridian;
  const latitude = Math.atan2(sin(place.latitude), cos(place.latitude) * cos(longitude)) - Math.atan2(up, z);
  return {
    latitude: clamp(wrapDegrees(latitude / RADIANS_PER_DEGREE), -90, 90),
    longitude: place.longitude - longitude,
  };
}
