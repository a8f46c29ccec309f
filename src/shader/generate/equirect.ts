import { cos, sin, uv, vec2, vec3 } from 'three/tsl';
import type { Vec2, Vec3 } from '../nodes.ts';

/** The longitude and latitude of the texel being drawn, on a 2:1 map with north up and longitude 0 in the middle. */
export const texelAngles = (): Vec2 =>
  uv()
    .sub(0.5)
    .mul(vec2(2 * Math.PI, -Math.PI));

/** Everything generated is a function of this point on the sphere, so it has no seam and no pinched pole. */
export const directionOf = (angles: Vec2): Vec3 =>
  vec3(sin(angles.x).mul(cos(angles.y)), sin(angles.y), cos(angles.x).mul(cos(angles.y)));
