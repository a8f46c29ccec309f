import {
  atan,
  cross,
  dot,
  float,
  Fn,
  If,
  Loop,
  luminance,
  mix,
  smoothstep,
  texture3D,
  vec2,
  vec3,
  vec4,
} from 'three/tsl';
import type { Data3DTexture } from 'three/webgpu';
import { MAX_STORMS } from '../../spec/parameters.ts';
import type { Float, Vec2, Vec3, Vec4 } from '../nodes.ts';
import { turnEast } from '../turn.ts';
import { directionOf, texelDirection } from './equirect.ts';
import { climateAt, colorOf, gas, resolved, type Eddies } from './gas-inputs.ts';
import { stormAt, stormFieldAt } from './gas-storms.ts';
import { vortexAt } from './vortices.ts';

/**
 * The sizes of eddies, smallest first, because the air is traced backward in time and small eddies acted last. `inJets`
 * is the share of each size that remains inside a straight jet.
 */
const SCALES = [
  { frequency: 2.9, stride: 0.0036, shear: 0.003, steps: 3, inJets: 0.75 },
  { frequency: 1.35, stride: 0.0125, shear: 0.013, steps: 1, inJets: 0.35 },
  { frequency: 0.72, stride: 0.022, shear: 0.008, steps: 4, inJets: 0 },
  { frequency: 0.3, stride: 0.015, shear: 0.02, steps: 1, inJets: 0 },
];

/**
 * Eddies for close views. Each size appears in maps whose texels are smaller than its `texel`. All drift east together.
 */
const FINE_SCALES = [
  { frequency: 25, stride: 0.00045, texel: 0.0009 },
  { frequency: 11, stride: 0.0012, texel: 0.0015 },
  { frequency: 4.6, stride: 0.0026, texel: 0.0022 },
];

/** Where the air at a texel was before the finest eddies stirred it (xyz), and the light on their tops (w). */
function stir(start: Vec3, eddies: Eddies): Vec4 {
  const stirred = vec4(start, 0).toVar();
  const unrest = climateAt(start).b.mul(0.75).add(0.35).mul(gas.turbulence.min(1.2).sqrt()).toVar();
  for (const { frequency, stride, texel } of FINE_SCALES) {
    const strength = smoothstep(0.5 * texel, texel, gas.texel)
      .oneMinus()
      .mul(unrest)
      .toVar();
    If(strength.greaterThan(0), () => {
      Loop(3, () => {
        const slid = turnEast(stirred.xyz, gas.eastward).toVar();
        const eddy = eddies(slid.mul(frequency).add(gas.origin).add(gas.churn)).mul(strength).toVar();
        const wind = turnEast(cross(eddy.xyz, slid), gas.eastward.mul(vec2(1, -1)));
        stirred.addAssign(vec4(wind.mul(stride), eddy.y.mul(0.032).add(eddy.w.mul(0.02))));
      });
    });
  }
  return stirred;
}

interface Cloud {
  tone: Float;
  haze: Float;
  /** Light and shade on the cloud tops, around 0. */
  billows: Float;
}

/** How strong the eddies are here (`vigour`), and how far large ones break up the straight jets (`wildness`). */
function temperAt(start: Vec3, wake: Float, polar: Float, eddies: Eddies): { vigour: Float; wildness: Float } {
  const calm = eddies(
    turnEast(start, gas.westward)
      .mul(vec3(0.22, 0.6, 0.22))
      .add(gas.origin.yzx),
  ).w;
  const vigour = smoothstep(-0.55, 0.45, calm).mul(0.95).add(0.2).toVar();
  // Wildness depends mostly on latitude. The great storm's wake and the poles are always wild.
  const temper = eddies(gas.origin.add(vec3(0, start.y.mul(0.75), 0.5))).w.add(calm.mul(0.35));
  const wildness = smoothstep(-0.15, 0.55, temper).add(wake.sub(0.02).max(0)).max(polar.mul(0.8)).min(1).toVar();
  return { vigour, wildness };
}

/** Noise of any frequency that is drawn out along the bands, and drifts with their jets. */
const streaksOf =
  (point: Vec3, eastShare: Float, eddies: Eddies) =>
  (frequency: number): Float => {
    const stretch = vec3(1, 7, 1).mul(frequency);
    const drifting = (slide: Vec2) => eddies(turnEast(point, slide).mul(stretch).add(gas.origin)).w;
    const streak = float(0).toVar();
    If(eastShare.lessThan(1), () => void streak.assign(drifting(gas.westward)));
    If(eastShare.greaterThan(0), () => void streak.assign(mix(streak, drifting(gas.eastward), eastShare)));
    return streak.mul(resolved(frequency * 4));
  };

