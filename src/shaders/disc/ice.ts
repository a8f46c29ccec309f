import { cos, If, max, min, mix, sin, smoothstep, vec2, vec3, vec4 } from 'three/tsl';
import type { Float, Vec2, Vec3, Vec4 } from '../nodes.ts';
import { fractal } from '../noise.ts';
import { turn } from '../turn.ts';
import { planet } from '../uniforms.ts';
import { LARGEST_LOBES } from './ice-octaves.ts';
import { alongAxis, outward } from './polar.ts';
import type { Patch } from './sphere.ts';

/** No ice lies farther from its pole than this many times the cap's nominal size. */
export const ICE_REACH = 1.9;

/** The uniforms that the noise of a planet's caps depends on. */
interface IceInputs {
  polarSize: Float;
  seedOrigin: Vec3;
  iceOctaves: Float;
}

/**
 * The noise that shapes a cap: its lobes (x), and the grain of its spiral troughs (y). `place` is a point's projection
 * along the axis, `pole` is 1 in the north and -1 in the south, and `nominal` is 1 at the cap's nominal edge.
 */
export function iceNoise(place: Vec2, pole: Float, nominal: Float, inputs: IceInputs): Vec2 {
  const flat = place.div(min(inputs.polarSize, LARGEST_LOBES)).toVar();
  const origin = inputs.seedOrigin.add(pole.mul(31)).toVar();
  const lobes = fractal(vec3(flat.mul(1.3), 0).add(origin), inputs.iceOctaves, 0.66).toVar();
  const twist = nominal.mul(inputs.seedOrigin.x.fract().mul(2.5).add(1.5)).toVar();
  const wound = turn(flat, vec2(cos(twist), sin(twist))).add(lobes.mul(0.12));
  return vec2(lobes, fractal(vec3(wound.mul(2.6), nominal.mul(2)).add(origin), inputs.iceOctaves.sub(1), 0.62));
}

/** Half the width of a cap's square in the ice map, in radii. The south is on the map's left, and the north on its right. */
export const iceMapReach = (polarSize: Float): Float => sin(polarSize.mul(ICE_REACH)).mul(1.01);

/**
 * A rocky world's ice cap: its colour (rgb) and cover (a). The seed shapes its lobes. It reaches farther on ground with
 * a bright `tone`, thins to frost at its edge, and is cut by spiral troughs.
 */
export function iceCap(patch: Patch, tone: Float): Vec4 {
  const ice = vec4(0).toVar();
  const nominal = outward(patch.angles.y).toVar();
  If(nominal.lessThan(ICE_REACH), () => {
    const [place, pole] = [alongAxis(patch.radial).toVar(), patch.radial.y.sign().toVar()];
    const noises = vec2(0).toVar();
    If(planet.hasIceMap.greaterThan(0), () => {
      const inSquare = place.div(iceMapReach(planet.polarSize));
      noises.assign(planet.iceMap.level(inSquare.add(vec2(pole, 0)).mul(vec2(0.25, 0.5)).add(0.5)).rg);
    }).Else(() => {
      noises.assign(iceNoise(place, pole, nominal, planet));
    });
    const { x: lobes, y: grain } = noises;
    const raggedness = min(planet.polarSize, LARGEST_LOBES).div(planet.polarSize);
    const thickness = nominal
      .oneMinus()
      .add(lobes.mul(0.34).add(grain.mul(0.16)).mul(raggedness))
      .add(tone.sub(0.4).mul(0.3))
      .toVar();
    const frost = smoothstep(-0.55, 0.1, thickness)
      .pow2()
      .mul(smoothstep(-0.5, 0.7, grain))
      .mul(0.4);
    const troughs = smoothstep(0.05, 0.6, grain.negate())
      .mul(smoothstep(0, 0.9, nominal).mul(0.5).add(0.2))
      .toVar();
    const cover = max(frost, smoothstep(-0.08, 0.16, thickness)).mul(troughs.mul(0.55).oneMinus());
    ice.assign(vec4(planet.polarColor.mul(mix(vec3(1), vec3(0.6, 0.68, 0.78), troughs)), cover));
  });
  return ice;
}
