import { dot, exp, If, max, mix, pow, select, smoothstep, vec2, vec3 } from 'three/tsl';
import type { Float, Vec2, Vec3 } from '../nodes.ts';
import { sphereNormal, toBody } from '../projection.ts';
import { planet } from '../uniforms.ts';
import { softLight } from './light.ts';
import { unflattened } from './sphere.ts';

/** How strongly a long path through air takes out red, green and blue. */
const EXTINCTION = vec3(0.1, 1.25, 3.2);
/** From this sine of its elevation the sun keeps its colour. */
const HIGH_SUN = 0.4;

/** The colour left in sunlight that has come in low. `depth` runs from 0, for none of the air, to 1. */
function sunsetTint(sunHeight: Float, depth: Float): Vec3 {
  const path = smoothstep(-0.15, HIGH_SUN, sunHeight).oneMinus().pow2().mul(depth);
  return exp(EXTINCTION.mul(path.mul(planet.absorption).mul(-2)));
}

/** The same for the ground, which sees the sun through less air than the limb does. */
export const groundTint = (sunHeight: Float): Vec3 =>
  select(sunHeight.lessThan(HIGH_SUN), sunsetTint(sunHeight, planet.haloDensity.min(1).mul(0.4)), vec3(1));

/** How much air the view ray crosses on its way to the ground: little at the disc's centre, and most at the rim. */
function thickness(facing: Float): Float {
  // Soft shading is for brand colours, which no haze should change at the centre.
  const least = planet.shading.y.oneMinus().mul(0.022);
  return mix(least, 1, pow(facing.oneMinus().max(1e-6), 3.6)).mul(planet.haloDensity);
}

/** What is left of that (x), and of the sunset (y), at a distance from the centre. */
function aloft(distance: Float): Vec2 {
  const left = vec2(1).toVar();
  If(distance.add(planet.pixel).greaterThan(1), () => {
    // The halo ends a pixel early, so that the canvas edge is clear at any size.
    const altitude = distance
      .sub(1)
      .div(max(planet.haloSize.sub(planet.pixel), 1e-4))
      .saturate()
      .toVar();
    // A globe in flat colours needs an outline, so its halo is fainter than its rim.
    const outside = distance.sub(1).div(planet.pixel).add(0.5).saturate().mul(planet.shading.y);
    left.assign(exp(vec2(-3.8, -16).mul(altitude)));
    // The tail is steep because encoding to sRGB lifts it again.
    left.x.mulAssign(
      altitude
        .oneMinus()
        .pow3()
        .mul(mix(1, 0.41, outside)),
    );
  });
  return left;
}

/** The colour of sunlit air. Where the blue has been used up on the way, amber takes its place: rose would be a fringe on white. */
function skyColor(sunHeight: Float, onLimb: Float, lowness: Float): Vec3 {
  const color = vec3(planet.haloColor).toVar();
  If(sunHeight.lessThan(HIGH_SUN), () => {
    const tint = sunsetTint(sunHeight, lowness.mul(mix(0.22, 1, onLimb))).toVar();
    const reddened = vec3(max(color.r, max(color.g, color.b)), color.gb.mul(vec2(1.15, 0.3)));
    color.assign(mix(color, reddened, tint.b.oneMinus().mul(onLimb)).mul(tint));
  });
  return color;
}

export interface Air {
  /** The light that the air sends to the eye. */
  glow: Vec3;
  /** The share of the ground's light that gets through. */
  clarity: Float;
}

export function airAt(point: Vec2, sunlight: Vec3): Air {
  const normal = unflattened(toBody(sphereNormal(point))).toVar();
  const facing = dot(normal, planet.eye).saturate().toVar();
  const sunHeight = dot(normal, planet.light).toVar();
  const left = aloft(point.length().toVar());
  const veil = exp(thickness(facing).mul(left.x).mul(-1.1)).oneMinus().toVar();

  // Air high on the limb stays lit some way past the terminator; the haze over the ground does not.
  const onLimb = facing.oneMinus().pow3().toVar();
  const daylight = smoothstep(mix(-0.12, -0.34, onLimb), 0.8, sunHeight).toVar();
  If(planet.shading.y.greaterThan(0), () => {
    daylight.assign(softLight(sunHeight));
  });
  const fromBehind = dot(planet.light, planet.eye).negate().toVar();
  If(fromBehind.greaterThan(0), () => {
    daylight.addAssign(
      fromBehind
        .pow3()
        .mul(smoothstep(-0.45, 0.15, sunHeight))
        .mul(onLimb)
        .mul(1.6),
    );
  });
  const lit = skyColor(sunHeight, onLimb, left.y).mul(sunlight).mul(daylight);
  return {
    glow: lit.add(planet.haloColor.mul(planet.ambient)).mul(veil),
    clarity: veil.mul(0.8).oneMinus(),
  };
}
