import { dot, smoothstep, vec3 } from 'three/tsl';
import type { Vec2, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import type { Sightlines } from '../disc/close-ground.ts';

/** Adds an invented slope to a normal. */
export function tilted(normal: Vec3, slope: Vec2, { light, eye }: Sightlines): Vec3 {
  // A slope that faces the sun would stay lit at night, so slopes fade at sunset.
  const lean = slope.mul(smoothstep(-0.03, 0.1, light.z).mul(planet.swatchRelief)).toVar();
  // Ground that slopes away from the eye is foreshortened or hidden, so it counts for less.
  const away = dot(lean, eye.xy).max(0).div(eye.z.max(0.05));
  return vec3(normal.xy.sub(lean.div(away.mul(1.5).add(1))), normal.z).normalize();
}
