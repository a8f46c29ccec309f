import { dot, exp, float, max, min, mix, smoothstep, vec3 } from 'three/tsl';
import type { Chart } from '../disc/mapping.ts';
import type { Float, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import type { Crossing } from './crossing.ts';
import { mapAt, topAt, type Deck } from './deck.ts';
import { onPlane, RADIUS_KM } from './line.ts';

/** How far toward the sun, in km, the map is compared with itself to shade whole weather systems. */
const SYSTEM_STEP = 14;
/** The farthest that a cloud's shadow is looked for on other clouds, in km. */
const LONGEST_SHADOW = 12;

const air = planet.haloDensity.min(1);

/** The colour of sunlight at a height in km. A high cloud still sees the sun after it has set on the ground. */
export function sunAt(height: Float, sunHeight: Float): Vec3 {
  const airMass = exp(height.div(-8)).div(sunHeight.max(0).add(0.035)).mul(air);
  const aboveHorizon = sunHeight.add(height.mul(2 / RADIUS_KM).sqrt());
  return exp(vec3(-0.04, -0.075, -0.15).mul(airMass)).mul(smoothstep(-0.01, 0.02, aboveHorizon));
}

/** The share of sunlight that reaches a cloud from the sky. */
export const fromSky = (sunHeight: Float): Vec3 =>
  mix(vec3(0.04), planet.haloColor.mul(0.11).add(0.03), air).mul(smoothstep(-0.12, 0.35, sunHeight));

/** The share of sunlight that a level, thin cloud sends back. It is never 0, because a cloud also catches light from the side. */
export const levelShading = (sunHeight: Float): Float => sunHeight.max(0).mul(0.9).add(0.06);

/** The share of sunlight that a cloud sends back, from its slope and from the clouds between it and the sun. */
export function shadingOf(deck: Deck, { place, footprint, opacity }: Crossing, sunHeight: Float, chart: Chart): Float {
  const { point, thickness } = deck;
  const sunward = planet.ballLight.sub(point.mul(dot(point, planet.ballLight))).toVar();
  const ahead = point.add(sunward.mul(SYSTEM_STEP / RADIUS_KM)).toVar();
  const toSun = onPlane(ahead).sub(onPlane(point)).div(SYSTEM_STEP).toVar();
  const near = footprint.mul(1.3).toVar();
  const far = max(near.mul(3), min(thickness.mul(0.4).div(sunHeight.max(0.05)), LONGEST_SHADOW)).toVar();
  const here = topAt(deck, place, footprint).max(0).toVar();
  /** How steeply the top falls over a distance toward the sun. */
  const fallOver = (distance: Float, blur: Float, lowest: number) =>
    here
      .sub(topAt(deck, place.add(toSun.mul(distance)).toVar(), blur).max(lowest))
      .mul(thickness)
      .div(distance);
  const nearFall = fallOver(near, footprint, -0.14);
  const farFall = fallOver(far, max(footprint, far.mul(0.3)), 0).toVar();
  const systemFall = deck.mapped
    .sub(mapAt(ahead, footprint, chart))
    .mul(0.5)
    .toVar();

  // Blurring flattens slopes, so they are steepened again by the footprint.
  const slope = nearFall.mul(0.6).add(farFall.mul(0.9)).mul(footprint.mul(0.8).add(1)).add(systemFall).toVar();
  const facing = sunHeight.max(0).add(0.05).add(slope.mul(0.7)).mul(slope.pow2().mul(0.7).add(1).inverseSqrt());
  const unhidden = smoothstep(-0.2, 0.1, farFall.add(systemFall).add(sunHeight.mul(0.7)));
  // Light spreads inside a cloud, which softens its shading, and a deep cloud sends more of it back.
  const contrast = mix(float(0.3), 0.72, opacity);
  const whiteness = mix(0.6, 1.02, here.mul(1.25).min(1));
  return mix(levelShading(sunHeight), facing.max(0).mul(unhidden), contrast).mul(whiteness);
}
