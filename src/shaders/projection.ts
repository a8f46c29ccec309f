import { dot, max, sqrt, vec3 } from 'three/tsl';
import { camera } from './camera-uniforms.ts';
import type { Float, Vec2, Vec3 } from './nodes.ts';
import { planet } from './uniforms.ts';

/**
 * The projection on the GPU, both ways: the planet's shader goes from a pixel to the ground, and marks go from the
 * ground to a pixel. `camera/projection.ts` is the same on the CPU, and `camera-uniforms.ts` brings its axes here.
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

/** From the true disc to the ball's. */
export const stretched = (point: Vec2): Vec2 =>
  point.add(planet.shape.xy.mul(dot(point, planet.shape.xy)).mul(planet.shape.z));

/** The ball's normal over a point of its disc. Past the rim it carries the rim's normal outward. */
export const sphereNormal = (point: Vec2): Vec3 => vec3(point.div(max(point.length(), 1)), riseOver(point, 1));

/** From view space to body space. */
export const toBody = (view: Vec3): Vec3 => planet.pose.mul(view);

/** A body-space point from the ball to the true shape. */
export const squashed = (point: Vec3): Vec3 => point.mul(vec3(1, planet.shape.w, 1));

// From the ground to the disc.

/** The point of the ground in a direction, or `altitude` above it. */
export const pointAt = (direction: Vec3, altitude: Float | number = 0): Vec3 =>
  direction.mul(direction.mul(camera.toBall).length().reciprocal().add(altitude));

/** In device pixels from the disc's centre. */
export const onScreen = (point: Vec3): Vec2 => camera.toView.mul(point).xy.div(camera.pixel.x);

/** For the ground: 1 at the disc's centre, 0 at the limb, and negative behind it. */
export const depthOf = (point: Vec3): Float => dot(point.mul(camera.toBall), camera.eye);

/** The share of a pixel at this point that lies outside the globe's outline. */
export function pastLimb(point: Vec3): Float {
  const onBall = point.mul(camera.toBall);
  const offAxis = dot(onBall, onBall).sub(depthOf(point).pow2()).max(0).sqrt();
  return offAxis.sub(1).div(camera.pixel.x).add(0.5).saturate();
}
