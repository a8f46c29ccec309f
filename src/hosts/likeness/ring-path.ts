import { wrap, type Vector } from '../../core/math.ts';
import type { Position, Ring } from '../../core/place.ts';

/** Where a position is on the disc, with y up, and its depth, which is negative behind the limb. */
export type Project = (position: Position) => Vector;

/** The hidden parts of a ring are drawn on a circle of this radius. The caller must clip the path to the globe. */
const OUTSIDE = 1.02;
/** The longest straight step along the ground, in degrees, and around the limb, in radians. */
const [LONGEST_EDGE, LIMB_STEP] = [4, 0.2];

export type Point = readonly [x: number, y: number];

/** Twice the area, which is positive if the ring runs anticlockwise with y up. */
export const areaOf = (ring: readonly Point[]): number =>
  ring.reduce(
    (sum, [x, y], index) => sum + (ring.at(index - 1) as Point)[0] * y - x * (ring.at(index - 1) as Point)[1],
    0,
  );

/** Adds positions to a ring until no edge is longer than `longest` degrees. */
export const densified = (ring: readonly Position[], longest = LONGEST_EDGE): Position[] =>
  ring.flatMap(([east, north], index) => {
    const [fromEast, fromNorth] = ring[index - 1] ?? [east, north];
    const count = Math.ceil(Math.hypot(east - fromEast, north - fromNorth) / longest) || 1;
    return Array.from({ length: count }, (_, step): Position => {
      const left = 1 - (step + 1) / count;
      return [east + left * (fromEast - east), north + left * (fromNorth - north)];
    });
  });

const alongLimb = (from: number, turn: number): Point[] => {
  const count = Math.ceil(Math.abs(turn) / LIMB_STEP) || 1;
  return Array.from({ length: count + 1 }, (_, step) => [
    OUTSIDE * Math.cos(from + (turn * step) / count),
    OUTSIDE * Math.sin(from + (turn * step) / count),
  ]);
};

/**
 * A closed ring on the disc, as outlines to be filled by the even-odd rule. A run behind the limb becomes one arc
 * along it.
 */
export function outlinesOf(ring: readonly Position[], project: Project): Point[][] {
  const points: Point[] = [];
  let hidden: { from: number; turn: number } | undefined;
  for (const [x, y, depth] of densified(ring).map(project)) {
    const angle = Math.atan2(y, x);
    if (depth < 0) {
      hidden ??= { from: angle, turn: 0 };
      hidden.turn += wrap(angle - hidden.from - hidden.turn + Math.PI, 2 * Math.PI) - Math.PI;
      continue;
    }
    if (hidden) points.push(...alongLimb(hidden.from, hidden.turn));
    hidden = undefined;
    points.push([x, y]);
  }
  // A ring that is hidden all the way shows nothing, unless it runs around all the ground in view.
  if (points.length === 0 && !(hidden && hidden.turn * Math.sign(areaOf(ring)) > Math.PI)) return [];
  if (hidden) points.push(...alongLimb(hidden.from, hidden.turn));
  // A ring around the point that is farthest from the viewer comes out inside out.
  return areaOf(points) * Math.sign(areaOf(ring)) < -0.01 ? [points, alongLimb(0, 2 * Math.PI)] : [points];
}

/** The outlines of polygons that may run either way. Those of holes run against the others. */
export function polygonOutlines(outers: readonly Ring[], holes: readonly Ring[], project: Project): Point[][] {
  const anticlockwise = (ring: Ring) => outlinesOf(areaOf(ring) < 0 ? ring.toReversed() : ring, project);
  return [...outers.flatMap(anticlockwise), ...holes.flatMap(anticlockwise).map((hole) => hole.reverse())];
}

/**
 * SVG path data in relative whole numbers, which is the shortest form. `toSteps` converts a point to the path's units.
 */
export function pathOf(lines: readonly (readonly Point[])[], toSteps: (point: Point) => Point, end = 'z'): string {
  const textOf = (line: readonly Point[]) => {
    const rounded = line.map((point) => toSteps(point).map(Math.round));
    const [first, ...steps] = rounded.map((point, index) =>
      point.map((at, axis) => at - (rounded[index - 1]?.[axis] ?? 0)),
    );
    const moves = steps.filter(([x, y]) => x || y).flat();
    return moves.length > 0 ? `M${first?.join(' ')}l${moves.join(' ').replaceAll(' -', '-')}${end}` : '';
  };
  return lines.map(textOf).join('');
}
