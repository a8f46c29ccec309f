import { dot, If, luminance, max, mix, pow, select, smoothstep, vec3 } from 'three/tsl';
import type { Float, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';

const lambert = (normal: Vec3, light: Vec3): Float => max(dot(normal, light), 0);

/** Lambert's law with its corner rounded, as air carries light a little past the terminator. No air, no change. */
function twilit(normal: Vec3, light: Vec3): Float {
  const height = dot(normal, light);
  const { x: dusk, y: quarterOverDusk } = planet.dusk;
  return max(height, height.add(dusk).clamp(0, dusk.mul(2)).pow2().mul(quarterOverDusk));
}

/** The light that `soft` shading leaves on the side that is turned from the sun. */
const SOFT_FLOOR = 0.42;

/** It falls evenly from the sun's side to the other. */
export const softLight = (sunHeight: Float): Float => mix(SOFT_FLOOR, 1, smoothstep(-0.75, 0.95, sunHeight));

/** The share of its shade that a light page gives back to a pale colour: evenly to a warm one, and as blue to others. */
const WARM_BOUNCE = 0.6;
const COOL_BOUNCE = [0.48, 0.59, 0.78] as const;

/**
 * The light that a colour reflects under `soft` shading. A pale colour that is only darkened looks grey, so this deepens
 * its hue in the shade, as a painter would. White has no hue to deepen, and on a light page its shade is lit by the page.
 */
export function inSoftShade(albedo: Vec3, light: Float, isPageLight: Float): Vec3 {
  const paleness = smoothstep(0.15, 0.6, albedo.r.min(albedo.g).min(albedo.b));
  const shadow = light.oneMinus().max(0).mul(paleness);
  const deepened = pow(albedo.max(1e-4), vec3(shadow.mul(3.5).add(1)));
  const warmth = smoothstep(0.02, 0.15, albedo.r.sub(albedo.b));
  // A colour that has a hue looks well in its shade already.
  const greyness = smoothstep(0.1, 0.25, albedo.r.sub(albedo.b).abs()).oneMinus();
  const bounce = mix(vec3(...COOL_BOUNCE), vec3(WARM_BOUNCE), warmth).mul(shadow.mul(greyness).mul(isPageLight));
  return deepened.mul(luminance(albedo).div(luminance(deepened))).mul(bounce.add(light));
}

/** Lommel and Seeliger's law, by which dust under a full sun is as bright at the limb as at the centre. */
const dusty = (sunHeight: Float, facing: Float): Float => sunHeight.mul(2).div(sunHeight.add(facing).max(1e-4));

/** The share of the sun that the ground sends to the eye, by the planet's `shading`. All are in the ground's frame. */
export function shade(normal: Vec3, light: Vec3, eye: Vec3): Float {
  const shaded = twilit(normal, light).toVar();
  If(planet.shading.x.greaterThan(0), () => {
    const dust = dusty(lambert(normal, light), max(dot(normal, eye), eye.z.mul(0.5)).max(0));
    // Away from full phase dust behaves more as Lambert says (McEwen, 1991).
    const share = mix(0.45, 1, smoothstep(0, 1, dot(light, eye)));
    shaded.assign(mix(shaded, dust, share));
  }).ElseIf(planet.shading.y.greaterThan(0), () => {
    shaded.assign(softLight(dot(normal, light)));
  });
  return shaded;
}

/** A shadow, which `soft` shading only hints at. */
export const shadowed = (reached: Float): Float => mix(reached, 1, planet.shading.y.mul(0.75));

/** A normal map's texel as east, north and up. */
export function normalFromMap(texel: Vec3): Vec3 {
  const stored = texel.mul(2).sub(1);
  return vec3(stored.xy.mul(planet.normalScale), max(stored.z, 1e-3)).normalize();
}

/** The sun on water: a tight golden core in a broad sheen of the sky's colour, both stronger at a grazing angle. A `calm` above 1 gathers it. */
export function glint(normal: Vec3, light: Vec3, eye: Vec3, calm: Float): Vec3 {
  const half = light
    .add(eye)
    .add(vec3(0, 0, 1e-5))
    .normalize();
  const aligned = lambert(normal, half).add(1e-6).toVar();
  const fresnel = pow(lambert(eye, half).oneMinus().max(1e-6), 4).mul(6).add(1);
  const lobes = vec3(0.66, 0.58, 0.38)
    .mul(pow(aligned, calm.mul(260)).mul(calm.pow2()))
    .add(vec3(0.045, 0.08, 0.115).mul(pow(aligned, 40)));
  return lobes.mul(fresnel).mul(smoothstep(0, 0.2, dot(normal, light)));
}

/** Deep air sends back less light toward the limb. `facing` is 1 at the disc's centre. */
export const limbDarkening = (facing: Float): Float =>
  select(planet.limbDarkening.greaterThan(0), mix(1, facing.max(0).sqrt(), planet.limbDarkening), 1);

/** 1 where the sun, at this sine of elevation, has set far enough for lights to show. */
export const nightfall = (sunHeight: Float): Float => smoothstep(-0.14, 0.1, sunHeight).oneMinus();
