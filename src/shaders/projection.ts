import { dot, max, select, sqrt, vec3 } from 'three/tsl';
import { camera } from './camera-uniforms.ts';
import type { Float, Vec2, Vec3 } from './nodes.ts';
import { planet } from './uniforms.ts';

/**
 * The projection on the GPU, both ways: the planet's shader goes from a pixel to the ground, and marks go from the
 * ground to a pixel. `geo/projection.ts` is the same on the CPU, and `camera-uniforms.ts` brings its axes here.
 *
 * A flattened planet is drawn as the ball that it makes when stretched along its axis. Rays stay straight and parallel,
 * so outline, relief and shadows are the ball's. Only normals and latitudes are taken back to the true shape.
 */

// From the disc to the ground.

/** How far toward the viewer a sphere of `radius` rises over a point of the disc; 0 outside it. */
export const riseOver = (point: Vec2, radius: Float | number): Float =>
  sqrt(
    max(
      dot(point, point)
        .negate()
        .add(typeof radius === 'number' ? radius ** 2 : radius.pow2()),
      0,
    ),
  );

/** Roots and quotients take a GPU several times as long as products, so the common way through the shader avoids them. */
export const isWithin = (point: Vec2, radius: Float | number) =>
  dot(point, point).lessThan(typeof radius === 'number' ? radius ** 2 : radius.max(0).pow2());

/** From the true disc to the ball's. */
export const stretched = (point: Vec2): Vec2 =>
  point.add(planet.shape.xy.mul(dot(point, planet.shape.xy)).mul(planet.shape.z));

/** The ball's normal over a point of its disc. Past the rim it carries the rim's normal outward. */
export const sphereNormal = (point: Vec2): Vec3 =>
  vec3(select(isWithin(point, 1), point, point.normalize()) as Vec2, riseOver(point, 1));

/** From view space to body space. */
export const toBody = (view: Vec3): Vec3 => planet.pose.mul(view);

/** A body-space point from the ball to the true shape. */
export const squashed = (point: Vec3): Vec3 => point.mul(vec3(1, planet.shape.w, 1));

// From the ground to the disc.

/** How far above the unit sphere the ground is in a direction, or a point `altitude` over it. */
function liftAt(direction: Vec3, altitude: Float | number): Float {
  const excess = direction.y.pow2().mul(camera.toBall.y.pow2().sub(1));
  const root = sqrt(excess.add(1));
  // 1 / root - 1, with all its digits.
  return excess.negate().div(root.add(excess).add(1)).add(altitude);
}

/** The point of the ground in a direction, or `altitude` above it. */
export const pointAt = (direction: Vec3, altitude: Float | number = 0): Vec3 =>
  direction.mul(liftAt(direction, altitude).add(1));

/** On the disc, from its centre. */
export const onDisc = (point: Vec3): Vec2 => camera.toView.mul(point).xy;

/**
 * The same point in device pixels from the box's centre. Close up a radius is ten million of those, which is all that
 * a float resolves. So only the way from the anchor is turned, and that is exact for any direction near it.
 */
export function onScreen(direction: Vec3, altitude: Float | number = 0): Vec2 {
  const fromAnchor = onDisc(direction.sub(camera.anchor));
  const lifted = fromAnchor.add(camera.anchorInView.zw).mul(liftAt(direction, altitude));
  return fromAnchor.add(camera.anchorInView.xy).add(lifted).div(camera.pixel.x);
}

/** For the ground: 1 at the disc's centre, 0 at the limb, and negative behind it. */
export const depthOf = (point: Vec3): Float => dot(point.mul(camera.toBall), camera.eye);

/** The share of a pixel at this point that lies outside the globe's outline. */
export function pastLimb(point: Vec3): Float {
  const onBall = point.mul(camera.toBall);
  const offAxis = dot(onBall, onBall).sub(depthOf(point).pow2()).max(0).sqrt();
  return offAxis.sub(1).div(camera.pixel.x).add(0.5).saturate();
}
