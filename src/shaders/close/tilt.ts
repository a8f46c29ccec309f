import { dot, vec3 } from 'three/tsl';
import type { Sightlines } from '../disc/close-ground.ts';
import type { Float, Vec2, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import { ramp } from './cheap.ts';

/** Adds an invented slope to a normal, multiplied by `strength`. */
export function tilted(normal: Vec3, slope: Vec2, strength: Float, { light, eye }: Sightlines): Vec3 {
  // A slope that faces the sun would stay lit at night, so slopes fade at sunset.
  const steepness = strength
    .mul(ramp(-0.02, 0.09, light.z))
    .mul(planet.swatchRelief)
    .toVar();
  // Ground that slopes away from the eye is foreshortened or hidden, so it counts for less.
  const fromEye = dot(slope, eye.xy).div(eye.z.max(0.05));
  // A pixel of ground that slopes away from the sun still has lit parts, so its shade deepens gradually.
  const fromSun = dot(slope, light.xy).div(dot(normal, light).max(0.04));
  const seen = fromEye.max(fromSun).max(0).mul(steepness).add(1).reciprocal();
  return vec3(normal.xy.sub(slope.mul(steepness.mul(seen))), normal.z).normalize();
}
