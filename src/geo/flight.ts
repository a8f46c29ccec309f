import { clamp, cos, RADIANS_PER_DEGREE } from '../core/math.ts';
import { turnBetween, turned, zoomBetween, type Camera } from './camera.ts';
import type { Viewport } from './viewport.ts';

export interface Flight {
  /** What it takes at an easy pace. */
  readonly milliseconds: number;
  /** The camera at a share of the way. */
  at(share: number): Camera;
}

const MS_FOR_A_UNIT = 550;
const SHORTEST_MS = 800;
const LONGEST_MS = 4000;

/**
 * Van Wijk and Nuij's smooth path (2003) with ρ² = 2, which zooms out as far as the distance needs, but here not past the
 * whole globe. North stays up, so it goes the short way in longitude and never over a pole.
 */
export function flight(from: Viewport, to: Camera): Flight {
  const [north, east] = turnBetween(from, to);
  const distance = Math.hypot(north, east * cos(from.latitude + north / 2)) * RADIANS_PER_DEGREE;
  // The ground across the box at either end, in radians.
  const w0 = Math.min(from.width, from.height) / from.radius;
  const w1 = (w0 * from.zoom) / to.zoom;
  const [r0, r1] = [w0, -w1].map(
    (w) => -Math.asinh((w1 ** 2 - w0 ** 2 + 4 * Math.sign(w) * distance ** 2) / (4 * Math.abs(w) * distance)),
  ) as [number, number];
  const isInPlace = !(distance > 1e-7 && w0 > 0);
  return {
    milliseconds: clamp(MS_FOR_A_UNIT * (isInPlace ? 0 : (r1 - r0) / Math.SQRT2), SHORTEST_MS, LONGEST_MS),
    at(share) {
      const r = r0 + (r1 - r0) * share;
      const even = zoomBetween(from.zoom, to.zoom, share);
      const isEven = isInPlace || share === 1;
      const way = isEven ? share : (w0 * Math.sinh(r - r0)) / (2 * distance * Math.cosh(r));
      const zoom = isEven ? even : Math.max((from.zoom * Math.cosh(r)) / Math.cosh(r0), Math.min(even, 1));
      return { ...turned(from, [north * way, east * way]), zoom };
    },
  };
}
