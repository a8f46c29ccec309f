import { mix } from '../../core/math.ts';
import { boundsOf } from './shapes.ts';

/** A closed ring, as longitudes and latitudes in turn. */
type Ring = number[];

/**
 * Limits for one piece. Earcut's time is quadratic in the number of holes, and worse than linear in the number of
 * positions.
 */
const MAX_PIECE_HOLES = 48;
const MAX_PIECE_POSITIONS = 6000;
const MAX_DEPTH = 24;

/** Clips a closed ring to one side of a line (Sutherland–Hodgman). Both sides get identical points on the line. */
function clipped(ring: Ring, axis: 0 | 1, at: number, side: number): Ring {
  const isInside = (index: number) => ((ring[index + axis] as number) - at) * side >= 0;
  const kept: Ring = [];
  for (let from = 0, to = 2; to < ring.length; from = to, to += 2) {
    if (isInside(from)) kept.push(ring[from] as number, ring[from + 1] as number);
    if (isInside(from) === isInside(to)) continue;
    const share = (at - (ring[from + axis] as number)) / ((ring[to + axis] as number) - (ring[from + axis] as number));
    const other = mix(ring[from + 1 - axis] as number, ring[to + 1 - axis] as number, share);
    kept.push(axis ? other : at, axis ? at : other);
  }
  return kept.length > 4 ? kept.concat(kept.slice(0, 2)) : [];
}

/**
 * Halves a polygon until each piece is quick to triangulate. Yields `undefined` after each cut, so that the caller can
 * pause.
 */
export function* piecesOfPolygon(rings: readonly Ring[], depth = 0): Generator<readonly Ring[] | undefined> {
  const [outline = []] = rings;
  const positions = rings.reduce((sum, { length }) => sum + length / 2, 0);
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
