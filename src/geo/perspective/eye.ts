import { direction, sin, type Vector } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import { groundRadius, viewAxesOf, type Axes, type Pose } from '../pose.ts';

/** An orthographic camera is treated as one this many radii away. Doubles still place its rays to a millimetre. */
const FARTHEST = 1e6;

/** The camera in ground space. Lengths are in radii. */
export interface Eye {
  readonly axes: Axes;
  /** The point of the ground that is looked at. */
  readonly place: Vector;
  /** How far the eye is from `place`, along the last of the `axes`. */
  readonly distance: number;
  readonly position: Vector;
  /** The eye's height above the ground that is below it. */
  readonly altitude: number;
}

/** A point, moved by a multiple of a step. */
export const along = (from: Vector, step: Vector, times: number): Vector => [
  from[0] + step[0] * times,
  from[1] + step[1] * times,
  from[2] + step[2] * times,
];

export const scaled = (vector: Vector, factor: number): Vector => along([0, 0, 0], vector, factor);

/** Stretches a vector as a flattened planet is stretched into the ball. */
export const toBall = ([x, y, z]: Vector, { flattening }: Pose): Vector => [x, y / (1 - flattening), z];

export const eyeOf = memoize((pose: Pose): Eye => {
  const { latitude, longitude, flattening, convergence = 0 } = pose;
  const axes = viewAxesOf(pose, longitude);
  const place = scaled(direction(longitude, latitude), groundRadius(sin(latitude), flattening));
  const distance = Math.min(1 / convergence, FARTHEST);
  const position = along(place, axes[2], distance);
  const fromCentre = Math.hypot(...position);
  return { axes, place, distance, position, altitude: fromCentre - groundRadius(position[1] / fromCentre, flattening) };
});
