import { Matrix3, Vector3 } from 'three/webgpu';
import { direction, sin, type Vector } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import { spreadOf } from '../../geo/camera.ts';
import { axesOf, groundRadius, viewAxesOf } from '../../geo/pose.ts';
import type { Viewport } from '../../geo/viewport.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import { writeRotation } from '../../shaders/camera-uniforms.ts';

/** Parallel rays are taken to come from this many radii away. */
const FARTHEST = 1e6;

/** A ray from the eye, after the stretch that turns the planet into the ball. Lengths are in radii. */
export interface Passage {
  /** How high above the ground the ray is at its lowest. It is negative for a ray that hits the ground. */
  readonly height: number;
  /** The ray's angle from the planet's centre, as a multiple of the horizon's. */
  readonly outward: number;
  /** The eye in the ray's own space, as in `ViewRay`. */
  readonly origin: Vector3;
}

/**
 * Where a viewport's eye is, for what lies off the ground: moons, the sun and the stars. Points are in view space, in
 * radii from the planet's centre. It serves parallel rays too.
 */
export class Vantage {
  readonly viewport: Viewport;
  /** The rotation from body space to view space. */
  readonly toView: Matrix3;
  /** The rotation to view space from that of a camera with no pitch or heading, in which orbits are given. */
  readonly fromOverhead: Matrix3;
  /** From view space to the ball's body space. */
  readonly toBall: Matrix3;
  /** The place that is looked at. */
  readonly place: Vector3;
  /** The eye in the ball's body space. */
  readonly eye: Vector3;
  /** The angle at the eye between the ball's centre and its horizon, in radians. */
  readonly horizon: number;

  constructor(viewport: Viewport) {
    const { tilt, latitude, flattening } = viewport;
    const toBody = writeRotation(new Matrix3(), viewAxesOf(viewport));
    this.viewport = viewport;
    this.toView = toBody.clone().transpose();
    this.fromOverhead = writeRotation(new Matrix3(), axesOf(tilt, latitude)).premultiply(this.toView);
    this.toBall = toBody.premultiply(new Matrix3().set(1, 0, 0, 0, 1 / (1 - flattening), 0, 0, 0, 1));
    this.place = new Vector3(...direction(0, latitude))
      .multiplyScalar(groundRadius(sin(latitude), flattening))
      .applyMatrix3(this.toView);
    this.eye = new Vector3(0, 0, Math.min(1 / viewport.convergence, FARTHEST))
      .add(this.place)
      .applyMatrix3(this.toBall);
    this.horizon = Math.asin(1 / this.eye.length());
  }

  /** Converts a vector from the space in which orbits are given. */
  inView(vector: Vector): Vector3 {
    return new Vector3(...vector).applyMatrix3(this.fromOverhead);
  }

  /** The step from a point to the eye, multiplied by the convergence so that it stays finite. */
  toEye(point: Vector3): Vector3 {
    const step = this.place.clone().sub(point).multiplyScalar(this.viewport.convergence);
    return step.setZ(step.z + 1);
  }

  /** The ray through a point of the picture plane: that point, and the direction away from the eye, on the ball. */
  rayAt(x: number, y: number): { point: Vector3; onward: Vector3 } {
    const { convergence } = this.viewport;
    return {
      point: new Vector3(x, y, 0).add(this.place).applyMatrix3(this.toBall),
      onward: new Vector3(x * convergence, y * convergence, -1).applyMatrix3(this.toBall).normalize(),
    };
  }

  /** How the ray through a point of the picture plane passes the planet. */
  passageAt(x: number, y: number): Passage {
    const { point, onward } = this.rayAt(x, y);
    const nearest = point.addScaledVector(onward, -point.dot(onward));
    const origin = new Vector3(nearest.length(), 0, -this.eye.dot(onward));
    return {
      height: (origin.z > 0 ? origin.x : origin.length()) - 1,
      outward: Math.atan2(origin.x, origin.z) / this.horizon,
      origin,
    };
  }
}

export const vantageOf = memoize((viewport: Viewport) => new Vantage(viewport));

/** The pixels for each radian of sky, around the place looked at, under the whole `fov`. */
export const focalLengthOf = ({ viewport, values }: FrameState): number => viewport.height / 2 / spreadOf(values);
