import { cos, dot, RADIANS_PER_DEGREE, type Vector } from '../../core/math.ts';
import { placeOfVector, type Circle } from '../../core/place.ts';
import { axesOf, type Pose } from '../pose.ts';
import type { Bounds, Projector, Slant } from '../projection.ts';
import { along } from './eye.ts';

// What a camera sees of the ground. The ground is nearer in some parts of the box than in others, and may end at a horizon.

/** The box is sampled at this many steps a side. */
const STEPS = 6;
/** The ground between the samples may lie a little farther out than they do. */
const MARGIN = 1.08;
/** In degrees. A view that is wider than this counts as one of the whole globe. */
const WIDEST = 60;

/** The ground that a point of the picture plane shows, or for a point in the sky, the horizon below it. */
type GroundAt = (x: number, y: number) => { readonly ground: Vector; readonly isHit: boolean };

/** The circle is found along the camera's own axes, so that it keeps its size while the planet turns. */
function circleAround(samples: readonly Vector[], { heading = 0, latitude, longitude }: Pose): Circle | undefined {
  const middle = axesOf(-heading, latitude, longitude).reduce<Vector>(
    (sum, axis) => {
      const parts = samples.map((sample) => dot(sample, axis));
      return along(sum, axis, (Math.min(...parts) + Math.max(...parts)) / 2);
    },
    [0, 0, 0],
  );
  const nearness = Math.min(...samples.map((sample) => dot(sample, middle))) / Math.hypot(...middle);
  const radius = Math.max((MARGIN * Math.acos(Math.min(nearness, 1))) / RADIANS_PER_DEGREE, 1e-3);
  return radius < WIDEST ? { ...placeOfVector(middle), radius } : undefined;
}

export function slantIn(
  { left, right, bottom, top }: Bounds,
  pose: Pose,
  groundAt: GroundAt,
  project: Projector,
): Slant {
  const { pitch = 0, convergence = 0 } = pose;
  const samples = Array.from({ length: (STEPS + 1) ** 2 }, (_, index) =>
    groundAt(
      left + ((right - left) * (index % (STEPS + 1))) / STEPS,
      bottom + ((top - bottom) * Math.floor(index / (STEPS + 1))) / STEPS,
    ),
  );
  const depths = samples.map(({ ground, isHit }) => (isHit ? (project(ground).depth as number) : 1));
  // The tangent from the eye to the globe, by the law of cosines.
  const horizonDepth = Math.sqrt(1 + 2 * convergence * cos(pitch));
  const halfSide = Math.min(right - left, top - bottom) / 2;
  return {
    ground: circleAround(
      samples.map(({ ground }) => ground),
      pose,
    ),
    nearestDepth: Math.min(...depths, 1),
    horizonDepth,
    // A point's distance on screen from the horizon grows with the square of its `facing`.
    horizonGain: Math.sqrt(Math.max(1 / (horizonDepth * halfSide) || 1, 1)),
  };
}
