import { clamp, cos, direction, RADIANS_PER_DEGREE, sin, wrapDegrees, type Vector } from '../core/math.ts';
import { memoize } from '../core/memoize.ts';
import type { Place } from '../core/place.ts';
import { axesOf, ballLatitude, groundRadius, type Pose } from './pose.ts';
import type { Projection, Projector } from './projection.ts';

/** The orthographic projection: the planet as a disc of radius 1, seen from far away. Its twin is `shaders/globe.ts`. */

/** The radius of the disc along the planet's axis, which is less than 1 for a flattened planet. */
export const minorRadius = ({ latitude, flattening }: Pose): number =>
  flattening ? Math.hypot((1 - flattening) * cos(latitude), sin(latitude)) : 1;

/** Undoes the tilt of a point of the picture plane, so that north is up. */
const upright = ({ tilt }: Pose, x: number, y: number): [east: number, up: number] => [
  x * cos(tilt) - y * sin(tilt),
  x * sin(tilt) + y * cos(tilt),
];

/** Undoes both the tilt and the flattening of a point of the picture plane. The planet is then a circle of radius 1. */
export function onBall(x: number, y: number, pose: Pose): [east: number, up: number] {
  const [east, up] = upright(pose, x, y);
  return [east, up / minorRadius(pose)];
}

const projector = memoize((pose: Pose): Projector => {
  const { tilt, latitude, longitude, flattening } = pose;
  const [right, up] = axesOf(tilt, latitude, longitude);
  const eye = direction(longitude, ballLatitude(pose));
  const eyeY = eye[1] / (1 - flattening);
  const result = { x: 0, y: 0, facing: 0, isOccluded: false, areaScale: 0, heightScale: 0 };
  return (vectors, at = 0, altitude = 0) => {
    const x = vectors[at] as number;
    const y = vectors[at + 1] as number;
    const z = vectors[at + 2] as number;
    const ground = groundRadius(y, flattening);
    const distance = ground + altitude;
    const facing = distance * (eye[0] * x + eyeY * y + eye[2] * z);
    result.x = distance * (right[0] * x + right[1] * y + right[2] * z);
    result.y = distance * (up[0] * x + up[1] * y + up[2] * z);
    result.facing = result.areaScale = facing;
    // A raised point beyond the horizon still shows if it sticks out past the planet's outline.
    result.isOccluded = !(facing >= 0 || (altitude > 0 && (distance / ground) ** 2 - facing * facing > 1));
    result.heightScale = Math.sqrt(result.x * result.x + result.y * result.y);
    return result;
  };
});

/** A place's position on the disc, and its depth toward the viewer. For what only a globe has, such as moons. */
export function pointOf({ latitude, longitude }: Place, pose: Pose, altitude = 0): Vector {
  const { x, y, facing } = projector(pose)(direction(longitude, latitude), 0, altitude);
  return [x, y, facing];
}

export const globe: Projection = {
  name: 'globe',
  isGlobe: true,
  projector,

  bounds(pose) {
    const [minor, { tilt }] = [minorRadius(pose), pose];
    const [right, top] = [Math.hypot(cos(tilt), minor * sin(tilt)), Math.hypot(sin(tilt), minor * cos(tilt))];
    return { left: -right, right, bottom: -top, top };
  },

  unproject(pose, x, y) {
    const [east, up] = onBall(x, y, pose);
    if (!(east * east + up * up <= 1)) return null;
    const z = Math.sqrt(1 - (east * east + up * up));
    const latitude = ballLatitude(pose);
    const north = (up * cos(latitude) + z * sin(latitude)) * (1 - pose.flattening);
    const front = z * cos(latitude) - up * sin(latitude);
    return {
      latitude: Math.atan2(north, Math.hypot(east, front)) / RADIANS_PER_DEGREE,
      longitude: wrapDegrees(Math.atan2(east, front) / RADIANS_PER_DEGREE + pose.longitude),
    };
  },

  // The axis keeps its tilt, so a place near a pole cannot be brought to every point.
  centreFor(pose, place, x, y, isDragged) {
    const distance = groundRadius(sin(place.latitude), pose.flattening);
    const [east, up] = upright(pose, x / distance, y / distance);
    const offMeridian = Math.asin(clamp(east / cos(place.latitude), -1, 1)) / RADIANS_PER_DEGREE;
    const isBeyondPole = isDragged && Math.abs(wrapDegrees(place.longitude - pose.longitude)) > 90;
    const longitude = isBeyondPole ? 180 - offMeridian : offMeridian;
    const [north, front] = [sin(place.latitude), cos(place.latitude) * cos(longitude)];
    const latitude = Math.atan2(north, front) - Math.asin(clamp(up / (Math.hypot(north, front) || 1), -1, 1));
    return {
      latitude: clamp(wrapDegrees(latitude / RADIANS_PER_DEGREE), -90, 90),
      longitude: place.longitude - longitude,
    };
  },

  ray({ tilt, latitude, longitude }, x, y) {
    const [right, up, toViewer] = axesOf(tilt, latitude, longitude);
    return { origin: [x * right[0] + y * up[0], x * right[1] + y * up[1], x * right[2] + y * up[2]], toViewer };
  },

  // A flattened planet's disc is a circle from over a pole, and flattest from over the equator.
  groundDirections: (pose, x, y) =>
    (pose.flattening ? [90, 0] : [90]).map((latitude) => {
      const [right, up] = upright({ ...pose, tilt: -pose.tilt }, ...onBall(x, y, { ...pose, latitude }));
      const length = Math.max(Math.hypot(right, up), 1);
      return [right / length, up / length, Math.sqrt(Math.max(1 - right * right - up * up, 0))];
    }),
};
