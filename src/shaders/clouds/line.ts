import { dot, vec2 } from 'three/tsl';
import { squashed } from '../ball.ts';
import { anglesOf, widthAt } from '../disc/sphere.ts';
import { uvAt, type Chart } from '../disc/mapping.ts';
import type { Float, Vec2, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';

/**
 * Clouds are measured in kilometres on a planet of the Earth's size, and this is its radius. On another planet they
 * keep the same proportions to the radius.
 */
export const RADIUS_KM = 6371;

/** A straight line through the clouds, toward the eye or toward the sun. Its vectors are in the ball's body space. */
export interface Line {
  /** The point of the line that is nearest to the planet's centre. */
  nearest: Vec3;
  direction: Vec3;
  /** The squared cosine of the line's angle to the vertical at sea level. It is negative if the line passes above. */
  steepness: Float;
}

export const lineThrough = (nearest: Vec3, direction: Vec3): Line => ({
  nearest: nearest.toVar(),
  direction: direction.toVar(),
  steepness: dot(nearest, nearest).oneMinus().toVar(),
});

/**
 * How many radii from its nearest point a line reaches a height in km, or 0 if it passes above that height. This is also
 * the cosine of its angle to the vertical there.
 */
export const riseTo = ({ steepness }: Line, height: Float): Float =>
  steepness
    .add(height.mul(2 / RADIUS_KM))
    .max(0)
    .sqrt();

export const pointOn = ({ nearest, direction }: Line, rise: Float): Vec3 => nearest.add(direction.mul(rise));

/** The height in km of a line's lowest point. It is negative for a line that meets the ground. */
export const lowestOf = ({ steepness }: Line): Float => steepness.mul(-RADIUS_KM / 2);

/** Where a point is on a map. */
export const onMap = (point: Vec3, chart: Chart): Vec2 =>
  uvAt(anglesOf(squashed(point).toVar()), widthAt(point), chart);

/**
 * Where a point is on the plane that the patterns tile, in km. Each half of the globe is laid on it by the stereographic
 * projection, which has no pole and keeps shapes round. The two halves meet as mirror images, so there is no seam either.
 */
export function onPlane(point: Vec3): Vec2 {
  const turned = planet.cloudFrame.mul(point).toVar();
  return vec2(turned.x, turned.z).mul(
    turned.y
      .abs()
      .add(1)
      .reciprocal()
      .mul(RADIUS_KM * Math.SQRT2),
  );
}
