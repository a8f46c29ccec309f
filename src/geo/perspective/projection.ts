import { clamp, dot, dotAt, RADIANS_PER_DEGREE, type Vector } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import { placeOfVector } from '../../core/place.ts';
import { globe } from '../globe.ts';
import { axesOf, ballLatitude, groundRadius, type Axes, type Pose } from '../pose.ts';
import { LEAST_DEPTH, type Projection, type Projector, type SightLine } from '../projection.ts';
import { along, eyeOf, scaled, toBall } from './eye.ts';
import { slantIn } from './slant.ts';

// The globe as a camera sees it, from any direction and distance. Its twin is `shaders/perspective/projection.ts`.

/** In radians from the line of sight: where an outline that has no end is cut off. */
const WIDEST = 89 * RADIANS_PER_DEGREE;
/** Each step of `centreFor()` divides the error by about 1 over the flattening. */
const CENTRING_STEPS = 12;

const unit = (vector: Vector): Vector => scaled(vector, 1 / Math.hypot(...vector));
const onAxes = (vector: Vector, [right, up, front]: Axes): Vector => [
  dot(vector, right),
  dot(vector, up),
  dot(vector, front),
];

const projector = memoize((pose: Pose): Projector => {
  const { flattening, convergence = 0 } = pose;
  const { axes, place } = eyeOf(pose);
  const [right, up, front] = axes;
  const [placeX, placeY, placeZ] = onAxes(place, axes);
  // The eye's position, multiplied by the convergence so that it stays finite.
  const [eyeX, eyeY, eyeZ] = along(front, place, convergence);
  const stretch = 1 / (1 - flattening);
  const result = { x: 0, y: 0, facing: 0, isOccluded: false, areaScale: 0, heightScale: 0, depth: 1 };
  return (vectors, at = 0, altitude = 0) => {
    const x = vectors[at] as number;
    const y = vectors[at + 1] as number;
    const z = vectors[at + 2] as number;
    const ground = groundRadius(y, flattening);
    const distance = ground + altitude;
    const rightward = dotAt(right, vectors, at);
    const upward = dotAt(up, vectors, at);
    const forward = dotAt(front, vectors, at);
    const trueDepth = 1 - convergence * (distance * forward - placeZ);
    const depth = Math.max(trueDepth, LEAST_DEPTH);
    result.depth = trueDepth;
    result.x = (distance * rightward - placeX) / depth;
    result.y = (distance * upward - placeY) / depth;

    const toEyeX = eyeX - convergence * distance * x;
    const toEyeY = (eyeY - convergence * distance * y) * stretch;
    const toEyeZ = eyeZ - convergence * distance * z;
    const range = Math.sqrt(toEyeX * toEyeX + toEyeY * toEyeY + toEyeZ * toEyeZ);
    const facing = (distance * (x * toEyeX + y * stretch * toEyeY + z * toEyeZ)) / range;
    // A raised point that faces away still shows if its ray passes above the ground, or reaches the eye on its way down.
    const clearsGround = (distance / ground) ** 2 - facing * facing > 1 || -facing * convergence > range;
    const isBehindEye = trueDepth < LEAST_DEPTH;
    result.facing = isBehindEye ? -1 : facing;
    result.isOccluded = isBehindEye || !(facing >= 0 || (altitude > 0 && clearsGround));
    result.areaScale = (result.facing * range) / (depth * depth * depth);
    const riseX = rightward + result.x * convergence * forward;
    const riseY = upward + result.y * convergence * forward;
    result.heightScale = Math.sqrt(riseX * riseX + riseY * riseY) / depth;
    return result;
  };
});

/** The line of sight through a point of the picture plane, after `transform`. */
function rayThrough(pose: Pose, x: number, y: number, transform = (vector: Vector) => vector): SightLine {
  const { axes, place } = eyeOf(pose);
  const aside = along(scaled(axes[0], x), axes[1], y);
  const point = transform(along(place, aside, 1));
  const toViewer = unit(transform(along(axes[2], aside, -(pose.convergence ?? 0))));
  return { origin: along(point, toViewer, -dot(point, toViewer)), toViewer };
}

