import { clamp, direction, mix, sin } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import { globe } from '../globe.ts';
import type { Pose } from '../pose.ts';
import type { Projection, Projector } from '../projection.ts';
import { flatResult, type FlatProjection } from './flat-projection.ts';

// The steps between the globe and a flat map. The map is shrunk around the place looked at, wrapped back on the globe
// by its own inverse, and magnified again. Not shrunk at all, that is the globe; shrunk to a speck, it is flat. Each
// step has an inverse, so the ground needs no mesh. The twin is `shaders/flat/unrolling.ts`.

export interface UnrollingProjection extends Projection {
  readonly flat: FlatProjection;
}

/** The smallest size that the map is shrunk to. Magnifying a smaller one would show the GPU's rounding errors. */
const LEAST_CURL = 0.004;

/** How much the map is shrunk, and how much its picture on the globe is then magnified eastward and northward. */
export function curlOf(flat: FlatProjection, { latitude, flatness = 0 }: Pose) {
  const curl = clamp(1 - flatness, LEAST_CURL, 0.9999);
  const [across, up] = flat.scaleAt(latitude).map((scale) => scale ** flatness / curl) as [number, number];
  return { curl, across, up };
}

/** Half the width of the whole planet at one step, in radii, as seen from over the equator. */
export function halfWidthOf(flat: FlatProjection, flatness: number): number {
  const pose = { latitude: 0, longitude: 0, tilt: 0, flattening: 0, flatness };
  const { curl, across } = curlOf(flat, pose);
  const edge = flat.unproject(pose, curl * flat.bounds(pose).right, 0);
  return across * sin(Math.min(edge?.longitude ?? 90, 90));
}

const upright = memoize((pose: Pose): Pose => ({ ...pose, tilt: 0, flattening: 0 }));

export const unrollingOf = memoize((flat: FlatProjection): UnrollingProjection => ({
  name: `unrolling ${flat.name}`,
  isGlobe: false,
  flat,
  bounds: () => ({ left: -Math.PI, right: Math.PI, bottom: -Math.PI, top: Math.PI }),
  centreFor: flat.centreFor,

  projector: memoize((pose: Pose): Projector => {
    const { curl, across, up } = curlOf(flat, pose);
    const [onMap, onGlobe, roll] = [flat.projector(pose), globe.projector(upright(pose)), rollOf(pose.tilt)];
    const flatness = pose.flatness ?? 0;
    const result = flatResult();
    return (vectors, at = 0, altitude = 0) => {
      const point = onMap(vectors, at);
      const place = flat.unproject(pose, curl * point.x, curl * point.y) ?? pose;
      const { x, y, facing } = onGlobe(direction(place.longitude, place.latitude));
      const [riseX, riseY] = [mix(x, 0, flatness), mix(y, 1, flatness)];
      [result.x, result.y] = roll(x * across + riseX * altitude, y * up + riseY * altitude);
      result.facing = result.areaScale = Math.min(facing, point.facing);
      result.isOccluded = result.facing < 0;
      result.heightScale = Math.hypot(riseX, riseY);
      return result;
    };
  }),

  unproject(pose, x, y) {
    const { curl, across, up } = curlOf(flat, pose);
    const [east, north] = rollOf(-pose.tilt)(x, y);
    const place = globe.unproject(upright(pose), east / across, north / up);
    const point = place && flat.projector(pose)(direction(place.longitude, place.latitude));
    return point && flat.unproject(pose, point.x / curl, point.y / curl);
  },
}));

/** Rotates points of the picture plane clockwise by a tilt in degrees. */
function rollOf(tilt: number): (x: number, y: number) => [x: number, y: number] {
  const [sine, , cosine] = direction(tilt, 0);
  return (x, y) => [x * cosine + y * sine, y * cosine - x * sine];
}
