import { vec2, vec3 } from 'three/tsl';
import type { Vec2, Vec3 } from './nodes.ts';

/** Turns a plane vector by the angle whose cosine and sine are `by`. */
export const turn = (vector: Vec2, by: Vec2): Vec2 =>
  vec2(vector.x.mul(by.x).sub(vector.y.mul(by.y)), vector.x.mul(by.y).add(vector.y.mul(by.x)));

/** Moves a point east about the axis by the angle whose cosine and sine are `by`. */
export function turnEast(point: Vec3, by: Vec2): Vec3 {
  const turned = turn(point.zx, by);
  return vec3(turned.y, point.y, turned.x);
}
