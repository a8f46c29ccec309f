import { Matrix3, Vector3 } from 'three/webgpu';
import { dot, RADIANS_PER_DEGREE, type Vector } from '../../core/math.ts';
import { placeOfVector } from '../../core/place.ts';
import { axesOf, type Axes } from '../../geo/pose.ts';
import type { OrbitPosition } from '../../model/moons.ts';
import type { Lighting } from '../../render/planet/lighting.ts';
import { writeRotation } from '../../shaders/camera-uniforms.ts';

// A body's centre and pose are given in some view space. These functions give them in another.

export const turnedVector = (vector: Vector, turn: Matrix3): Vector =>
  new Vector3(...vector).applyMatrix3(turn).toArray();

/** The inverse of `axesOf()`. */
export function anglesOf([right, , front]: Axes): Pick<OrbitPosition, 'tilt' | 'latitude' | 'longitude'> {
  const place = placeOfVector(front);
  const [east, north] = axesOf(0, place.latitude, place.longitude);
  return { ...place, tilt: Math.atan2(dot(right, north), dot(right, east)) / RADIANS_PER_DEGREE };
}

export function turnedBody(body: OrbitPosition, turn: Matrix3): OrbitPosition {
  const toGround = writeRotation(new Matrix3(), axesOf(body.tilt, body.latitude, body.longitude));
  const { elements } = toGround.multiply(turn.clone().transpose());
  const axes = [0, 3, 6].map((at) => elements.slice(at, at + 3)) as unknown as Axes;
  return { ...body, ...anglesOf(axes), centre: turnedVector(body.centre, turn) };
}

export function turnedLighting(lighting: Lighting, turn: Matrix3): Lighting {
  const { body, family, toSun } = lighting;
  const all = family.map((each) => turnedBody(each, turn)) as unknown as Lighting['family'];
  return {
    ...lighting,
    body: all[family.indexOf(body)] as OrbitPosition,
    family: all,
    toSun: toSun && turnedVector(toSun, turn),
  };
}
