import { dot, luminance, max, mix, pow, select, smoothstep, vec3 } from 'three/tsl';
import type { Bool, Float, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';

const lambert = (normal: Vec3, light: Vec3): Float => max(dot(normal, light), 0);

/**
 * Lambert's law, smoothed near zero because an atmosphere carries light past the terminator. Without one it is exact.
 */
function twilit(normal: Vec3, light: Vec3): Float {
  const height = dot(normal, light);
  const { x: dusk, y: quarterOverDusk } = planet.dusk;
  return max(height, height.add(dusk).clamp(0, dusk.mul(2)).pow2().mul(quarterOverDusk));
}

/** The light that `soft` shading leaves on the side that is turned from the sun. */
const SOFT_FLOOR = 0.42;

/** The light of `soft` shading, which falls smoothly from the sunlit side to the far side. */
export const softLight = (sunHeight: Float): Float => mix(SOFT_FLOOR, 1, smoothstep(-0.75, 0.95, sunHeight));

/** How much of its shade a pale colour gets back from a light page: neutral for warm colours, and bluish for others. */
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
  // Only greyish colours get bounced light. A saturated one already looks good in shade.
  const greyness = smoothstep(0.1, 0.25, albedo.r.sub(albedo.b).abs()).oneMinus();
  const bounce = mix(vec3(...COOL_BOUNCE), vec3(WARM_BOUNCE), warmth).mul(shadow.mul(greyness).mul(isPageLight));
  const pale = deepened.mul(luminance(albedo).div(luminance(deepened))).mul(bounce.add(light));
  return select(shadow.greaterThan(0), pale, albedo.mul(light)) as Vec3;
}

/** Lommel and Seeliger's law, by which dust under a full sun is as bright at the limb as at the centre. */
const dusty = (sunHeight: Float, facing: Float): Float => sunHeight.mul(2).div(sunHeight.add(facing).max(1e-4));

/**
 * The share of sunlight that the ground reflects to the viewer, by the planet's `shading`. Vectors are east, north and
 * up.
 */
export function shade(normal: Vec3, light: Vec3, eye: Vec3, variant: Variant): Float {
  if (variant.soft) return softLight(dot(normal, light));
  if (!variant.lunar) return twilit(normal, light);
  const dust = dusty(lambert(normal, light), max(dot(normal, eye), eye.z.mul(0.5)).max(0));
  // Away from full phase dust behaves more as Lambert says (McEwen, 1991).
  const share = mix(0.45, 1, smoothstep(0, 1, dot(light, eye)));
  // That flatters a whole moon. Close up, slopes need the steeper curve that was measured.
  const measured = () => mix(0.38, 1, dot(light, eye).max(0).pow(6));
  return mix(twilit(normal, light), dust, variant.close ? mix(share, measured(), planet.closeness) : share);
}

/** Weakens a shadow under `soft` shading. `reached` is the share of sunlight that gets through. */
export const shadowed = (reached: Float): Float => mix(reached, 1, planet.shadowLift);

/** A normal map's texel as east, north and up. */
export function normalFromMap(texel: Vec3): Vec3 {
  const stored = texel.mul(2).sub(1);
  return vec3(stored.xy.mul(planet.normalScale), max(stored.z, 1e-3)).normalize();
}

/** The normal at which water would mirror the sun straight to the eye. */
export const halfway = (light: Vec3, eye: Vec3): Vec3 =>
  light
    .add(eye)
    .add(vec3(0, 0, 1e-5))
    .normalize();

/** Where this is false, `glint` is too faint to change a pixel. */
export const mayGlint = (normal: Vec3, half: Vec3): Bool => dot(normal, half).greaterThan(0.8);

/**
 * The sun's reflection on water: a tight golden core in a broad blue sheen. A `calm` above 1 makes the core tighter.
 */
export function glint(normal: Vec3, light: Vec3, half: Vec3, calm: Float): Vec3 {
  const aligned = dot(normal, half).toVar();
  const fresnel = lambert(light, half).oneMinus().pow2().pow2().mul(6).add(1);
  const lobes = vec3(0.66, 0.58, 0.38)
    .mul(pow(aligned, calm.mul(260)).mul(calm.pow2()))
    .add(vec3(0.045, 0.08, 0.115).mul(pow(aligned, 40)));
  return lobes.mul(fresnel.mul(smoothstep(0, 0.2, dot(normal, light))));
}

/** Darkens a deep atmosphere toward the limb. `facing` is 1 where the ground is seen from straight above. */
export const limbDarkening = (facing: Float): Float =>
  select(planet.limbDarkening.greaterThan(0), mix(1, facing.max(0).sqrt(), planet.limbDarkening), 1);

/** How much night lights show, once the sun has set far enough. `sunHeight` is the sine of its elevation. */
export const nightfall = (sunHeight: Float): Float =>
  smoothstep(-0.14, 0.1, sunHeight).oneMinus().mul(planet.lampExposure);
