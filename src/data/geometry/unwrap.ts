import { mix } from '../../core/math.ts';
import type { Position } from '../../core/place.ts';
import { boundsOf, type Shape } from './shapes.ts';

/**
 * Polygons as GeoJSON and map editors mean them: an edge is straight in longitude and latitude. Which way a ring winds
 * says little, since files follow two opposite rules.
 */

/** Hears how a ring was read, where that is in doubt. */
type OnDoubt = (note: string) => unknown;

type Ring = readonly Position[];

const firstOf = (ring: Ring): Position => ring[0] as Position;
const turnOf = (ring: Ring): number => (ring.at(-1) as Position)[0] - firstOf(ring)[0];
const circlesGlobe = (ring: Ring): boolean => Math.abs(turnOf(ring)) > 180;
const shifted = (ring: Ring, degrees: number): Ring =>
  ring.map(([longitude, latitude]) => [longitude + degrees, latitude]);

/** Whether it runs along one meridian at both ends of the map, as a band or a box around the world does. */
function spansMap(ring: Ring): boolean {
  const sides = ring.filter(([east, north], index) => east === ring[index + 1]?.[0] && north !== ring[index + 1]?.[1]);
  const meridians = new Set(sides.map(([longitude]) => longitude));
  return sides.some(([longitude]) => meridians.has(longitude + 360));
}

/** Whether its edges of more than 180° are meant as they are, as in QGIS, and do not jump the date line. */
function isWide(ring: Ring, onDoubt: OnDoubt | undefined): boolean {
  const edges = ring.flatMap(([to], index) => {
    const [from] = ring[index - 1] ?? [to];
    return Math.abs(to - from) > 180 ? { from, to, shortWay: Math.abs(360 - Math.abs(to - from)) } : [];
  });
  const [edge] = edges.sort((a, b) => b.shortWay - a.shortWay);
  if (!edge || spansMap(ring)) return true;
  // An odd number of jumps goes round a pole.
  if (edges.length % 2 === 1) return false;
  const { from, to, shortWay } = edge;
  const { west, east, south, north } = boundsOf(ring);
  const endsAtSide = ring.some(
    ([longitude], index) => Math.abs(longitude) === 180 && longitude === ring[index + 1]?.[0],
  );
  if (shortWay > 30 && (west < -180 || east > 180 || endsAtSide)) return true;

  // Read the short way, a band or a mask around the world would be a tall sliver on the date line.
  const isBox = ring.every(([longitude]) => Math.abs(longitude) >= Math.min(Math.abs(from), Math.abs(to)));
  const isSliver = isBox && (north - south > Math.max(3 * shortWay, 5) || north - south >= 120);
  const isMeant = isSliver || shortWay >= 90;
  if (shortWay > 45 || (isSliver && shortWay > 2))
    onDoubt?.(
      `A polygon’s edge from longitude ${from} to ${to} is drawn ${isMeant ? 'the long way, and not ' : ''}across the date line. For the other way, add a point in its middle.`,
    );
  return isMeant;
}

/** Closed, and with no jump at the date line. */
function unwrapped(open: Ring, onDoubt: OnDoubt | undefined): Ring {
  const ring = [...open, firstOf(open)];
  if (isWide(ring, onDoubt)) return ring;
  let turns = 0;
  return ring.map(([longitude, latitude], index) => {
    const step = longitude - (ring[index - 1]?.[0] ?? longitude);
    if (Math.abs(step) > 180) turns -= Math.sign(step) * Math.round(Math.abs(step) / 360);
    return [longitude + 360 * turns, latitude];
  });
}

/** The same circle of the globe, eastward from its point at this longitude. */
function eastwardFrom(circle: Ring, start: number): Ring {
  const ring = turnOf(circle) > 0 ? circle : circle.toReversed();
  const near = shifted(ring, -360 * Math.ceil((firstOf(ring)[0] - start) / 360));
  const next = Math.max(
    near.findIndex(([longitude]) => longitude > start),
    1,
  );
  const [[west, from], [east, to]] = [near[next - 1], near[next]] as [Position, Position];
  const cut: Position = [start, mix(from, to, (start - west) / (east - west))];
  return [cut, ...near.slice(next), ...shifted([...near.slice(1, next), cut], 360)];
}

/** A ring that circles the globe is closed along its hole, if that circles it too, and else along the pole. */
function closed(circle: Ring, hole: Ring | undefined, onDoubt: OnDoubt | undefined): Ring {
  const height = circle
    .slice(1)
    .reduce((sum, [longitude, latitude], index) => sum + latitude * (longitude - (circle[index] as Position)[0]), 0);
  const meanLatitude = height / turnOf(circle);
  // Far from both poles, the inside is on the left, as RFC 7946 says. It may then be more than a hemisphere.
  const isInDoubt = !hole && Math.abs(meanLatitude) < 35;
  const pole = (isInDoubt ? turnOf(circle) : meanLatitude) < 0 ? -90 : 90;
  if (isInDoubt)
    onDoubt?.(
      `A ring around the globe is filled to the ${pole > 0 ? 'north' : 'south'}, which is on its left. For the other side, reverse it.`,
    );
  // Cut where it is nearest to the pole, the cut crosses nothing.
  const [start] = circle.reduce((best, each) => (each[1] * pole > best[1] * pole ? each : best));
  const outer = eastwardFrom(circle, start);
  const inner: Ring = hole
    ? eastwardFrom(hole, start)
    : [
        [start, pole],
        [start + 360, pole],
      ];
  return [...outer, ...inner.toReversed(), firstOf(outer)];
}

export function shapeOf(polygon: readonly Ring[], onDoubt?: OnDoubt): Shape {
  const [first = [], ...others] = polygon.filter((ring) => ring.length > 2).map((ring) => unwrapped(ring, onDoubt));
  // A hole that circles the globe shows on which side of the outline the polygon lies.
  const outline = circlesGlobe(first) ? closed(first, others.find(circlesGlobe), onDoubt) : first;
  const { west, east, south, north } = boundsOf(outline);
  const holes = others
    .filter((ring) => !circlesGlobe(ring))
    .map((ring) => shifted(ring, -360 * Math.floor((firstOf(ring)[0] - west) / 360)));
  return { rings: [outline, ...holes], west, east, south, north };
}
