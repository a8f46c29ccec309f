import { slantOf } from '../geo/ground-in-view.ts';
import { LEAST_DEPTH, type Projector, type SightLine, type Slant } from '../geo/projection.ts';
import { toPlane, unproject, type Probe, type Viewport } from '../geo/viewport.ts';
import { clamp, direction, mix, type Vector } from '../core/math.ts';
import type { Position } from '../core/place.ts';
import type { Drawing } from '../data/drawing.ts';
import { contains, type Shape } from '../data/geometry/shapes.ts';
import type { Painted } from '../data/style/painted.ts';

/** Shared by the picking of all marks. Its loops run over thousands of features per call, so they allocate nothing. */

const MOUSE_SLACK = 3;
/** In radii: less than a jump into an inset, and less than one from edge to edge of a world map. */
const LONGEST_SEGMENT = { withInsets: 0.15, world: 1.5 };

/** What the user points at. Lengths are in radii, in the projection's picture plane. */
export class Ray {
  readonly x: number;
  readonly y: number;
  /** The size of one of the box's pixels. */
  readonly pixel: number;
  /** How far outside a feature's edge still counts as a hit, in CSS pixels. */
  readonly slack: number;
  readonly project: Projector;
  /** The line of sight, if the projection has one. It rules out most features without projecting them. */
  readonly line: SightLine | undefined;
  /** Set under a camera, whose lines of sight spread out. */
  readonly slant: Slant | undefined;
  /** The planet's flattening, which is how far the ground may lie below the unit sphere. */
  readonly flattening: number;
  /** The place under the pointer, if there is ground there. */
  readonly position: Position | undefined;

  readonly #viewport: Viewport;
  /** A piece of a line that is longer than this only seems so, because its ends lie on different parts of a flat map. */
  readonly #longestSegment: number;

  constructor(viewport: Viewport, point: Probe) {
    const place = unproject(viewport, point);
    [this.x, this.y] = toPlane(viewport, point);
    this.pixel = 1 / viewport.radius;
    this.slack = point.slack ?? MOUSE_SLACK;
    this.project = viewport.projection.projector(viewport);
    this.line = viewport.projection.ray?.(viewport, this.x, this.y);
    this.slant = slantOf(viewport);
    this.flattening = viewport.flattening;
    this.#viewport = viewport;
    this.#longestSegment = this.line
      ? Infinity
      : LONGEST_SEGMENT[viewport.projection.insetBounds ? 'withInsets' : 'world'];
    this.position = place ? [place.longitude, place.latitude] : undefined;
  }

  /** The distance from the pointer to a line segment of the picture plane, or `Infinity` if a map's edge cuts it. */
  distanceTo(fromX: number, fromY: number, toX: number, toY: number): number {
    const [across, down, x, y] = [toX - fromX, toY - fromY, this.x - fromX, this.y - fromY];
    if (Math.abs(across) + Math.abs(down) > this.#longestSegment) return Infinity;
    const share = clamp((x * across + y * down) / (across * across + down * down) || 0, 0, 1);
    return Math.sqrt((x - share * across) ** 2 + (y - share * down) ** 2);
  }

  /** As `distanceTo()`, for ends that have a `Projected.depth`. The part that is behind the eye does not count. */
  distanceInDepth(fromX: number, fromY: number, fromDepth: number, toX: number, toY: number, toDepth: number): number {
    if (toDepth < fromDepth) return this.distanceInDepth(toX, toY, toDepth, fromX, fromY, fromDepth);
    if (fromDepth >= LEAST_DEPTH) return this.distanceTo(fromX, fromY, toX, toY);
    if (toDepth < LEAST_DEPTH) return Infinity;
    const share = (LEAST_DEPTH - fromDepth) / (toDepth - fromDepth);
    const scale = toDepth / LEAST_DEPTH;
    return this.distanceTo(toX, toY, mix(fromX, toX * scale, share), mix(fromY, toY * scale, share));
  }

  /**
   * The greatest depth at which something that is `height` above the ground can be seen. A distance in the picture plane
   * stands for at most this many times as much in space.
   */
  deepestAt(height: number): number {
    if (!this.slant) return 1;
    const beyondHorizon = this.#viewport.convergence * Math.sqrt(height * (height + 2));
    return (this.slant.horizonDepth + beyondHorizon) / (1 - this.flattening) ** 2;
  }

  /** How near the pointer must be to the middle of something that is `size` CSS pixels wide to hit it. */
  reachOf(size: number): number {
    return (size / 2 + this.slack) * this.pixel;
  }

  /** The ground at the corners and the sides of a square around the pointer. A point that is off the map gives `null`. */
  groundAround(reach: number): (Vector | null)[] {
    return [-reach, 0, reach].flatMap((right) =>
      [-reach, 0, reach].map((up) => {
        const place = this.#viewport.projection.unproject(this.#viewport, this.x + right, this.y + up);
        return place && direction(place.longitude, place.latitude);
      }),
    );
  }

  meets(shapes: readonly Shape[] = []): boolean {
    const { position } = this;
    return position !== undefined && shapes.some((shape) => contains(shape, position));
  }
}

/** Whether a mark shows at its layer's time, and has not faded away. */
export function isDrawn({ range, lifetime, isLively }: Drawing, { whens, paints }: Painted, index: number): boolean {
  const [when, born] = [whens?.[2 * index] ?? 0, whens?.[2 * index + 1] ?? 0];
  const hasFaded = isLively && lifetime > 0 && born > 0 && born + lifetime < performance.now() / 1000;
  return when >= range[0] && when <= range[1] && paints[index] !== 0 && !hasFaded;
}
