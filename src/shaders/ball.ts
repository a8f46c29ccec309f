import { dot, max, select, sqrt, vec3 } from 'three/tsl';
import { camera } from './camera-uniforms.ts';
import type { Float, Vec2, Vec3 } from './nodes.ts';
import { planet } from './uniforms.ts';

/**
 * The planet's shape, in any projection. A flattened planet is drawn as "the ball": the unit sphere that it becomes when
 * stretched along its axis. Outline, relief and shadows are the ball's; only normals and latitudes use the true shape.
 */

/** The z at which a ray parallel to z enters a sphere around the origin, or 0 if the ray misses. */
export const riseOver = (offset: Vec2, radius: Float | number): Float =>
  sqrt(
    max(
      dot(offset, offset)
        .negate()
        .add(typeof radius === 'number' ? radius ** 2 : radius.pow2()),
      0,
    ),
  );

/** Compares squares, because a square root takes a GPU several times as long as a product. */
export const isWithin = (offset: Vec2, radius: Float | number) =>
  dot(offset, offset).lessThan(typeof radius === 'number' ? radius ** 2 : radius.max(0).pow2());

/** The ball's normal where a ray parallel to z hits it. A ray that misses gets the normal of the nearest point. */
export const sphereNormal = (offset: Vec2): Vec3 =>
  vec3(select(isWithin(offset, 1), offset, offset.normalize()) as Vec2, riseOver(offset, 1));

/** Converts a body-space point from the ball to the planet's true shape. */
export const squashed = (point: Vec3): Vec3 => point.mul(vec3(1, planet.polarRadius, 1));

/** For marks: the height over the unit sphere of a point that is `altitude` above the ground in a direction. */
export function liftAt(direction: Vec3, altitude: Float | number): Float {
  const excess = direction.y.pow2().mul(camera.toBall.y.pow2().sub(1));
  const root = sqrt(excess.add(1));
  // This equals 1 / root - 1, but loses no digits to the subtraction.
  return excess.negate().div(root.add(excess).add(1)).add(altitude);
}

/** For marks: the ground-space point that is `altitude` above the ground in a direction. */
export const pointAt = (direction: Vec3, altitude: Float | number = 0): Vec3 =>
  direction.mul(liftAt(direction, altitude).add(1));

/** The squared length of `from + step` minus that of `from`, without subtracting two large numbers. */
export const growthOf = <V extends Vec2 | Vec3>(from: V, step: V): Float =>
  dot(from as Vec3, step as Vec3)
    .mul(2)
    .add(dot(step as Vec3, step as Vec3));
