import { geoArea } from 'd3-geo';
import type { MultiPolygon } from 'geojson';
import { clamp, RADIANS_PER_DEGREE, sin } from '../../../core/math.ts';
import type { Place, Position, Ring } from '../../../core/place.ts';
import { densified } from '../ring-path.ts';

// Our rings lie on the plane of longitude and latitude, and may run either way. d3-geo wants them on the sphere, with
// great circles for edges, and clockwise around their inside.

/** In degrees. A ring stays this far from the poles and from its own other end, since on the sphere it would touch itself. */
const MARGIN = 2e-4;
/**
 * The same for the pole that is farther from the place looked at. d3-geo cuts an azimuthal map at a circle of 0.001°
 * around the opposite point, and can turn a ring inside out if its two ends enter that circle side by side.
 */
const FAR_MARGIN = 3e-3;
/** In steradians. A smaller ring may be so thin that it runs the other way once its edges are great circles. */
const SMALL_AREA = 0.1;

/** The area on a unit sphere, which is positive if the ring runs clockwise. */
function areaOf(ring: Ring): number {
  let sum = 0;
  for (let at = 1; at < ring.length; at++) {
    const [from, to] = [ring[at - 1], ring[at]] as [Position, Position];
    sum += (to[0] - from[0]) * (sin(from[1]) + sin(to[1]));
  }
  return (sum * RADIANS_PER_DEGREE) / 2;
}

/** The longitude at which a ring would meet its own start, if it goes around the globe. */
function eastEndOf(ring: Ring): number {
  const atPoles = ring.filter(([, latitude]) => Math.abs(latitude) === 90);
  return (atPoles.length > 0 ? atPoles : ring).reduce((most, [longitude]) => Math.max(most, longitude), -Infinity);
}

function onSphere(planar: Ring, longest: number, centre: Place): number[][] {
  const [south, north] = centre.latitude > 0 ? [FAR_MARGIN, MARGIN] : [MARGIN, FAR_MARGIN];
  const end = eastEndOf(planar);
  const dense = densified(planar, longest);
  const ring = dense.map(([longitude, latitude]) => [
    longitude === end ? end - MARGIN : longitude,
    clamp(latitude, south - 90, 90 - north),
  ]);
  const area = areaOf(dense);
  const isBackward =
    Math.abs(area) > SMALL_AREA ? area < 0 : geoArea({ type: 'Polygon', coordinates: [ring] }) > 2 * Math.PI;
  return isBackward ? ring.reverse() : ring;
}

/** Each ring becomes a polygon of its own. Edges are cut to at most `longest` degrees. */
export const polygonsOf = (rings: readonly Ring[], longest: number, centre: Place): MultiPolygon => ({
  type: 'MultiPolygon',
  coordinates: rings.filter(({ length }) => length > 3).map((ring) => [onSphere(ring, longest, centre)]),
});
