import { If, max, min, mix, smoothstep, vec3 } from 'three/tsl';
import { skylightAt, sunColorAt } from '../air/daylight.ts';
import type { Float, Vec2, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import type { Variant } from '../variant.ts';
import { pointOn, type Crossing, type View } from './crossing.ts';
import { biasOf, topAt, type Deck } from './deck.ts';
import { RADIUS_KM, weatherTexelAt } from './plane.ts';

/** How far toward the sun, in km, the weather is compared with itself to shade whole systems. */
const SYSTEM_STEP = 16;
/** The farthest that a cloud's shadow is looked for on other clouds, in km. */
const LONGEST_SHADOW = 16;
/** Below this sine of the sun's elevation, a whole system shades the clouds this many km behind it. */
const LOW_SUN = 0.25;
const SYSTEM_SHADOW = 45;

/** The sun as seen from a place. */
export interface Sun {
  /** The sine of its elevation. */
  height: Float;
  /** The step on the plane for each km along its beam. */
  toward: Vec2;
}

/** The colour of sunlight at a height in km. A high cloud still sees the sun after it has set on the ground. */
export function sunAt(height: Float, sunHeight: Float, variant: Variant): Vec3 {
  const color = sunColorAt(sunHeight, variant, height.mul(1 / RADIUS_KM).toVar());
  // A halo casts no shadow of the planet.
  return variant.physical ? color : color.mul(smoothstep(-0.045, 0, sunHeight));
}

/** The light that reaches a cloud's shade: from the sky, and from the clouds around it. */
export function fillAt(sunHeight: Float, sunlight: Vec3, variant: Variant): Vec3 {
  const fromClouds = sunlight.mul(sunHeight.mul(0.1).clamp(0, 0.04));
  return skylightAt(sunHeight, sunlight, variant)?.add(fromClouds) ?? fromClouds.mul(planet.haloColor.mul(2).add(1));
}

/** The share of the ground's light that a cloud's shadow takes. The sky's blue is left, and counts for more at a low sun. */
export const shadeAt = (sunHeight: Float): Vec3 => vec3(0.86, 0.82, 0.74).mul(sunHeight.mul(7).add(0.2).saturate());

/** The share of sunlight that a level, thin cloud sends back. It is never 0, because a cloud also catches light from the side. */
export const levelShading = (sunHeight: Float): Float => sunHeight.max(0).mul(0.9).add(0.06);

/** The share of sunlight that a cloud sends back, from its slope and from the clouds between it and the sun. */
export function shadingOf(view: View, deck: Deck, { height, opacity }: Crossing, sun: Sun, side: Float): Float {
  // Where a closed deck is faint, it is smooth, and only its broad swells are shaded.
  const smoothness = deck.faintness.mul(deck.bias.add(0.3).saturate()).toVar();
  const blur = smoothness.mul(2.6).add(view.blur).toVar();
  const footprint = blur.exp2();
  const at = pointOn(view, height).toVar();
  const near = footprint.mul(1.3).add(0.04).toVar();
  const far = max(
    near.mul(3),
    min(deck.thickness.mul(sun.height.oneMinus().pow4().mul(3.5).add(0.4)), LONGEST_SHADOW),
  ).toVar();
  const topAhead = (distance: Float, blurred: Float) => topAt(deck, sun.toward.mul(distance).add(at).toVar(), blurred);
  const here = topAt(deck, at, blur).max(0).toVar();
  const nearDrop = here.sub(topAhead(near, blur).max(-0.14));
  const farDrop = here.sub(topAhead(far, blur.add(0.7)).max(0)).toVar();
  const farFall = farDrop.mul(deck.thickness).div(far).toVar();
  const ahead = weatherTexelAt(sun.toward.mul(SYSTEM_STEP).add(view.at), side, blur);
  const systemFall = deck.bias.sub(biasOf(ahead)).mul(here).mul(0.32).toVar();

  // Blurring flattens slopes, so they are steepened again by the pixel's size. A deep cloud blurs its own finest lumps.
  const ownFall = nearDrop.mul(deck.thickness).div(near).mul(here.mul(-0.35).add(0.5)).add(farFall);
  const slope = ownFall.mul(view.pixel.min(4).mul(0.9).add(0.7)).add(systemFall).toVar();
  const facing = sun.height.max(0).add(0.05).add(slope.mul(0.7)).mul(slope.pow2().mul(0.7).add(1).inverseSqrt());
  const unhidden = farFall.add(systemFall).add(sun.height.mul(0.7)).mul(3.5).add(0.68).saturate().toVar();
  If(sun.height.lessThan(LOW_SUN), () => {
    const distant = weatherTexelAt(sun.toward.mul(SYSTEM_SHADOW).add(view.at), side, blur);
    const looming = biasOf(distant).max(0).sub(deck.bias.max(0).mul(0.7)).sub(here.mul(0.7)).mul(2.5).saturate();
    unhidden.mulAssign(
      looming
        .mul(
          sun.height
            .mul(-2 / LOW_SUN)
            .add(2)
            .min(1),
        )
        .oneMinus(),
    );
  });
  // Light spreads inside a cloud, which softens its shading, and a deep cloud sends more of it back.
  const whiteness = here.mul(0.27).add(farDrop.clamp(-0.2, 0.2).mul(0.4)).add(0.6);
  return mix(levelShading(sun.height), facing.max(0).mul(unhidden), opacity.mul(0.42).add(0.3)).mul(whiteness);
}
