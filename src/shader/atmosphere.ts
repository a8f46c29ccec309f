import { dot, exp, max, mix, pow, select, smoothstep, vec2, vec3 } from 'three/tsl';
import { softened } from './light.ts';
import type { Float, Vec2, Vec3 } from './nodes.ts';
import { sphereNormal, toBody, unflattened } from './sphere.ts';
import { planet } from './uniforms.ts';

/** How strongly a long path through air takes out red, green and blue. */
const EXTINCTION = vec3(0.1, 1.25, 3.2);
/** From this sine of its elevation the sun keeps its colour. */
const HIGH_SUN = 0.4;

/** The colour left in sunlight that has come in low. `depth` runs from 0, for none of the air, to 1. */
function sunsetTint(sunHeight: Float, depth: Float): Vec3 {
  const path = smoothstep(-0.15, HIGH_SUN, sunHeight).oneMinus().pow2().mul(depth);
  return select(sunHeight.lessThan(HIGH_SUN), exp(EXTINCTION.mul(path.mul(planet.absorption).mul(-2))), vec3(1));
}

/** The same for the ground, which sees the sun through less air than the limb does. */
export const groundTint = (sunHeight: Float): Vec3 => sunsetTint(sunHeight, planet.haloDensity.min(1).mul(0.4));

/** How much air the view ray crosses: little at the disc's centre, most at the rim, none where the halo ends. */
function thickness(facing: Float, altitude: Float): Float {
  // Soft shading is for brand colours, which no haze should change at the centre.
  const overGround = mix(planet.shading.y.oneMinus().mul(0.022), 1, pow(facing.oneMinus().max(1e-6), 3.6));
  // The tail is steep because encoding to sRGB lifts it again.
  const aloft = exp(altitude.mul(-3.8)).mul(altitude.oneMinus().pow3());
  return overGround.mul(aloft).mul(planet.haloDensity);
}

export interface Air {
  /** The light that the air sends to the eye. */
  glow: Vec3;
  /** The share of the ground's light that gets through. */
  clarity: Float;
}

export function airAt(point: Vec2, sunlight: Vec3): Air {
  const normal = unflattened(toBody(sphereNormal(point))).toVar();
  const { eye } = planet;
  const facing = dot(normal, eye).saturate().toVar();
  // The halo ends a pixel early, so that the canvas edge is clear at any size.
  const altitude = point
    .length()
    .sub(1)
    .div(max(planet.haloSize.sub(planet.pixel), 1e-4))
    .saturate()
    .toVar();
  const sunHeight = dot(normal, planet.light).toVar();
  // A globe in flat colours needs an outline, so its halo is fainter than its rim.
  const outside = point.length().sub(1).div(planet.pixel).add(0.5).saturate().mul(planet.shading.y);
  const veil = exp(thickness(facing, altitude).mul(mix(-1.1, -0.45, outside)))
    .oneMinus()
    .toVar();

  // Air high on the limb stays lit some way past the terminator; the haze over the ground does not.
  const onLimb = facing.oneMinus().pow3().toVar();
  const daylight = softened(smoothstep(mix(-0.12, -0.34, onLimb), 0.8, sunHeight), sunHeight);
  const backlight = dot(planet.light, eye)
    .negate()
    .max(0)
    .pow3()
    .mul(smoothstep(-0.45, 0.15, sunHeight))
    .mul(onLimb)
    .mul(1.6);
  const tint = sunsetTint(sunHeight, exp(altitude.mul(-16)).mul(mix(0.22, 1, onLimb))).toVar();
  // Where the blue has been used up on the way, amber takes its place. Rose would be a fringe on a white page.
  const brightest = max(planet.haloColor.r, max(planet.haloColor.g, planet.haloColor.b));
  const reddened = vec3(brightest, planet.haloColor.gb.mul(vec2(1.15, 0.3)));
  const scattered = mix(planet.haloColor, reddened, tint.b.oneMinus().mul(onLimb));
  const lit = scattered.mul(tint).mul(sunlight).mul(daylight.add(backlight));
  return {
    glow: lit.add(planet.haloColor.mul(planet.ambient)).mul(veil),
    clarity: veil.mul(0.8).oneMinus(),
  };
}
