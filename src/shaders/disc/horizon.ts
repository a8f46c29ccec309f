import { max, mix, smoothstep } from 'three/tsl';
import type { Float, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import type { Lookup } from './mapping.ts';

/** Shadows fade out between these sines of the sun's elevation. Real slopes are too gentle to shade a higher sun. */
const LOW_SUN = [0.12, 0.18] as const;
/**
 * The distances at which heights are sampled, as shares of the longest shadow. Most are near, to catch small features.
 */
const SAMPLES = [0.07, 0.2, 0.48, 1];
/** The angle over which a shadow's edge softens. */
const PENUMBRA = 0.014;

/** True where the sun is low enough for `aboveHorizon` to matter. Elsewhere there are no shadows. */
export const hasLongShadows = (light: Vec3) => planet.shadowReach.greaterThan(0).and(light.z.lessThan(LOW_SUN[1]));

/**
 * The share of the sun's disc that is above the mountains on the horizon. `light` is given as east, north and up.
 * Shadows are short, so the path toward the sun is taken as a straight line on the map, which costs far less than a ray
 * march.
 */
export function aboveHorizon(lookup: Lookup, light: Vec3): Float {
  const heightAt = (walk?: Parameters<Lookup['peek']>[2]) =>
    lookup.peek(planet.terrain, planet.terrainLevel.round(), walk).r;
  const own = heightAt().toVar();
  // A higher sun has shorter shadows.
  const way = light.xy.normalize().toVar();
  const length = planet.shadowReach.mul(light.z.max(0).mul(-3).add(1)).toVar();
  const perLength = planet.shadowRelief.div(length).toVar();
  const horizon = SAMPLES.map((share) => {
    const distance = length.mul(share).toVar();
    const rise = heightAt(way.mul(distance)).sub(own);
    // The globe falls away by half the square of the distance.
    return rise
      .mul(perLength)
      .mul(1 / share)
      .sub(distance.mul(0.5));
  }).reduce((highest, angle) => max(highest, angle));
  // Air carries light into the shadows, and past the terminator.
  const air = planet.haloDensity.min(1);
  const shown = smoothstep(-1, 1, light.z.sub(horizon).div(air.mul(0.03).add(PENUMBRA)));
  return mix(shown, 1, smoothstep(...LOW_SUN, light.z).max(air.mul(smoothstep(-0.13, 0, light.z)).mul(0.3)));
}
