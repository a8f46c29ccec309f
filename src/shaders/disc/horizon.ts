import { max, mix, smoothstep } from 'three/tsl';
import type { Float, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import type { Lookup } from './mapping.ts';

/** Sines of the sun's elevation. Real slopes are gentle, so a higher sun casts no shadow that a map could hold. */
const LOW_SUN = [0.12, 0.18] as const;
/** Where the ground is looked at, as shares of the longest shadow. They crowd near the start, where small things cast theirs. */
const SAMPLES = [0.07, 0.2, 0.48, 1];
/** The angle over which a shadow's edge softens. */
const PENUMBRA = 0.014;

/** Where `aboveHorizon` may be used. Elsewhere the whole sun shows. */
export const hasLongShadows = (light: Vec3) => planet.shadowReach.greaterThan(0).and(light.z.lessThan(LOW_SUN[1]));

/**
 * The share of the sun that stands above the mountains on the horizon. `light` is in the patch's frame. Shadows are
 * short beside the globe, so the way toward the sun is a straight line on the map, and costs far less than a march.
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
