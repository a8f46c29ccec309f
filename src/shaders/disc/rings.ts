import { abs, dot, float, If, max, mix, pow, select, smoothstep, sqrt, vec2, vec3, vec4 } from 'three/tsl';
import type { Float, Sampler, Vec2, Vec3, Vec4 } from '../nodes.ts';
import type { ViewRay } from '../projection.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import { shadowed } from './light.ts';

/** Keeps a divisor away from zero, on its own side. */
export const nonZero = (value: Float): Float => select(value.lessThan(0), value.min(-1e-4), value.max(1e-4));

/** The rings' colour and opacity at `radius`, averaged over `blur` radii. */
function ringsAt(radius: Float, blur: Float, variant: Variant): Vec4 {
  const { x: inner, y: outer } = planet.ringRadii;
  const span = outer.sub(inner);
  const step = blur.div(span);
  const outward = radius.sub(inner).div(span).sub(0.5).toVar();
  const along = (strip: Sampler, axis: Vec2) =>
    strip.grad(axis.mul(outward).add(0.5), axis.mul(step), axis.mul(step)).toVar();
  const texel = along(planet.ringTexture, planet.ringAxes.xy);
  // Opacity maps come as white on black or as white on transparent, and this reads both.
  const density = variant.ringOpacityMap ? along(planet.ringOpacityMap, planet.ringAxes.zw) : null;
  const opacity = density ? density.r.mul(density.a) : texel.a;
  const within = (edge: Float) => edge.sub(radius).div(blur).add(0.5).saturate();
  return vec4(texel.rgb, opacity.mul(within(outer).sub(within(inner))));
}

/** The rings' opacity for a slanting ray, which crosses more of them. `steepness` is the sine of its angle to them. */
export const opacityAtSlant = (opacity: Float, steepness: Float): Float =>
  pow(opacity.oneMinus().max(1e-5), mix(1.5, 1, abs(steepness))).oneMinus();

/** The share of the sun that gets past the planet to a body-space point. */
function pastPlanet(position: Vec3, light: Vec3, blur: Float): Float {
  const behind = dot(position, light).min(0);
  const offAxis = sqrt(max(dot(position, position).sub(behind.pow2()), 0));
  const penumbra = blur.mul(0.5).add(behind.mul(-0.012));
  return smoothstep(penumbra.negate(), penumbra, offAxis.sub(1));
}

/** The share of the sun that gets through the rings to the ground. Both directions are in the ball's body space. */
export function ringShadow(up: Vec3, light: Vec3, variant: Variant): Float {
  const steepness = nonZero(light.y).toVar();
  const distance = up.y.negate().div(steepness).toVar();
  const blur = planet.pixel.mul(1.5).div(abs(steepness)).add(0.012);
  const opacity = ringsAt(up.add(light.mul(distance)).length(), blur, variant).a;
  return select(distance.greaterThan(0), opacityAtSlant(opacity, planet.light.y).mul(0.9).oneMinus(), float(1));
}

/** The light that the rings reflect onto the night side. It is strongest at mid-latitudes under their sunlit face. */
export function ringshine({ y: north }: Vec3, sunHeight: Float): Vec3 {
  const share = float(0).toVar();
  // Ringshine is at full strength by sunset, or the terminator would show as a dark seam.
  If(sunHeight.lessThan(0.2), () => {
    const seen = abs(north)
      .mul(north.pow2().oneMinus().pow2())
      .mul(select(north.mul(planet.light.y).greaterThan(0), 1, 0.3));
    share.assign(
      seen
        .mul(abs(planet.light.y).sqrt())
        .mul(smoothstep(0, 0.2, sunHeight).oneMinus())
        .mul(0.11),
    );
  });
  return planet.ringColor.mul(planet.sunlight).mul(share);
}

/** In radians per radius: ringlets that are finer than any strip holds. */
const RINGLETS = [1100, 2900, 7700, 19_000];

