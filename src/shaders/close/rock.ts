import { float, If, luminance, mix, smoothstep, vec2, vec3 } from 'three/tsl';
import type { CloseShader } from '../disc/close-ground.ts';
import { planet } from '../uniforms.ts';
import { mainTexel, reliefAt, spotOf } from './scales.ts';
import { tilted } from './tilt.ts';

// The close ground of every world but the Earth.

interface Look {
  /** The strength of the swatch's slopes on dark, level plains, and on bright or hilly ground. */
  readonly relief: readonly [plains: number, hills: number];
  /** How much one standard deviation of the swatch's tone changes red, green and blue. */
  readonly mottling: readonly [number, number, number];
  /** The strength of the gullies in steep ground, which come from the second swatch. */
  readonly gullies: number;
}

const REACH = 22;

const rockShader = (name: string, { relief, mottling, gullies }: Look): CloseShader => ({
  name,
  at(patch, variant) {
    const spot = spotOf(patch);
    const detail = reliefAt(planet.swatch, spot, REACH);
    return {
      walk: vec2(detail.height, detail.tone).mul(mainTexel).mul(1.6),
      refine({ albedo, normal }, texel, _, sunHeight) {
        const land = variant.seas ? texel.a.oneMinus().toVar() : float(1);
        const steepness = normal.xy.length().toVar();
        // Dark plains are young lava, which has had less time to gather craters.
        const age = variant.seas ? float(0) : smoothstep(0.12, 0.4, luminance(albedo)).mul(0.75);
        const strength = mix(...relief, age.add(steepness.mul(4)).saturate());
        const [slope, tone] = [detail.slope.mul(strength).toVar(), float(detail.tone).toVar()];
        if (gullies) {
          const cut = smoothstep(0.04, 0.3, steepness).mul(gullies).toVar();
          If(cut.greaterThan(0), () => {
            const valleys = reliefAt(planet.secondSwatch, spot, REACH / 2);
            slope.addAssign(valleys.slope.mul(cut));
            tone.subAssign(valleys.height.add(1).mul(cut).mul(2));
          });
        }
        albedo.mulAssign(
          vec3(...mottling)
            .mul(tone.mul(land))
            .exp(),
        );
        normal.assign(tilted(normal, slope.mul(land), sunHeight));
      },
    };
  },
});

export const airlessShader = rockShader('airless', { relief: [0.65, 1.15], mottling: [0.07, 0.07, 0.074], gullies: 0 });
export const dustyShader = rockShader('dusty', { relief: [0.9, 1.4], mottling: [0.05, 0.042, 0.028], gullies: 0.4 });
export const rainyShader = rockShader('rainy', { relief: [0.12, 0.55], mottling: [0.17, 0.12, 0.11], gullies: 0 });
