import { float, If, mix, vec2, vec3 } from 'three/tsl';
import type { CloseShader } from '../disc/close-ground.ts';
import { planet } from '../uniforms.ts';
import { ramp } from './cheap.ts';
import { closeGlint } from './glint.ts';
import { landAt, lieOf } from './land.ts';
import { cityLights } from './lights.ts';
import { mainTexel, reliefAt, spotOf } from './scales.ts';
import { coastAt, seaColor, shoreAt } from './sea.ts';
import { tilted } from './tilt.ts';

// The Earth's ground, close up. The open sea and the night skip most of the work.

const REACH = 9;

export const earthShader: CloseShader = {
  name: 'earth',
  at(patch, lines) {
    const spot = spotOf(patch);
    const coast = coastAt(patch);
    const daylight = ramp(-0.22, -0.12, lines.light.z.add(planet.ambient.mul(2)))
      .mul(planet.closeness)
      .toVar();
    const detail = reliefAt(planet.swatch, spot, REACH, daylight.mul(coast.mayBeLand));
    const water = float(0).toVar();
    return {
      walk: vec2(detail.height, detail.tone).mul(mainTexel.mul(1.3)),
      refine({ albedo, normal, gloss, terrain }, { rgb: color }, lookup) {
        const shore = shoreAt(patch, spot, coast, color, detail);
        water.assign(shore.water);
        If(water.lessThan(1).and(daylight.greaterThan(0)), () => {
          const lie = lieOf(patch, terrain, color);
          albedo.assign(mix(albedo, landAt(patch, spot, lookup, color, detail, lie), daylight));
          // Filtering levels distant slopes, though the shadows of real mountains still show there.
          const steepness = lie.ruggedness.mul(spot.footprint.min(3).mul(0.28).add(0.62)).add(0.015);
          normal.assign(tilted(normal, detail.slope, steepness, lines));
        });
        If(water.greaterThan(0), () => {
          albedo.assign(mix(albedo, seaColor(color, shore), water.mul(planet.closeness)));
          normal.assign(mix(normal, vec3(0, 0, 1), water));
        });
        gloss.assign(water);
      },
      lights: (lookup) => cityLights(spot, lookup, water.oneMinus()),
      glint: (distant, half) => closeGlint(spot, lines, half, distant),
    };
  },
};