/** Where a point's ray meets the ball. A ray that misses gets the point of the horizon that is below it. */
function meetBall(pose: Pose, x: number, y: number): { point: Vector; isHit: boolean } {
  const { origin, toViewer } = rayThrough(pose, x, y, (vector) => toBall(vector, pose));
  const eye = toBall(eyeOf(pose).position, pose);
  const rise = Math.sqrt(1 - dot(origin, origin));
  if (rise >= 0 && dot(eye, toViewer) > 0) return { point: along(origin, toViewer, rise), isHit: true };
  const below = unit(eye);
  // Far from the planet all rays point alike, so the side is taken from where the ray passes it.
  const aside = dot(eye, toViewer) > 1 ? origin : scaled(toViewer, -1);
  const outward = unit(along(aside, below, -dot(aside, below)));
  const nearness = 1 / Math.hypot(...eye);
  return { point: along(scaled(below, nearness), outward, Math.sqrt(1 - nearness ** 2)), isHit: false };
}

const fromBall = ([x, y, z]: Vector, { flattening }: Pose): Vector => unit([x, y * (1 - flattening), z]);

/** The two ends of the planet's outline along one axis of the picture plane, given the planet's centre on that axis. */
function outlineAlong(centre: number, depth: number, distance: number): [low: number, high: number] {
  const [middle, range] = [Math.atan2(centre, depth), Math.hypot(centre, depth)];
  const half = range > 1 ? Math.asin(1 / range) : 2 * Math.PI;
  const edge = (angle: number) => distance * Math.tan(clamp(angle, -WIDEST, WIDEST));
  return [edge(middle - half), edge(middle + half)];
}

export const perspective: Projection = {
  name: 'perspective',
  isGlobe: true,
  isOblique: true,
  projector,
  ray: rayThrough,

  bounds(pose) {
    if (!pose.pitch && !pose.convergence) return globe.bounds({ ...pose, tilt: pose.tilt - (pose.heading ?? 0) });
    const { axes, place, distance } = eyeOf(pose);
    const [x, y, z] = onAxes(place, axes);
    const [[left, right], [bottom, top]] = [
      outlineAlong(-x, distance + z, distance),
      outlineAlong(-y, distance + z, distance),
    ];
    return { left, right, bottom, top };
  },

  unproject(pose, x, y) {
    const { point, isHit } = meetBall(pose, x, y);
    return isHit ? placeOfVector(fromBall(point, pose)) : null;
  },

  // The ground at a point lies a fixed way east and north of the place looked at, unless the planet is flattened.
  centreFor(pose, place, x, y, isDragged) {
    if (!x && !y) return { latitude: place.latitude, longitude: place.longitude };
    let centre = { latitude: pose.latitude, longitude: pose.longitude };
    for (let step = pose.flattening ? CENTRING_STEPS : 1; step > 0; step--) {
      const tried = { ...pose, ...centre };
      const ground = fromBall(meetBall(tried, x, y).point, pose);
      const [east, north] = onAxes(ground, axesOf(0, centre.latitude, centre.longitude));
      centre = globe.centreFor({ ...pose, tilt: 0, flattening: 0 }, place, east, north, isDragged);
    }
    return centre;
  },

  slant(pose, box) {
    const groundAt = (x: number, y: number) => {
      const { point, isHit } = meetBall(pose, x, y);
      return { ground: fromBall(point, pose), isHit };
    };
    return slantIn(box, pose, groundAt, projector(pose));
  },

  groundDirections: (pose, x, y) => [
    onAxes(meetBall(pose, x, y).point, axesOf(pose.tilt, ballLatitude(pose), pose.longitude)),
  ],
};
