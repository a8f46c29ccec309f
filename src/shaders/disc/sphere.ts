import { abs, cross, dot, float, Fn, If, max, select, sqrt, vec2, vec3 } from 'three/tsl';
import type { Float, Vec2, Vec3 } from '../nodes.ts';
import { squashed } from '../ball.ts';
import type { ViewRay } from '../projection.ts';
import { planet } from '../uniforms.ts';

/** Converts a body-space direction from the ball (see ../ball.ts) to the planet's true shape. */
export const flattened = (direction: Vec3): Vec3 => squashed(direction).normalize();

/**
 * Converts a direction from the true shape to the ball. Given a point on the ball, it returns the true normal there.
 */
export const unflattened = (direction: Vec3): Vec3 =>
  direction.mul(vec3(planet.polarRadius, 1, planet.polarRadius)).normalize();

/** The share of a ray's pixel that is inside the planet's outline. `distance` to the outline is positive outside. */
export function coverageAt(distance: Float, ray: ViewRay): Float {
  const pixel = ray.pixel.mul(ray.shift(ray.offset.add(1e-9).normalize()).length());
  return distance.div(pixel).negate().add(0.5).saturate();
}

/** How far a body-space point is from the axis. */
export const offAxis = ({ xz }: Vec3): Float => sqrt(dot(xz, xz));

/** A vector's length, summed in an order that lets the compiler share work with `offAxis`. */
export const lengthOf = ({ xz, y }: Vec3): Float => sqrt(dot(xz, xz).add(y.pow2()));

/** Coefficients of 2 atan(x) / x in powers of x², for x within ±1. The angle is accurate to 4e-6, and exact at 1. */
const DOUBLE_ARCTANGENT = [1.99995132, -0.66517027, 0.38658684, -0.23156273, 0.1038458, -0.02285464];

/**
 * The longitude and latitude of a body-space direction of any length. They come from half-angle tangents and a
 * polynomial, because a ray march spends much of its time here, and `atan` and `asin` are slower.
 */
const anglesBy = Fn(
  ([direction, width, length]: [Vec3, Float, Float]) => {
    const tangents = direction.xy.div(vec2(abs(direction.z), length).add(width.add(1e-9))).toVar();
    const squares = tangents.mul(tangents).toVar();
    const series = DOUBLE_ARCTANGENT.map((term): Vec2 => vec2(term)).reduceRight((sum, term) =>
      sum.mul(squares).add(term),
    );
    const angles = series.mul(tangents).toVar();
    If(direction.z.lessThan(0), () => {
      angles.x.assign(select(direction.x.lessThan(0), -Math.PI, Math.PI).sub(angles.x));
    });
    return angles;
  },
  { direction: 'vec3', width: 'float', length: 'float', return: 'vec2' },
);

export const anglesOf = (direction: Vec3): Vec2 => anglesBy(direction, offAxis(direction), lengthOf(direction));

/** The radius of the circle of latitude, kept above zero at the poles. */
export const widthAt = (up: Vec3): Float => max(offAxis(up), 1e-4);

/** One pixel's piece of ground, in body space. */
export interface Patch {
  /** The patch's point on the ball. */
  onBall: Vec3;
  /** The patch's direction from the planet's centre, which gives its place on a map. */
  radial: Vec3;
  up: Vec3;
  east: Vec3;
  north: Vec3;
  angles: Vec2;
  width: Float;
  /** The cosine of the angle between `up` and the direction to the viewer. */
  facing: Float;
  /** How far east and north the ground moves for one pixel to the right, and for one pixel up. */
  dx: Vec2;
  dy: Vec2;
}

/**
 * The patch that a ray hits where the ball has this ray-space normal. Its footprint is computed, not taken from screen
 * derivatives, which jump at the map's seam, are blocky at the limb, and are not allowed inside a branch.
 */
export function patchAt(ray: ViewRay, normal: Vec3, isFlattened: boolean): Patch {
  const onBall = ray.toBody(normal).toVar();
  const radial = isFlattened ? flattened(onBall).toVar() : onBall;
  const up = isFlattened ? unflattened(onBall).toVar() : onBall;
  const fromAxis = offAxis(radial).toVar();
  const width = max(fromAxis, 1e-4).toVar();
  const east = vec3(up.z.add(1e-9), 0, up.x.negate()).normalize().toVar();
  const north = cross(up, east).toVar();
  // Limit the footprint at the limb, where it would be infinite. Mountains that face the viewer limit it further.
  const slope = normal.xy.mul(max(normal.z.max(0).pow2(), ray.pixel.add(planet.amplitude)).inverseSqrt()).negate();
  const onGround = (step: Vec2) => {
    const moved = ray.toBody(vec3(step, dot(step, slope))).toVar();
    return vec2(dot(moved, east), dot(moved, north)).mul(ray.pixel).toVar();
  };
  return {
    onBall,
    radial,
    up,
    east,
    north,
    width,
    facing: dot(up, ray.eye),
    angles: anglesBy(radial, fromAxis, float(1)).toVar(),
    dx: onGround(ray.shift(vec2(1, 0))),
    dy: onGround(ray.shift(vec2(0, 1))),
  };
}

/** A body-space direction as east, north and up at a patch. */
export const inFrameOf = (patch: Patch, direction: Vec3): Vec3 =>
  vec3(dot(direction, patch.east), dot(direction, patch.north), dot(direction, patch.up));
