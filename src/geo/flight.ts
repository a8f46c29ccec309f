import { clamp, cos, mix, RADIANS_PER_DEGREE, wrapDegrees } from '../core/math.ts';
import { turnBetween, turned, zoomBetween, type Camera } from './camera.ts';
import type { Viewport } from './viewport.ts';

export interface Flight {
  /** The flight's duration at a comfortable pace. */
  readonly milliseconds: number;
  /** The camera when this share of the flight, from 0 to 1, has passed. */
  at(share: number): Camera;
}

const MS_FOR_A_UNIT = 550;
const SHORTEST_MS = 800;
const LONGEST_MS = 4000;
const MS_FOR_A_DEGREE = { pitch: 14, heading: 7 };

/**
 * The camera's angles and perspective along a flight. On the way down the perspective comes first and the pitch last, as
 * in a landing, and on the way up the other way round.
 */
function anglesAlong(from: Viewport, to: Camera) {
  const { pitch, heading, perspective } = turned(to, [0, 0]);
  const turn = wrapDegrees(heading - from.heading);
  const descent = clamp(Math.log2(to.zoom / from.zoom) / 3, -1, 1);
  return {
    milliseconds: MS_FOR_A_DEGREE.pitch * Math.abs(pitch - from.pitch) + MS_FOR_A_DEGREE.heading * Math.abs(turn),
    /** `climb` is how many times further away the camera has gone to cover the distance. It then looks down more. */
    at(share: number, climb: number) {
      if (share === 1) return { pitch, heading, perspective };
      const lead = descent * share * (1 - share);
      return {
        pitch: mix(from.pitch, pitch, share - lead) / Math.sqrt(Math.max(climb, 1)),
        heading: from.heading + turn * share,
        perspective: mix(from.perspective, perspective, share + lead),
      };
    },
  };
}

/**
 * The smooth zooming path of van Wijk and Nuij (2003), with ρ² = 2 and their symbols. It zooms out as far as the
 * distance needs, but not beyond the whole planet. It follows latitudes and longitudes, so it never crosses a pole.
 */
export function flight(from: Viewport, to: Camera): Flight {
  const [north, east] = turnBetween(from, to);
  const distance = Math.hypot(north, east * cos(from.latitude + north / 2)) * RADIANS_PER_DEGREE;
  // The width of the ground in view at the start and at the end, in radians.
  const w0 = Math.min(from.width, from.height) / from.radius;
  const w1 = (w0 * from.zoom) / to.zoom;
  const [r0, r1] = [w0, -w1].map(
    (w) => -Math.asinh((w1 ** 2 - w0 ** 2 + 4 * Math.sign(w) * distance ** 2) / (4 * Math.abs(w) * distance)),
  ) as [number, number];
  const isInPlace = !(distance > 1e-7 && w0 > 0);
  const angles = anglesAlong(from, to);
  const length = isInPlace ? 0 : (r1 - r0) / Math.SQRT2;
  return {
    milliseconds: clamp(MS_FOR_A_UNIT * length + angles.milliseconds, SHORTEST_MS, LONGEST_MS),
    at(share) {
      const r = r0 + (r1 - r0) * share;
      const even = zoomBetween(from.zoom, to.zoom, share);
      const isEven = isInPlace || share === 1;
      const way = isEven ? share : (w0 * Math.sinh(r - r0)) / (2 * distance * Math.cosh(r));
      const zoom = isEven ? even : Math.max((from.zoom * Math.cosh(r)) / Math.cosh(r0), Math.min(even, 1));
      return { ...turned(from, [north * way, east * way]), zoom, ...angles.at(share, even / zoom) };
    },
  };
}
