import { float, If, luminance, mix, vec2, vec3 } from 'three/tsl';
import type { CloseShader } from '../disc/close-ground.ts';
import { planet } from '../uniforms.ts';
import { ramp, varied } from './cheap.ts';
import { closeGlint } from './glint.ts';
import { mainTexel, reliefAt, spotOf } from './scales.ts';
import { tilted } from './tilt.ts';

// The close ground of every world but the Earth.

interface Look {
  /** The strength of the swatch's slopes on dark, level plains, and on bright or hilly ground. */
  readonly relief: readonly [plains: number, hills: number];
  /** How much one standard deviation of the swatch's tone changes red, green and blue. */
  readonly mottling: readonly [number, number, number];
  /** How much darker the ridges of hilly ground are than its valleys, in standard deviations of tone. */
  readonly ridges?: number;
  /** The strength of the gullies in steep ground, which come from the second swatch. */
  readonly gullies?: number;
  /** A factor on the ground's colour under a camera. The maps of dark worlds are made light, to show on any page. */
  readonly exposure?: number;
}

const REACH = 22;
/** A palette's sea has the blue of the air in it, which a camera's physical air adds again. */
const SEA_EXPOSURE = 0.5;
const DUST = vec3(1.05, 1, 0.9);

const rockShader = (name: string, { relief, mottling, ridges, gullies, exposure = 1 }: Look): CloseShader => ({
  name,
  at(patch, lines, variant) {
    const spot = spotOf(patch);
    const detail = reliefAt(planet.swatch, spot, REACH, planet.closeness);
    return {
      walk: vec2(detail.height, detail.tone).mul(mainTexel.mul(1.6)),
      refine({ albedo, normal, terrain }, texel) {
        const land = variant.seas ? texel.a.oneMinus().toVar() : float(1);
        if (variant.projection.isOblique) albedo.mulAssign(mix(1, mix(SEA_EXPOSURE, exposure, land), planet.closeness));
        If(land.greaterThan(0), () => {
          const [steepness, grey] = [normal.xy.length().toVar(), luminance(albedo).toVar()];
          // Dark plains are young lava, which has had less time to gather craters. So are the high volcanoes of Mars.
          const age = variant.seas ? float(0) : ramp(0.08, 0.3, grey).mul(0.75);
          const strength = mix(...relief, age.add(steepness.mul(4)).saturate()).toVar();
          if (gullies && terrain && !variant.rock) strength.mulAssign(ramp(0.8, 0.58, terrain.r).max(0.2));
          const [slope, tone] = [detail.slope.mul(strength).toVar(), float(detail.tone).toVar()];
          if (ridges) tone.subAssign(detail.height.mul(strength).mul(ridges));
          if (gullies) {
            const cut = ramp(0.1, 0.36, steepness).mul(planet.closeness.mul(gullies)).toVar();
            const valleys = reliefAt(planet.secondSwatch, spot, REACH / 3, cut);
            slope.addAssign(valleys.slope);
            tone.subAssign(valleys.height.add(cut).mul(2));
          }
          // Compression leaves pink and green blotches in a grey map.
          if (variant.lunar && !variant.rock) albedo.assign(mix(albedo, DUST.mul(grey), planet.closeness.mul(0.8)));
          albedo.assign(varied(albedo, vec3(...mottling).mul(tone.mul(land))));
          normal.assign(tilted(normal, slope, land, lines));
        });
      },
      glint: (distant, half) => closeGlint(spot, lines, half, distant),
    };
  },
});

export const airlessShader = rockShader('airless', {
  relief: [0.8, 1.25],
  mottling: [0.095, 0.095, 0.1],
  exposure: 0.66,
});
export const dustyShader = rockShader('dusty', {
  relief: [0.7, 1.1],
  mottling: [0.06, 0.05, 0.032],
  gullies: 0.17,
  exposure: 0.85,
});
export const rainyShader = rockShader('rainy', { relief: [0.14, 0.7], mottling: [0.2, 0.14, 0.13], ridges: 1.8 });
export const cloudyShader = rockShader('cloudy', { relief: [0.2, 0.2], mottling: [0.016, 0.02, 0.028] });
