import { groundRadius, projectionOf } from '../geo/projection.ts';
import { onDisc, unproject, type Probe, type Viewport } from '../geo/viewport.ts';
import { clamp, type Vector } from '../core/math.ts';
import type { Position } from '../core/place.ts';
import type { Drawing } from '../data/drawing.ts';
import { contains, type Shape } from '../data/geometry/shapes.ts';
import type { Marks } from '../data/style/marks.ts';

/** Picking's inner loops run over thousands of features in each call, so they allocate nothing. */

const MOUSE_SLACK = 3;

/** The product of an axis with the vector that begins `at`. */
export const dotAt = (axis: Vector, vectors: Float32Array, at: number): number =>
  axis[0] * (vectors[at] as number) + axis[1] * (vectors[at + 1] as number) + axis[2] * (vectors[at + 2] as number);

/** The view ray through a point of the box. Lengths are in radii. */
export class Ray {
  /** Their products with a point of the ground give its x and y on the disc, and its depth. */
  readonly right: Vector;
  readonly up: Vector;
  readonly front: Vector;
  readonly x: number;
  readonly y: number;
  readonly pixel: number;
  /** How near to a feature's edge still counts, in CSS pixels. */
  readonly slack: number;
  readonly flattening: number;
  /** Where it meets the ground. */
  readonly position: Position | undefined;

  constructor(viewport: Viewport, point: Probe) {
    const place = unproject(viewport, point);
    [this.right, this.up, this.front] = projectionOf(viewport);
    [this.x, this.y] = onDisc(viewport, point);
    this.pixel = 1 / viewport.radius;
    this.slack = point.slack ?? MOUSE_SLACK;
    this.flattening = viewport.flattening;
    this.position = place ? [place.longitude, place.latitude] : undefined;
  }

  /** The ground's distance from the centre, in a direction that has this much of the axis. */
  radiusAt(north: number): number {
    return groundRadius(north, this.flattening);
  }

  /** How far the ray passes from a straight piece on screen. */
  distanceTo(fromX: number, fromY: number, toX: number, toY: number): number {
    const [across, down, x, y] = [toX - fromX, toY - fromY, this.x - fromX, this.y - fromY];
    const share = clamp((x * across + y * down) / (across * across + down * down) || 0, 0, 1);
    return Math.sqrt((x - share * across) ** 2 + (y - share * down) ** 2);
  }

  /** How near it has to come to the middle of something that is `size` CSS pixels wide. */
  reachOf(size: number): number {
    return (size / 2 + this.slack) * this.pixel;
  }

  meets(shapes: readonly Shape[] = []): boolean {
    const { position } = this;
    return position !== undefined && shapes.some((shape) => contains(shape, position));
  }
}

/** Whether a mark shows at its layer's time. */
export const isDrawn = ({ range }: Drawing, { whens, paints }: Marks, index: number): boolean =>
  (whens[2 * index] as number) >= range[0] && (whens[2 * index] as number) <= range[1] && paints[index] !== 0;
