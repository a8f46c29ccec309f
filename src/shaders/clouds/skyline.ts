import { dot, exp, float, If, mix, smoothstep, vec3 } from 'three/tsl';
import { isWithin } from '../ball.ts';

import type { Float } from '../nodes.ts';
import type { ViewRay } from '../projection.ts';
import { planet } from '../uniforms.ts';
import { biasOf } from './deck.ts';
import { placeOf, RADIUS_KM, TILES, weatherTexelAt } from './plane.ts';
import { patternsAt } from './weather.ts';

// A ray that grazes the limb passes hundreds of km of weather, so the tallest storms and the cirrus of all that way stand
// against a sunrise. By day the haze hides them.

/** In km: the height at which the stratosphere stops a storm, and that of the cirrus. */
const TROPOPAUSE = 16;
const CIRRUS_HEIGHT = 12;
/** The km of the ray's way over which the map is averaged. */
const WAY = 220;

/** The share of a pixel beyond the horizon that unlit clouds hide. */
export function skylineAlong(ray: ViewRay): Float {
  const hidden = float(0).toVar();
  If(isWithin(ray.offset, 1 + TROPOPAUSE / RADIUS_KM).and(isWithin(ray.offset, ray.pixel.oneMinus()).not()), () => {
    const point = ray.toBody(vec3(ray.offset.normalize(), 0)).toVar();
    const dusk = smoothstep(0, 0.12, dot(point, planet.ballLight)).oneMinus();
    // A camera that flies among these heights sees the deck itself.
    const strength = (ray.origin ? dusk.mul(smoothstep(0.07, 0.15, ray.origin.z)) : dusk).toVar();
    If(strength.greaterThan(0), () => {
      const [{ at, side }, pixel] = [placeOf(point), ray.pixel.mul(RADIUS_KM).toVar()];
      const height = ray.offset.length().sub(1).mul(RADIUS_KM).toVar();
      const mapped = smoothstep(-4.5, 0, biasOf(weatherTexelAt(at, side, float(Math.log2(WAY)))));
      // The Earth's limb is never quite clear of storms.
      const cloudiness = mapped.max(planet.cloudLayer.w.sign().mul(0.55)).toVar();
      const broad = patternsAt(at, TILES.clusters, pixel.max(8).log2());
      const fine = patternsAt(at, TILES.clouds, pixel.log2());
      const growth = broad.y
        .mul(0.3)
        .add(broad.x.mul(0.25))
        .add(fine.y.mul(0.22).add(fine.x.mul(0.06)))
        .add(0.85)
        .max(0)
        .pow2();
      const top = exp(growth.mul(cloudiness).negate())
        .oneMinus()
        .mul(TROPOPAUSE - 1);
      const storms = top.sub(height).div(pixel.max(0.3)).saturate();
      const thickness = pixel.max(0.6).toVar();
      const fromCirrus = height.sub(CIRRUS_HEIGHT).add(broad.y.mul(0.4)).div(thickness);
      const cirrus = exp(fromCirrus.pow2().negate())
        .mul(smoothstep(-0.3, 1.2, broad.w))
        .mul(cloudiness)
        .mul(0.4)
        .div(thickness);
      hidden.assign(mix(storms, 1, cirrus).mul(strength));
    });
  });
  return hidden;
}
