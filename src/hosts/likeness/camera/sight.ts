import { direction, dot, mix, type Vector } from '../../../core/math.ts';
import { placeOfVector, type Position, type Ring } from '../../../core/place.ts';
import { along, eyeOf, scaled, toBall } from '../../../geo/perspective/eye.ts';
import { axesOf, groundRadius } from '../../../geo/pose.ts';
import type { Bounds } from '../../../geo/projection.ts';
import type { Viewport } from '../../../geo/viewport.ts';
import type { Point } from '../ring-path.ts';

// A camera sees the ground within a circle, its horizon. Ground is first projected from the eye onto the plane of that
// circle. There it is a disc of radius 1, like a globe seen from far away, and rings are cut at its edge in the same way.
// The disc is then a flat figure in space, which only has to be cut to the box and drawn in perspective.

/** An edge is halved until it spans less than this angle from the eye, in radians. */
const LONGEST_EDGE = 0.05;

/** How a camera sees the planet. Paths are in the viewport's pixels. */
export interface Sight {
  /** 1 over the eye's distance from the planet's centre. */
  readonly nearness: number;
  /** A ground-space vector in the disc's space, whose +z points to the eye. */
  toDisc(vector: Vector): Vector;
  /** Where a point of the unit sphere, given in the disc's space, is seen on the disc. z is negative if it is hidden. */
  flattened(point: Vector): Vector;
  onDisc(position: Position): Vector;
  /** Adds points to a line where it passes near the eye. `vectorOf` gives a point in ground space. */
  refinedLine<T>(line: readonly T[], vectorOf: (point: T) => Vector, halfway: (from: T, to: T) => T): T[];
  refined(ring: Ring): Position[];
  /** Path data for outlines on the disc. */
  pathOf(outlines: readonly (readonly Point[])[]): string;
  /** Path data for the part of a flat figure in ground space that is before (1) or behind (-1) the disc. */
  pathInSpace(outline: readonly Vector[], side: 1 | -1): string;
}

/** The part of a polygon where `room` is not negative (Sutherland and Hodgman, 1974). */
function cut(polygon: readonly Vector[], room: (point: Vector) => number): Vector[] {
  return polygon.flatMap((point, index) => {
    const last = polygon.at(index - 1) as Vector;
    const [before, here] = [room(last), room(point)];
    const crossing = () => along(last, along(point, last, -1), before / (before - here));
    return [...(before < 0 === here < 0 ? [] : [crossing()]), ...(here < 0 ? [] : [point])];
  });
}

const positionBetween = (from: Position, to: Position, share: number): Position => [
  mix(from[0], to[0], share),
  mix(from[1], to[1], share),
];

const quartered = (ring: Ring): Position[] =>
  ring.flatMap((to, index) => {
    const from = ring[index - 1] ?? to;
    return (Math.abs(to[0] - from[0]) > 90 ? [0.25, 0.5, 0.75, 1] : [1]).map((share) =>
      positionBetween(from, to, share),
    );
  });

/** Paths are cut to `extent`, which is a rectangle of the picture plane. */
export function sightOf(view: Viewport, { left, right, bottom, top }: Bounds): Sight {
  const { axes, place, position } = eyeOf(view);
  const eye = toBall(position, view);
  const nearness = 1 / Math.hypot(...eye);
  const horizonRadius = Math.sqrt(1 - nearness ** 2);
  const below = placeOfVector(eye);
  const [east, north, up] = axesOf(0, below.latitude, below.longitude);

  const toDisc = (vector: Vector): Vector => [dot(vector, east), dot(vector, north), dot(vector, up)];
  const flattened = ([x, y, z]: Vector): Vector => {
    const scale = horizonRadius / (1 - z * nearness);
    return [x * scale, y * scale, z - nearness];
  };
  const groundAt = (own: Position): Vector => {
    const toward = direction(...own);
    return scaled(toward, groundRadius(toward[1], view.flattening));
  };
  const fromDisc = ([x, y]: Point): Vector => {
    const point = along(along(scaled(up, nearness), east, x * horizonRadius), north, y * horizonRadius);
    return [point[0], point[1] * (1 - view.flattening), point[2]];
  };

  function pathThrough(outline: readonly Vector[]): string {
    // In these coordinates a point appears at x / depth and y / depth.
    let seen = outline.map((point): Vector => {
      const step = along(point, place, -1);
      return [dot(step, axes[0]), dot(step, axes[1]), 1 - view.convergence * dot(step, axes[2])];
    });
    const sides: Vector[] = [
      [1, 0, -left],
      [-1, 0, right],
      [0, 1, -bottom],
      [0, -1, top],
    ];
    for (const side of sides) seen = cut(seen, (point) => dot(point, side));
    const pixels = seen.map(([x, y, depth]) =>
      [view.x + (view.radius * x) / depth, view.y - (view.radius * y) / depth].map(Math.round).join(' '),
    );
    return pixels.length > 0 ? `M${pixels.filter((pixel, index) => pixel !== pixels[index - 1]).join(' ')}z` : '';
  }

  const refinedLine: Sight['refinedLine'] = (line, vectorOf, halfway) => {
    type T = (typeof line)[number];
    const between = (from: T, start: Vector, to: T, end: Vector): T[] => {
      const distanceTo = (point: Vector) => Math.hypot(...along(start, point, -1));
      if (!(distanceTo(end) > LONGEST_EDGE * distanceTo(position))) return [to];
      const middle = halfway(from, to);
      const at = vectorOf(middle);
      return [...between(from, start, middle, at), ...between(middle, at, to, end)];
    };
    const vectors = line.map(vectorOf);
    return line.flatMap((to, index) =>
      index ? between(line[index - 1] as T, vectors[index - 1] as Vector, to, vectors[index] as Vector) : [to],
    );
  };

  return {
    nearness,
    toDisc,
    flattened,
    refinedLine,
    onDisc: (own) => flattened(toDisc(toBall(groundAt(own), view))),
    // An edge that runs around the globe has its ends close together, so edges are first cut to a quarter turn.
    refined: (ring) => refinedLine(quartered(ring), groundAt, (from, to) => positionBetween(from, to, 0.5)),
    pathOf: (outlines) => outlines.map((outline) => pathThrough(outline.map(fromDisc))).join(''),
    pathInSpace: (outline, side) =>
      pathThrough(cut(outline, (point) => side * (dot(toBall(point, view), up) - nearness))),
  };
}
