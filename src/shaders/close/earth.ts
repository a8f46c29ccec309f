import { float, If, mix, vec2, vec3 } from 'three/tsl';
import type { CloseShader } from '../disc/close-ground.ts';
import { planet } from '../uniforms.ts';
import { landAt, lieOf } from './land.ts';
import { cityLights } from './lights.ts';
import { mainTexel, reliefAt, spotOf } from './scales.ts';
import { seaColor, seaGlint, shoreAt } from './sea.ts';
import { tilted } from './tilt.ts';

// The Earth's ground, close up.

const REACH = 10;

export const earthShader: CloseShader = {
  name: 'earth',
  at(patch, lines) {
    const spot = spotOf(patch);
    const detail = reliefAt(planet.swatch, spot, REACH);
    const water = float(0).toVar();
    return {
      walk: vec2(detail.height, detail.tone).mul(mainTexel).mul(1.3),
      refine({ albedo, normal, gloss, terrain }, { rgb: color }, lookup) {
        const shore = shoreAt(patch, color, detail);
        const ground = seaColor(color, shore).toVar();
        water.assign(shore.water);
        If(water.lessThan(1), () => {
          const lie = lieOf(terrain);
          ground.assign(mix(landAt(patch, spot, lookup, color, detail, lie), ground, water));
          // Filtering levels distant slopes, though the shadows of real mountains still show there.
          const steepness = lie.ruggedness.mul(spot.footprint.min(3).mul(0.4).add(0.7)).add(0.015);
          normal.assign(tilted(normal, detail.slope.mul(steepness), lines));
        });
        albedo.assign(mix(albedo, ground, planet.closeness));
        normal.assign(mix(normal, vec3(0, 0, 1), water));
        gloss.assign(water);
      },
      lights: (lookup) => cityLights(spot, lookup, water.oneMinus()),
      glint: (distant, half) => mix(distant, seaGlint(lines, half, detail.tone), planet.closeness),
    };
  },
};
