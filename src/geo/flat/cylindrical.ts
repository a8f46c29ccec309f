import { clamp, cos, RADIANS_PER_DEGREE, sin, wrapDegrees } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import type { Pose } from '../pose.ts';
import type { Projector } from '../projection.ts';
import { flatResult, type FlatProjection } from './flat-projection.ts';

// The maps whose parallels are straight, level lines: x is the longitude times a parallel's width, and y is its height.
// Their twins are in `shaders/flat/cylindrical.ts`.

/** Where a map draws its parallels. Latitudes are in radians here. */
interface Parallels {
  /** The latitude of the map's top edge. */
  readonly lastLatitude: number;
  height(latitude: number): number;
  /** The length on the map of a radian of longitude. */
  width(latitude: number): number;
  /** The derivative of `height`. */
  slope(latitude: number): number;
  latitudeAt(height: number): number;
}

export interface CylindricalProjection extends FlatProjection {
  readonly parallels: Parallels;
  /** The height of the map's top edge above the equator. */
  readonly top: number;
}

/** Equal Earth (Šavrič, Patterson and Jenny, 2018) takes the sine of its angle θ as this share of the latitude's sine. */
export const EQUAL_EARTH_SHARE = Math.sqrt(3) / 2;
/** Equal Earth's height is θ times this polynomial in θ², from the lowest power up. */
export const EQUAL_EARTH_HEIGHT = [1.340264, -0.081106, 0, 0.000893, 0.003796];
/** The derivative of that height, as a polynomial in θ². */
export const EQUAL_EARTH_RISE = EQUAL_EARTH_HEIGHT.map((term, power) => term * (2 * power + 1));

const polynomial = (terms: readonly number[], x: number): number => terms.reduceRight((sum, term) => sum * x + term);
const thetaOf = (latitude: number): number => Math.asin(EQUAL_EARTH_SHARE * Math.sin(latitude));
const heightOfTheta = (theta: number): number => theta * polynomial(EQUAL_EARTH_HEIGHT, theta ** 2);

const EQUAL_EARTH: Parallels = {
  lastLatitude: Math.PI / 2,
  height: (latitude) => heightOfTheta(thetaOf(latitude)),
  width(latitude) {
    const theta = thetaOf(latitude);
    return Math.cos(theta) / (EQUAL_EARTH_SHARE * polynomial(EQUAL_EARTH_RISE, theta ** 2));
  },
  // The map keeps areas, so it stretches northward as much as it shrinks eastward.
  slope: (latitude) => Math.cos(latitude) / EQUAL_EARTH.width(latitude),
  latitudeAt(height) {
    let theta = height / (EQUAL_EARTH_HEIGHT[0] as number);
    // Newton's method.
    for (let step = 0; step < 5; step++)
      theta -= (heightOfTheta(theta) - height) / polynomial(EQUAL_EARTH_RISE, theta ** 2);
    return Math.asin(clamp(Math.sin(theta) / EQUAL_EARTH_SHARE, -1, 1));
  },
};

const EQUIRECTANGULAR: Parallels = {
  lastLatitude: Math.PI / 2,
  height: (latitude) => latitude,
  width: () => 1,
  slope: () => 1,
  latitudeAt: (height) => height,
};

/** Mercator never reaches the poles. Like web maps, it ends at 85.05°, which makes it square. */
const MERCATOR: Parallels = {
  lastLatitude: Math.atan(Math.sinh(Math.PI)),
  height: (latitude) => Math.asinh(Math.tan(latitude)),
  width: () => 1,
  slope: (latitude) => 1 / Math.cos(latitude),
  latitudeAt: (height) => Math.atan(Math.sinh(height)),
};

function cylindrical(name: string, parallels: Parallels): CylindricalProjection {
  const { lastLatitude, height, width, slope } = parallels;
  const top = height(lastLatitude);
  const onMap = (degrees: number) => clamp(degrees * RADIANS_PER_DEGREE, -lastLatitude, lastLatitude);
  const degreesAt = (y: number) => parallels.latitudeAt(clamp(y, -top, top)) / RADIANS_PER_DEGREE;
  const heightOf = ({ latitude }: { latitude: number }) => height(onMap(latitude));

  return {
    name,
    isGlobe: false,
    parallels,
    top,
    scaleAt: (latitude) => [width(onMap(latitude)) / Math.cos(onMap(latitude)), slope(onMap(latitude))],

    bounds(pose) {
      const [right, centre] = [Math.PI * width(0), heightOf(pose)];
      return { left: -right, right, bottom: -top - centre, top: top - centre };
    },

    latitudesFor(above, below) {
      const [lowest, highest] = [below - top, top - above];
      return lowest < highest ? [degreesAt(lowest), degreesAt(highest)] : [0, 0];
    },

    projector: memoize((pose: Pose): Projector => {
      const [turnCos, turnSin, centre] = [cos(pose.longitude), sin(pose.longitude), heightOf(pose)];
      const result = flatResult();
      return (vectors, at = 0, altitude = 0) => {
        const x = vectors[at] as number;
        const z = vectors[at + 2] as number;
        const latitude = Math.atan2(vectors[at + 1] as number, Math.sqrt(x * x + z * z));
        const stretch = width(latitude);
        result.x = Math.atan2(x * turnCos - z * turnSin, z * turnCos + x * turnSin) * stretch;
        result.y = height(latitude) - centre + altitude;
        result.isOccluded = Math.abs(latitude) > lastLatitude;
        result.facing = result.isOccluded ? -1 : 1;
        result.areaScale = (stretch * slope(latitude)) / Math.cos(latitude);
        return result;
      };
    }),

    unproject(pose, x, y) {
      const up = y + heightOf(pose);
      const latitude = degreesAt(up);
      const east = x / width(latitude * RADIANS_PER_DEGREE);
      const isOnMap = Math.abs(up) <= top && Math.abs(east) <= Math.PI;
      return isOnMap ? { latitude, longitude: wrapDegrees(pose.longitude + east / RADIANS_PER_DEGREE) } : null;
    },

    centreFor: (_pose, place, x, y) => ({
      latitude: degreesAt(heightOf(place) - y),
      longitude: place.longitude - x / width(onMap(place.latitude)) / RADIANS_PER_DEGREE,
    }),
  };
}

export const equalEarth = cylindrical('equal-earth', EQUAL_EARTH);
export const equirectangular = cylindrical('equirectangular', EQUIRECTANGULAR);
export const mercator = cylindrical('mercator', MERCATOR);
