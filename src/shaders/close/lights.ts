import { float, If, mix, vec3 } from 'three/tsl';
import { MEAN_STREETS, MEAN_TOWNS } from '../../worlds/swatches/towns.ts';
import type { Lookup } from '../disc/mapping.ts';
import type { Float, Vec3 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import { ramp } from './cheap.ts';
import { MAIN_SCALE, readScale, type Spot } from './scales.ts';

// The Earth's lights at night, close up. The night map says how much light there is, and a swatch gives it a shape.

const SODIUM = vec3(1, 0.47, 0.13);
const WHITE_LAMPS = vec3(0.88, 0.95, 0.86);

/** `land` is the share of the pixel that is not water. */
export function cityLights(spot: Spot, lookup: Lookup, land: Float): Vec3 {
  const mapped = lookup.readBroad(planet.nightMap).rgb.toVar();
  // The map shows only the brighter towns. The country around them is settled too.
  const region = lookup.peek(planet.nightMap, float(2)).g.toVar();
  const lights = vec3(0).toVar();
  If(region.add(mapped.g).greaterThan(1e-4), () => {
    const far = readScale(planet.secondSwatch, spot, MAIN_SCALE);
    const near = readScale(planet.secondSwatch, spot, MAIN_SCALE + 1);
    const [towns, streets] = [near.r.div(MEAN_TOWNS).toVar(), near.g.div(MEAN_STREETS).toVar()];
    // From low down, towns have streets too.
    If(spot.footprint.lessThan(0.2), () => {
      const nearest = readScale(planet.secondSwatch, spot, MAIN_SCALE + 2).g.div(MEAN_STREETS);
      const shown = mix(nearest, 1, ramp(0.08, 0.2, spot.footprint)).toVar();
      towns.mulAssign(shown);
      streets.mulAssign(shown);
    });
    const brightness = mapped.g.sqrt().toVar();
    const sprawl = far.a.add(near.a.mul(0.6)).sub(0.8).mul(1.5).add(far.g.sub(MEAN_STREETS).mul(0.9));
    const city = ramp(0.36, 1.05, brightness.mul(sprawl.add(1)))
      .pow2()
      .toVar();
    // Most of the country between the towns is dark.
    const settled = ramp(-0.25, 0.5, sprawl.add(brightness).sub(0.15)).pow2().mul(0.72).add(0.28);
    const country = brightness.mul(brightness.mul(0.12).add(0.06)).add(region.mul(0.5).min(0.012)).mul(settled).toVar();
    const roads = far.r.div(MEAN_TOWNS).min(6).mul(0.3).add(far.g.div(MEAN_STREETS).pow2().mul(0.06));
    const light = city
      .mul(streets)
      .mul(1.1)
      .add(country.mul(towns.add(roads.mul(streets))))
      .toVar();
    const lamps = mix(SODIUM, WHITE_LAMPS, ramp(0.85, 1.75, near.b.add(far.b).add(light.mul(0.25))));
    // Some of the light scatters in the air, and glows over the water too.
    lights.assign(lamps.mul(light.mul(land)).add(SODIUM.mul(mapped.g.mul(0.03).add(region.mul(0.03)))));
  });
  return mix(mapped, lights, planet.closeness);
}
