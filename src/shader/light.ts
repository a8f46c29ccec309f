import { dot, max, mix, pow, smoothstep, vec3 } from 'three/tsl';
import type { Float, Vec3 } from './nodes.ts';
import { planet } from './uniforms.ts';

const lambert = (normal: Vec3, light: Vec3): Float => max(dot(normal, light), 0);

/** Lambert's law with its corner rounded, as air carries light a little past the terminator. No air, no change. */
export function twilit(normal: Vec3, light: Vec3): Float {
  const height = dot(normal, light);
  const dusk = planet.haloDensity.min(1).mul(0.16).add(1e-6);
  return max(height, height.add(dusk).clamp(0, dusk.mul(2)).pow2().div(dusk.mul(4)));
}

/** A normal map's texel as east, north and up. */
export function normalFromMap(texel: Vec3): Vec3 {
  const stored = texel.mul(2).sub(1);
  return vec3(stored.xy.mul(planet.normalScale), max(stored.z, 1e-3)).normalize();
}

/** The sun on water: a tight golden core in a broad sheen of the sky's colour, both stronger at a grazing angle. */
export function glint(normal: Vec3, light: Vec3, eye: Vec3): Vec3 {
  const half = light
    .add(eye)
    .add(vec3(0, 0, 1e-5))
    .normalize();
  const aligned = lambert(normal, half).add(1e-6).toVar();
  const fresnel = pow(lambert(eye, half).oneMinus().max(1e-6), 4).mul(6).add(1);
  const lobes = vec3(0.42, 0.38, 0.27)
    .mul(pow(aligned, 260))
    .add(vec3(0.04, 0.07, 0.1).mul(pow(aligned, 40)));
  return lobes.mul(fresnel).mul(smoothstep(0, 0.2, dot(normal, light)));
}

/** Deep air sends back less light toward the limb. `facing` is 1 at the disc's centre. */
export const limbDarkening = (facing: Float): Float => mix(1, facing.max(0).sqrt(), planet.limbDarkening);

/** 1 where the sun, at this sine of elevation, has set far enough for lights to show. */
export const nightfall = (sunHeight: Float): Float => smoothstep(-0.14, 0.1, sunHeight).oneMinus();