/** A factor on the rings' brightness, with a mean of 1, that keeps them crisp when a camera is close. */
const ringlets = (radius: Float, blur: Float): Float =>
  RINGLETS.map((frequency) => {
    const phase = radius.mul(frequency);
    const wave = phase.add(phase.mul(0.37).sin().add(phase.mul(0.139).sin()).mul(1.7)).sin();
    return wave.mul(smoothstep(0.5, 1.8, blur.mul(frequency)).oneMinus());
  })
    .reduce((sum, wave) => sum.add(wave))
    .mul(planet.lookedAt.w.min(1).mul(0.06))
    .add(1);

export interface Rings {
  color: Vec3;
  opacity: Float;
  /** The rings' z in ray space: positive in front of the planet's centre. */
  depth: Float;
}

/** The rings where a view ray crosses the equatorial plane. */
export function ringsThrough(ray: ViewRay, variant: Variant): Rings {
  const eye = ray.toBody(vec3(0, 0, 1)).toVar();
  const light = planet.ballLight;
  const trueOpening = nonZero(ray.eye.y).toVar();
  const origin = ray.toBody(vec3(ray.origin?.xy ?? ray.offset, 0)).toVar();
  const opening = nonZero(eye.y).toVar();
  const depth = origin.y.negate().div(opening).toVar();
  const position = origin.add(eye.mul(depth)).toVar();
  const radius = position.length().max(1e-4).toVar();
  // Across the ellipse's short axis one pixel spans many ringlets.
  const slant = ray.origin
    ? vec2(radius, dot(position, eye).div(opening)).length()
    : vec2(position.x, position.z.div(trueOpening)).length();
  const nearPixel = ray.pixelAt?.(depth).toVar();
  const pixel = nearPixel?.max(1e-9) ?? planet.pixel;
  const blur = slant.div(radius).max(1).mul(pixel).toVar();
  const texel = ringsAt(radius, blur, variant).toVar();

  // From the unlit face only light that leaks through is seen, so dense ringlets turn dark.
  const seesLitFace = smoothstep(-0.06, 0.06, light.y.mul(opening.sign()));
  const reflected = abs(planet.light.y).sqrt().mul(0.45).add(0.6).toVar();
  const leaked = mix(0.75, 0.16, texel.a).toVar();
  // Ring dust scatters light forward, so against the sun thin ringlets shine and dense ones turn darker still.
  const fromBehind = dot(planet.light, ray.eye).negate().toVar();
  If(fromBehind.greaterThan(0), () => {
    // Against the sun, the rings' larger particles show their night sides.
    reflected.mulAssign(mix(1, 0.3, fromBehind));
    const across = light
      .sub(eye.mul(dot(light, eye)))
      .add(1e-6)
      .normalize();
    const towardSun = dot(position.div(radius), across).mul(0.5).add(0.5).pow2();
    leaked.assign(mix(leaked, texel.a.oneMinus().pow2().mul(towardSun.mul(10).add(3.5)).add(0.02), fromBehind.pow4()));
  });
  const sun = planet.sunlight.mul(mix(leaked, reflected, seesLitFace)).mul(shadowed(pastPlanet(position, light, blur)));
  // Rings thinner than a pixel would flicker, so they fade.
  const presence = smoothstep(0.2, 2, abs(trueOpening).mul(planet.ringRadii.y).div(pixel));
  // Nothing shows behind the eye, and the rings fade just before it passes through them.
  const seen = nearPixel ? presence.mul(smoothstep(5e-4, 1e-3, nearPixel.div(planet.pixel))) : presence;
  const tint = nearPixel ? planet.ringColor.mul(ringlets(radius, blur)) : planet.ringColor;
  return {
    color: texel.rgb.mul(tint).mul(sun.add(planet.ambient)),
    opacity: opacityAtSlant(texel.a, trueOpening).mul(seen),
    depth,
  };
}
