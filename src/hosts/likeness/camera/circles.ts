import { clamp, mix, type Vector } from '../../../core/math.ts';
import type { Point } from '../ring-path.ts';
import type { Sight } from './sight.ts';

// Circles on the ground and around the planet, as outlines on a camera's disc.

/** A cap is closed on a circle of this radius, outside the horizon. The caller must clip it. */
const OUTSIDE = 1.1;
const CAP_STEPS = 24;

const anglesBetween = (from: number, to: number, steps: number): number[] =>
  Array.from({ length: steps + 1 }, (_, step) => mix(from, to, step / steps));

const arc = (radius: number, from: number, to: number, steps: number): Point[] =>
  anglesBetween(from, to, steps).map((angle) => [radius * Math.cos(angle), radius * Math.sin(angle)]);

export const circle = (radius: number, steps: number): Point[] => arc(radius, -Math.PI, Math.PI, steps);

/** A circle that is `share` of the way from the horizon to the top of the air, or to the eye's level if that is lower. */
export function aboveHorizon({ nearness }: Sight, airHeight: number, share: number): Point[] {
  const top = Math.asin(Math.min((1 + airHeight) * nearness, 0.999_999_9));
  const horizon = Math.asin(nearness);
  return circle(Math.tan(mix(horizon, top, share)) / Math.tan(horizon), 96);
}

/** The least and the greatest dot product of a ground-space unit vector with the ground within the horizon. */
export function rangeAlong({ toDisc, nearness }: Sight, pole: Vector): [least: number, most: number] {
  const [fromPole, toHorizon] = [Math.acos(clamp(toDisc(pole)[2], -1, 1)), Math.acos(nearness)];
  return [Math.cos(Math.min(fromPole + toHorizon, Math.PI)), Math.cos(Math.max(fromPole - toHorizon, 0))];
}

/** The ground whose dot product with `pole` is over `height`, as outlines to be filled by the even-odd rule. */
export function capAround({ toDisc, flattened, nearness }: Sight, pole: Vector, height: number): Point[][] {
  const [x, y, z] = toDisc(pole);
  const [bearing, lean, radius] = [Math.atan2(y, x), Math.hypot(x, y), Math.sqrt(1 - height ** 2)];
  const whole = circle(OUTSIDE, 12);
  // The cap's edge is visible within an angle of its point that is nearest to the eye. This is that angle's cosine.
  const limit = (nearness - height * z) / (radius * lean);
  if (!(limit < 1)) return z > height ? [whole] : [];

  const reach = Math.acos(Math.max(limit, -1));
  const edge = anglesBetween(-reach, reach, CAP_STEPS).map((angle) => {
    const inward = radius * Math.cos(angle);
    return flattened([height * lean - inward * z, radius * Math.sin(angle), height * z + inward * lean]);
  });
  const turned = edge.map(([out, aside]): Point => [
    out * Math.cos(bearing) - aside * Math.sin(bearing),
    out * Math.sin(bearing) + aside * Math.cos(bearing),
  ]);
  if (limit <= -1) return z > 0 ? [turned] : [turned, whole];
  const [out, aside] = edge.at(-1) as Vector;
  const end = Math.atan2(aside, out);
  return [[...turned, ...arc(OUTSIDE, bearing + end, bearing - end, 12)]];
}
