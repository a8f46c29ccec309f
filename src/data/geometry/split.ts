import { mix } from '../../core/math.ts';
import type { Position, Ring } from '../../core/place.ts';
import { boundsOf } from './shapes.ts';

/**
 * Limits for one piece. Earcut's time is quadratic in the number of holes, and worse than linear in the number of
 * positions.
 */
const MAX_PIECE_HOLES = 48;
const MAX_PIECE_POSITIONS = 6000;
const MAX_DEPTH = 24;

/** Clips a closed ring to one side of a line (Sutherland–Hodgman). Both sides get identical points on the line. */
function clipped(ring: Ring, axis: 0 | 1, at: number, side: number): Ring {
  const isInside = (position: Position) => (position[axis] - at) * side >= 0;
  if (ring.every(isInside)) return ring;
  const kept: Position[] = [];
  for (let index = 1; index < ring.length; index++) {
    const [from, to] = [ring[index - 1] as Position, ring[index] as Position];
    if (isInside(from)) kept.push(from);
    if (isInside(from) === isInside(to)) continue;
    const other = mix(from[1 - axis] as number, to[1 - axis] as number, (at - from[axis]) / (to[axis] - from[axis]));
    kept.push(axis ? [other, at] : [at, other]);
  }
  return kept.length > 2 ? [...kept, kept[0] as Position] : [];
}

/**
 * Halves a polygon until each piece is quick to triangulate. Yields `undefined` after each cut, so that the caller can
 * pause.
 */
export function* piecesOfPolygon(rings: readonly Ring[], depth = 0): Generator<readonly Ring[] | undefined> {
  const [outline = []] = rings;
  const positions = rings.reduce((sum, { length }) => sum + length, 0);
  if (depth === MAX_DEPTH || (rings.length <= MAX_PIECE_HOLES && positions <= MAX_PIECE_POSITIONS)) return yield rings;
  const { west, east, south, north } = boundsOf(outline);
  // Cut slightly off centre, to miss the vertices of a regular pattern.
  const [axis, at] =
    east - west > north - south ? [0 as const, mix(west, east, 0.4983)] : [1 as const, mix(south, north, 0.4983)];
  for (const side of [-1, 1]) {
    const [own = [], ...holes] = rings.map((ring) => clipped(ring, axis, at, side));
    yield undefined;
    if (own.length > 0) yield* piecesOfPolygon([own, ...holes.filter(({ length }) => length > 0)], depth + 1);
  }
}
