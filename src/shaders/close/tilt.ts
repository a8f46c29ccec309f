import { smoothstep, vec3 } from 'three/tsl';
import type { Float, Vec2, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';

/** Adds an invented slope to a normal. It fades at sunset, since a slope that faces the sun would stay lit at night. */
export const tilted = (normal: Vec3, slope: Vec2, sunHeight: Float): Vec3 =>
  vec3(normal.xy.sub(slope.mul(smoothstep(-0.03, 0.1, sunHeight).mul(planet.swatchRelief))), normal.z).normalize();
