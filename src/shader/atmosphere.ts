import { dot, exp, float, max, mix, pow, smoothstep, vec3 } from 'three/tsl';
import type { Float, Vec2, Vec3 } from './nodes.ts';
import { sphereNormal } from './sphere.ts';
import { planet } from './uniforms.ts';

/** How strongly a long path through air takes out red, green and blue. */
const EXTINCTION = vec3(0.25, 1.35, 3.3);

/** The colour left in sunlight that has come in low. `altitude` runs from 0 on the ground to 1 atop the halo. */
function sunsetTint(sunHeight: Float, altitude: Float): Vec3 {
  const path = smoothstep(-0.12, 0.42, sunHeight)
    .oneMinus()
    .pow2()
    .mul(exp(altitude.mul(-7)));
  return exp(EXTINCTION.mul(path).mul(planet.absorption).mul(-2));
}

/** The same for the ground, which sees the sun through less air than the limb does. */
export const groundTint = (sunHeight: Float): Vec3 =>
  mix(vec3(1), sunsetTint(sunHeight, float(0)), planet.haloDensity.min(1).mul(0.55));

/** How much air the view ray crosses: little at the disc's centre, most at the rim, none where the halo ends. */
function thickness(facing: Float, altitude: Float): Float {
  const overGround = pow(facing.oneMinus().max(1e-6), 3).mul(0.97).add(0.03);
  // The tail is steep because encoding to sRGB lifts it again.
  const aloft = exp(altitude.mul(-4.6)).mul(altitude.oneMinus().pow3());
  return overGround.mul(aloft).mul(planet.haloDensity);
}

export interface Air {
  /** The light that the air sends to the eye. */
  glow: Vec3;
  /** The share of the ground's light that gets through. */
  clarity: Float;
}

export function airAt(point: Vec2): Air {
  const normal = sphereNormal(point).toVar();
  // The halo ends a pixel early, so that the canvas edge is clear at any size.
  const altitude = point
    .length()
    .sub(1)
    .div(max(planet.haloSize.sub(planet.pixel), 1e-4))
    .saturate()
    .toVar();
  const sunHeight = dot(normal, planet.light).toVar();
  const veil = exp(thickness(normal.z, altitude).mul(-1.1)).oneMinus().toVar();

  // Air stands above the ground, so it stays lit some way past the terminator.
  const daylight = smoothstep(-0.32, 0.75, sunHeight);
  const backlight = planet.light.z
    .negate()
    .max(0)
    .pow3()
    .mul(smoothstep(-0.45, 0.15, sunHeight))
    .mul(1.5);
  const tint = sunsetTint(sunHeight, altitude).toVar();
  // Where the blue has been used up on the way, what is left scatters in any colour.
  const brightest = max(planet.haloColor.r, max(planet.haloColor.g, planet.haloColor.b));
  const scattered = mix(planet.haloColor, vec3(brightest), tint.b.oneMinus().pow2());
  const lit = scattered.mul(tint).mul(planet.sunlight).mul(daylight.add(backlight));
  return {
    glow: lit.add(planet.haloColor.mul(planet.ambient)).mul(veil),
    clarity: veil.mul(0.8).oneMinus(),
  };
}
