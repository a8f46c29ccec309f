import { clamp, cos, RADIANS_PER_DEGREE, sin, wrapDegrees, type Vector } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import { placeOfVector } from '../../core/place.ts';
import { axesOf, type Pose } from '../pose.ts';
import type { Projector } from '../projection.ts';
import { flatResult, type FlatProjection } from './flat-projection.ts';

/** The unit vector of the ground at a point of the map, as east, north and up at the place looked at. */
function directionAt(x: number, y: number): Vector {
  const squared = x * x + y * y;
  const shrink = Math.sqrt(Math.max(1 - squared / 4, 0));
  return [x * shrink, y * shrink, 1 - squared / 2];
}

/**
 * Lambert's azimuthal equal-area projection: a disc of radius 2 around the place looked at, whose rim is the opposite
 * point. Its twin is `shaders/flat/azimuthal.ts`.
 */
export const azimuthal: FlatProjection = {
  name: 'azimuthal',
  isGlobe: false,
  scaleAt: () => [1, 1],
  bounds: () => ({ left: -2, right: 2, bottom: -2, top: 2 }),

  projector: memoize(({ latitude, longitude }: Pose): Projector => {
    const [east, north, up] = axesOf(0, latitude, longitude);
    const result = flatResult();
    return (vectors, at = 0, altitude = 0) => {
      const x = vectors[at] as number;
      const y = vectors[at + 1] as number;
      const z = vectors[at + 2] as number;
      const stretch = Math.sqrt(2 / Math.max(1 + up[0] * x + up[1] * y + up[2] * z, 1e-12));
      result.x = stretch * (east[0] * x + east[2] * z);
      result.y = stretch * (north[0] * x + north[1] * y + north[2] * z) + altitude;
      return result;
    };
  }),

  unproject({ latitude, longitude }, x, y) {
    if (!(x * x + y * y <= 4)) return null;
    const [east, north, up] = directionAt(x, y);
    const [lean, upright] = [sin(latitude), cos(latitude)];
    const place = placeOfVector([east, north * upright + up * lean, up * upright - north * lean]);
    return { latitude: place.latitude, longitude: wrapDegrees(place.longitude + longitude) };
  },

  // North stays up, so a place near a pole cannot be brought to every point.
  centreFor(pose, place, x, y, isDragged) {
    const [east, north, up] = directionAt(x, y);
    const offMeridian = Math.asin(clamp(east / cos(place.latitude), -1, 1)) / RADIANS_PER_DEGREE;
    const isBehind = isDragged ? Math.abs(wrapDegrees(place.longitude - pose.longitude)) > 90 : up < 0;
    const longitude = isBehind ? 180 - offMeridian : offMeridian;
    const latitude = Math.atan2(sin(place.latitude), cos(place.latitude) * cos(longitude)) - Math.atan2(north, up);
    return {
      latitude: clamp(wrapDegrees(latitude / RADIANS_PER_DEGREE), -90, 90),
      longitude: place.longitude - longitude,
    };
  },
};