/** Follows the air back through the jets and eddies, and gathers its tone along the way. */
function trace(start: Vec3, wake: Float, eddies: Eddies): Cloud {
  const point = vec3(start).toVar();
  const tone = float(0).toVar();
  const weights = float(0).toVar();
  const weight = float(0.25).toVar();
  const dye = float(0).toVar();
  const billows = float(0).toVar();
  const here = climateAt(start).toVar();
  // Eddies are flattened into the bands, and round near the poles.
  const squash = vec3(1, 1.3, 1);

  const polar = smoothstep(0.72, 0.9, start.y.abs()).toVar();
  const { vigour, wildness } = temperAt(start, wake, polar, eddies);
  const zonal = vec3(1, mix(0.6, 1, polar), 1).toVar();

  for (const { frequency, stride, shear, steps, inJets } of SCALES) {
    const detail = resolved(frequency)
      .mul(mix(inJets, 1, wildness))
      .toVar();
    Loop(steps, () => {
      const climate = climateAt(point).toVar();
      const jet = climate.g.mul(2).sub(1).toVar();
      const unrest = climate.b
        .add(jet.abs().oneMinus().mul(0.35))
        .mul(vigour)
        .add(wake)
        .min(1.15)
        .mul(gas.turbulence)
        .mul(detail)
        .toVar();
      // One eddy field drifts east for the eastward jets, and another west, so bands pass each other without winding
      // up.
      const eastShare = smoothstep(-0.7, 0.7, jet).toVar();
      for (const [slide, share, offset] of [
        [gas.eastward, eastShare, gas.origin],
        [gas.westward, eastShare.oneMinus(), gas.origin.zxy],
      ] as const) {
        If(share.mul(detail).greaterThan(0), () => {
          const slid = turnEast(point, slide).toVar();
          const eddy = eddies(slid.mul(squash).mul(frequency).add(offset).add(gas.churn)).toVar();
          const wind = turnEast(cross(eddy.xyz.mul(squash), slid), slide.mul(vec2(1, -1)));
          point.addAssign(wind.mul(zonal).mul(share).mul(unrest).mul(stride));
          const strength = share.mul(unrest.min(1));
          dye.addAssign(eddy.w.mul(strength).mul(climate.a.mul(0.5).add(0.6)));
          billows.addAssign(eddy.y.mul(strength).mul(Math.sqrt(frequency)));
        });
      }
      point.assign(point.add(vec3(point.z, 0, point.x.negate()).mul(jet.mul(-shear))).normalize());
      tone.addAssign(climate.r.mul(weight));
      weights.addAssign(weight);
      weight.mulAssign(1.3);
    });
  }
  const end = climateAt(point).toVar();
  const banded = tone.add(end.r.mul(weight).mul(2)).div(weights.add(weight.mul(2)));

  const streaksAt = streaksOf(point, smoothstep(0.3, 0.7, end.g).toVar(), eddies);
  const broad = streaksAt(0.27).toVar();
  const streaks = broad
    .mul(0.08)
    .add(streaksAt(0.75).mul(0.06))
    .add(streaksAt(1.8).mul(0.06))
    .mul(mix(1, 0.35, polar));
  const mottle = float(0).toVar();
  If(polar.greaterThan(0), () => {
    mottle.assign(eddies(turnEast(point, gas.westward).mul(1.7).add(gas.origin)).w.mul(resolved(2)));
  });
  // Fine puffs formed along the way, so they are only partly stretched.
  const puffs = eddies(
    turnEast(mix(start, point, 0.35), gas.eastward)
      .mul(vec3(5, 9, 5))
      .add(gas.churn),
  ).w.mul(resolved(7));
  return {
    tone: banded
      .add(streaks.mul(here.b.mul(0.7).add(0.5)))
      .add(dye.mul(0.022))
      .add(puffs.mul(here.b.mul(0.04).add(0.02)))
      .add(mottle.mul(polar).mul(0.055))
      .toVar(),
    haze: end.a.add(broad.mul(0.2)).sub(dye.mul(0.06)).saturate(),
    billows: billows.mul(0.045).add(puffs.mul(0.03)),
  };
}

/** One texel of the gas giant: a pure function of its uniforms, with no memory of the frame before. */
export const gasTexel = (volume: Data3DTexture): Vec4 =>
  Fn(() => {
    const eddies: Eddies = (point) => (texture3D(volume, point).level(float(0)) as Vec4).mul(2).sub(1).mul(2);
    const stirred = stir(texelDirection().toVar(), eddies);
    const direction = stirred.xyz.normalize().toVar();
    const color = vec3(0).toVar();
    // The far side gets plain bands, which is cheaper. The margin covers what filtering and relief can reach from the
    // limb.
    If(dot(direction, gas.facing).lessThan(gas.texel.mul(-4).sub(0.12)), () => {
      color.assign(colorOf(climateAt(direction).r));
    }).Else(() => {
      const storms = stormFieldAt(
        vec2(atan(direction.x, direction.z), atan(direction.y, direction.xz.length())).toVar(),
      );
      const parted = directionOf(storms.angles).toVar();
      const chains = gas.stormCount.div(MAX_STORMS).sqrt().mul(0.6);
      const vortex = vortexAt(
        storms.angles,
        parted,
        gas.origin,
        gas.eastward,
        chains,
        gas.turbulence.sub(0.2).clamp(0, 0.7),
      );
      const { tone, haze, billows } = trace(parted.add(vortex.xyz).normalize().toVar(), storms.wake, eddies);
      const clear = colorOf(tone.add(vortex.w.mul(resolved(1.2)))).toVar();
      color.assign(mix(clear, gas.hazeColor.mul(luminance(clear)), haze.mul(0.85)).mul(billows.add(1)));
      If(storms.eye.xy.length().lessThan(1.6), () => {
        const storm = stormAt(storms.eye, tone, eddies).toVar();
        color.assign(mix(color, storm.rgb, storm.a));
      });
    });
    return vec4(color.mul(stirred.w.add(1)), 1);
  })();
