import { dot, If, mix, vec3 } from 'three/tsl';
import type { Sightlines } from '../disc/close-ground.ts';
import type { Float, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import { ramp } from './cheap.ts';
import { MAIN_SCALE, readScale, type Spot } from './scales.ts';

/** The variance of the slopes of waves in a moderate wind (Cox and Munk, 1954). */
const WAVES = 0.03;
/** No waves are steep enough to mirror the sun where the halfway vector is lower than this. */
const LOWEST_HALF = 0.9;

/** The sun's reflection on waves whose slopes have this variance. */
function onWaves({ light, eye }: Sightlines, half: Vec3, variance: Float): Float {
  const perLevel = half.z.pow2().reciprocal().toVar();
  const calm = variance.reciprocal().toVar();
  const facets = perLevel.oneMinus().mul(calm).exp().mul(calm).mul(perLevel.pow2());
  const slant = dot(light, half).saturate().oneMinus().toVar();
  const fresnel = slant.pow4().mul(slant).mul(0.98).add(0.02);
  return facets
    .mul(fresnel)
    .mul(ramp(0, 0.1, light.z))
    .div(eye.z.max(0.2).mul(4));
}

/** The broad, silvery glint of a close sea, which the wind ruffles unevenly. `distant` gives the glint of a whole planet. */
export function closeGlint(spot: Spot, lines: Sightlines, half: Vec3, distant: () => Vec3): Vec3 {
  const shine = vec3(0).toVar();
  If(half.z.greaterThan(LOWEST_HALF), () => {
    const wind = readScale(planet.swatch, spot, MAIN_SCALE).a.add(readScale(planet.swatch, spot, MAIN_SCALE - 1).a);
    shine.assign(vec3(0.95, 0.97, 0.95).mul(onWaves(lines, half, wind.mul(1.3).sub(0.3).max(0.3).mul(WAVES))));
  });
  If(planet.closeness.lessThan(1), () => {
    shine.assign(mix(distant(), shine, planet.closeness));
  });
  return shine;
}
