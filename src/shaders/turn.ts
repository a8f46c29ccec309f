import { vec2, vec3 } from 'three/tsl';
import type { Vec2, Vec3 } from './nodes.ts';

/** Rotates a 2D vector counterclockwise by the angle whose cosine and sine are `by`. */
export const turn = (vector: Vec2, by: Vec2): Vec2 =>
  vec2(vector.x.mul(by.x).sub(vector.y.mul(by.y)), vector.x.mul(by.y).add(vector.y.mul(by.x)));

/** Rotates a point eastward about the planet's axis by the angle whose cosine and sine are `by`. */
export function turnEast(point: Vec3, by: Vec2): Vec3 {
  const turned = turn(point.zx, by);
  return vec3(turned.y, point.y, turned.x);
}
