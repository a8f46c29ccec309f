import { float, If, luminance, mix, smoothstep, vec2, vec3 } from 'three/tsl';
import { EARTH_RELIEF } from '../../spec/real-worlds.ts';
import type { CloseShader } from '../disc/close-ground.ts';
import type { Float, Vec3, Vec4 } from '../nodes.ts';
import { planet } from '../uniforms.ts';
import { cityLights } from './lights.ts';
import { mainTexel, reliefAt, spotOf, type Relief } from './scales.ts';
import { landColor, seaColor, seaGlint, shoreAt, snowIn } from './sea.ts';
import { tilted } from './tilt.ts';

// The Earth's ground, close up.

const REACH = 10;
const SNOW = vec3(0.78, 0.8, 0.83);
const UNDER_SNOW = vec3(0.062, 0.068, 0.042);

/** From 0 on a plain to 1 in high mountains. Height counts only where the ground slopes, since plateaus are level. */
function ruggednessOf(terrain: Vec4): Float {
  const slope = terrain.gb.length().mul(EARTH_RELIEF).toVar();
  const kilometres = terrain.r.sub(0.502).mul(EARTH_RELIEF * 6378);
  return kilometres.clamp(0, slope.mul(120).add(0.35)).mul(0.24).add(slope.mul(20)).saturate().pow(0.8);
}

/** Breaks the map's colour into dark woods and pale fields, or in a desert into rock and sand. Woods and rock keep to the hills. */
function mottled(color: Vec3, { height, tone }: Relief, ruggedness: Float): Vec3 {
  const greenness = color.g.div(color.r.add(0.002)).toVar();
  const farmed = smoothstep(0.62, 0.95, greenness).mul(smoothstep(1.5, 3, greenness).mul(-0.55).add(1));
  const open = tone.sub(height.mul(ruggedness).mul(1.1)).toVar();
  const paleness = open.mul(1.6).clamp(-1, 1).mul(0.6).add(open.mul(0.35));
  const contrast = mix(vec3(0.07, 0.068, 0.06).mul(ruggedness.mul(2.2).add(1)), vec3(0.36, 0.24, 0.3), farmed);
  // The map's colours are more vivid than a camera sees them.
  return mix(vec3(luminance(color)), color, 0.82).mul(contrast.mul(paleness).exp());
}

/** Gathers the map's snow on the ridges, and leaves the valleys bare. */
function withSnow(color: Vec3, detail: Relief, ruggedness: Float): Vec3 {
  const share = snowIn(color).toVar();
  const bare = mottled(mix(color, UNDER_SNOW, smoothstep(0.02, 0.3, share)).toVar(), detail, ruggedness);
  const lift = detail.height.mul(ruggedness).mul(0.42).add(detail.tone.mul(0.06));
  const cover = smoothstep(0.36, 0.56, share.add(lift.mul(share.mul(share.mul(-0.8).add(1)).sqrt()).mul(1.5)));
  return mix(bare, SNOW.max(color), cover);
}

export const earthShader: CloseShader = {
  name: 'earth',
  at(patch) {
    const spot = spotOf(patch);
    const detail = reliefAt(planet.swatch, spot, REACH);
    const water = float(0).toVar();
    return {
      walk: vec2(detail.height, detail.tone).mul(mainTexel).mul(1.3),
      refine({ albedo, normal, gloss, terrain }, { rgb: color }, lookup, sunHeight) {
        const shore = shoreAt(patch, color, detail);
        const ground = seaColor(color, shore).toVar();
        water.assign(shore.water);
        If(water.lessThan(1), () => {
          const ruggedness = (terrain ? ruggednessOf(terrain) : float(0.2)).toVar();
          ground.assign(mix(withSnow(landColor(color, lookup), detail, ruggedness), ground, water));
          normal.assign(tilted(normal, detail.slope.mul(ruggedness.mul(0.62).add(0.015)), sunHeight));
        });
        albedo.assign(mix(albedo, ground, planet.closeness));
        normal.assign(mix(normal, vec3(0, 0, 1), water));
        gloss.assign(water);
      },
      lights: (lookup) => cityLights(spot, lookup, water.oneMinus()),
      glint: (distant, light, eye, half) => mix(distant, seaGlint(light, eye, half, detail.tone), planet.closeness),
    };
  },
};
