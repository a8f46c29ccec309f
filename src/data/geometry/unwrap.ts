import { mix } from '../../core/math.ts';
import type { Position, Ring } from '../../core/place.ts';
import { coordinatesOf, positionsOf } from './coordinates.ts';
import { boundsOf, shapeOfRings, type Shape } from './shapes.ts';

/**
 * Unwraps polygons at the date line and the poles. As in GeoJSON, edges are straight in longitude and latitude. Winding
 * order is mostly ignored, since files follow two opposite conventions.
 */

/** Called with a note when a ring could be read in two ways. */
type OnDoubt = (note: string) => unknown;

const firstPosition = (ring: Ring): Position => ring[0] as Position;
const longitudeTravelled = (ring: Ring): number => (ring.at(-1) as Position)[0] - firstPosition(ring)[0];
const circlesGlobe = (ring: Ring): boolean => Math.abs(longitudeTravelled(ring)) > 180;
const shifted = (ring: Ring, degrees: number): Ring =>
  ring.map(([longitude, latitude]) => [longitude + degrees, latitude]);

/** True if the ring runs along the same meridian at both sides of the map, like a band or a box around the world. */
function spansMap(ring: Ring): boolean {
  const sides = ring.filter(([east, north], index) => east === ring[index + 1]?.[0] && north !== ring[index + 1]?.[1]);
  const meridians = new Set(sides.map(([longitude]) => longitude));
  return sides.some(([longitude]) => meridians.has(longitude + 360));
}

/**
 * True if the ring's edges of more than 180° really are that long, as QGIS draws them, instead of crossing the date
 * line.
 */
function isWide(ring: Ring, onDoubt: OnDoubt | undefined): boolean {
  const edges = ring.flatMap(([to], index) => {
    const [from] = ring[index - 1] ?? [to];
    return Math.abs(to - from) > 180 ? { from, to, shortWay: Math.abs(360 - Math.abs(to - from)) } : [];
  });
  const [edge] = edges.sort((a, b) => b.shortWay - a.shortWay);
  if (!edge || spansMap(ring)) return true;
  // A ring that crosses the date line an odd number of times goes around a pole.
  if (edges.length % 2 === 1) return false;
  const { from, to, shortWay } = edge;
  const { west, east, south, north } = boundsOf(coordinatesOf(ring));
  const endsAtSide = ring.some(
    ([longitude], index) => Math.abs(longitude) === 180 && longitude === ring[index + 1]?.[0],
  );
  if (shortWay > 30 && (west < -180 || east > 180 || endsAtSide)) return true;

  // If read as crossing the date line, a band or a mask around the world would become a tall sliver.
  const isBox = ring.every(([longitude]) => Math.abs(longitude) >= Math.min(Math.abs(from), Math.abs(to)));
  const isSliver = isBox && (north - south > Math.max(3 * shortWay, 5) || north - south >= 120);
  const isMeant = isSliver || shortWay >= 90;
  if (shortWay > 45 || (isSliver && shortWay > 2))
    onDoubt?.(
      `A polygon’s edge from longitude ${from} to ${to} is drawn ${isMeant ? 'the long way, and not ' : ''}across the date line. For the other way, add a point in its middle.`,
    );
  return isMeant;
}

/** Closes a ring and removes its jumps at the date line. */
function unwrapped(open: Ring, onDoubt: OnDoubt | undefined): Ring {
  const ring = [...open, firstPosition(open)];
  if (isWide(ring, onDoubt)) return ring;
  let turns = 0;
  return ring.map(([longitude, latitude], index) => {
    const step = longitude - (ring[index - 1]?.[0] ?? longitude);
    if (Math.abs(step) > 180) turns -= Math.sign(step) * Math.round(Math.abs(step) / 360);
    return [longitude + 360 * turns, latitude];
  });
}

/** Rewrites a ring that circles the globe so that it runs eastward from the longitude `start`. */
function eastwardFrom(circle: Ring, start: number): Ring {
  const ring = longitudeTravelled(circle) > 0 ? circle : circle.toReversed();
  const near = shifted(ring, -360 * Math.ceil((firstPosition(ring)[0] - start) / 360));
  const next = Math.max(
    near.findIndex(([longitude]) => longitude > start),
    1,
  );
  const [[west, from], [east, to]] = [near[next - 1], near[next]] as [Position, Position];
  const cut: Position = [start, mix(from, to, (start - west) / (east - west))];
  return [cut, ...near.slice(next), ...shifted([...near.slice(1, next), cut], 360)];
}

/** Closes a ring that circles the globe: along a hole that also circles it, or else along the pole. */
function closed(circle: Ring, hole: Ring | undefined, onDoubt: OnDoubt | undefined): Ring {
  const height = circle
    .slice(1)
    .reduce((sum, [longitude, latitude], index) => sum + latitude * (longitude - (circle[index] as Position)[0]), 0);
  const meanLatitude = height / longitudeTravelled(circle);
  // If the ring is far from both poles, the inside is on its left, as in RFC 7946. That may be more than a hemisphere.
  const isInDoubt = !hole && Math.abs(meanLatitude) < 35;
  const pole = (isInDoubt ? longitudeTravelled(circle) : meanLatitude) < 0 ? -90 : 90;
  if (isInDoubt)
    onDoubt?.(
      `A ring around the globe is filled to the ${pole > 0 ? 'north' : 'south'}, which is on its left. For the other side, reverse it.`,
    );
  // Cut at the point nearest to the pole, so that the cut does not cross the ring.
  const [start] = circle.reduce((best, each) => (each[1] * pole > best[1] * pole ? each : best));
  const outer = eastwardFrom(circle, start);
  const inner: Ring = hole
    ? eastwardFrom(hole, start)
    : [
        [start, pole],
        [start + 360, pole],
      ];
  return [...outer, ...inner.toReversed(), firstPosition(outer)];
}

/** A polygon's closed rings on a plane of longitude and latitude, where they do not jump at the date line. */
export function unwrapPolygon(polygon: readonly Ring[], onDoubt?: OnDoubt): Ring[] {
  const [first = [], ...others] = polygon.filter((ring) => ring.length > 2).map((ring) => unwrapped(ring, onDoubt));
  // A hole that also circles the globe shows which side of the outer ring is the inside.
  const outline = circlesGlobe(first) ? closed(first, others.find(circlesGlobe), onDoubt) : first;
  const { west } = boundsOf(coordinatesOf(outline));
  const holes = others
    .filter((ring) => !circlesGlobe(ring))
    .map((ring) => shifted(ring, -360 * Math.floor((firstPosition(ring)[0] - west) / 360)));
  return [outline, ...holes];
}

const isClosed = (ring: Float64Array): boolean =>
  ring.length > 4 && ring[0] === ring[ring.length - 2] && ring[1] === ring[ring.length - 1];

export function shapeOf(rings: readonly Float64Array[], onDoubt?: OnDoubt): Shape {
  const shape = shapeOfRings(rings);
  // Nearly every polygon is closed and spans less than half the globe, and so can be used as it is.
  const isPlain = rings.every((ring, index) => {
    const { west, east } = index > 0 ? boundsOf(ring) : shape;
    return isClosed(ring) && west >= shape.west && east <= shape.west + 180;
  });
  return isPlain ? shape : shapeOfRings(unwrapPolygon(rings.map(positionsOf), onDoubt).map(coordinatesOf));
}
