import { RADIANS_PER_DEGREE, wrapDegrees } from '../../core/math.ts';
import type { Point } from '../../geo/viewport.ts';

// How `controls="pitch"` reads drags, keys and fingers as degrees of pitch and heading. The directions are MapLibre's.

type Swing = [pitch: number, heading: number];

/** In pixels: how far two fingers move in all before it is decided what they do. */
const DECIDING_PIXELS = 14;
/** In degrees. A pinch always twists a little, so less than this leaves the heading alone. */
const LEAST_TWIST = 12;

export const swingOfDrag = (right: number, down: number): Swing => [-0.4 * down, 0.5 * right];

export const swingOfKey = (right: number, down: number): Swing => [-10 * down, 15 * right];

const bearing = (from: Point, to: Point): number => Math.atan2(to.y - from.y, to.x - from.x) / RADIANS_PER_DEGREE;

/** Two fingers side by side that slide up or down together change the pitch. Any others pinch, and may twist. */
export class TwoFingers {
  kind: 'pitch' | 'pinch' | undefined;
  readonly #areSideBySide: boolean;
  #travel = 0;
  #slide = 0;
  #twist = 0;

  constructor(first: Point, second: Point) {
    this.#areSideBySide = Math.abs(first.x - second.x) > Math.abs(first.y - second.y);
  }

  /** One finger has moved while the other stays. Returns the degrees by which that changes the heading. */
  move(from: Point, to: Point, other: Point): number {
    const twist = wrapDegrees(bearing(other, from) - bearing(other, to));
    if (this.kind === 'pinch' && Math.abs(this.#twist) >= LEAST_TWIST) return twist;
    this.#twist += twist;
    this.#travel += Math.hypot(to.x - from.x, to.y - from.y);
    this.#slide += to.y - from.y;
    if (this.#travel >= DECIDING_PIXELS)
      this.kind ??= this.#areSideBySide && Math.abs(this.#slide) > 0.8 * this.#travel ? 'pitch' : 'pinch';
    return 0;
  }
}
