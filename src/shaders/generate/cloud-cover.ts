import { abs, cos, cross, dot, exp, float, floor, Fn, Loop, mix, sin, smoothstep, vec2, vec3, vec4 } from 'three/tsl';
import { Vector3 } from 'three/webgpu';
import { references, type Float, type Vec3, type Vec4 } from '../nodes.ts';
import { fractal, hash, nextOctave, noise, octavesHeld, rank, swerve } from '../noise.ts';
import { turnEast } from '../turn.ts';
import { createRegionUniforms, texelDirection } from './equirect.ts';

export const createCloudUniforms = () => ({
  ...createRegionUniforms(),
  /** The offset into the noise that the seed selects. */
  origin: new Vector3(),
  cover: 0,
});

export const cloudInputs = references(createCloudUniforms());

const CYCLONES = 9;

/** 1 for detail of this frequency that the map can hold, and 0 for detail that would only be speckle. */
export const resolvable = (frequency: number): Float =>
  smoothstep(0.25, 0.55, cloudInputs.texel.mul(frequency)).oneMinus();

/** Twists a point around a few cyclones in the middle latitudes, in opposite directions in the two hemispheres. */
function windUp(start: Vec3, strength: Float): Vec3 {
  const point = vec3(start).toVar();
  Loop({ type: 'float', start: 0, end: CYCLONES }, ({ i }) => {
    const traits = hash(floor(cloudInputs.origin).add(i.mul(53))).toVar();
    const side = i.mod(2).mul(2).sub(1).toVar();
    const longitude = i.add(traits.x).mul((2 * Math.PI) / CYCLONES);
    const axis = vec3(sin(longitude), traits.y.mul(1.1).add(0.35).mul(side), cos(longitude)).normalize().toVar();
    const angle = exp(point.sub(axis).length().div(traits.z.mul(0.09).add(0.09)).negate())
      .mul(side)
      .mul(strength.mul(-4.4))
      .toVar();
    point.assign(mix(axis.mul(dot(axis, point)), point, cos(angle)).add(cross(axis, point).mul(sin(angle))));
  });
  return point;
}

/** Billow noise: round tops with creases between them, at every scale. Its mean is about 0. */
function billows(start: Vec3, octaves: Float): Float {
  const [point, sum, weight] = [vec3(start).toVar(), float(0).toVar(), float(1).toVar()];
  Loop({ type: 'float', start: 0, end: octaves }, () => {
    sum.addAssign(abs(noise(point)).mul(2).sub(0.45).mul(weight));
    weight.mulAssign(0.7);
    point.assign(nextOctave(point));
  });
  return sum;
}

/** The weather pattern at one texel, which the distant and the close-up cloud maps share. */
export interface Weather {
  /** The texel's position after the winds have moved it: slightly (`nudged`), and drawn out into fronts (`sheared`). */
  nudged: Vec3;
  sheared: Vec3;
  /** Four noises, from the largest cloud forms to the smallest. Each has a mean of about 0. */
  systems: Float;
  fibres: Float;
  puffs: Float;
  heaps: Float;
}

export function weatherAt(direction: Vec3): Weather {
  const wound = windUp(direction, float(1));
  const gusts = swerve(wound.mul(2.6).add(cloudInputs.origin), 4).toVar();
  const blown = wound.add(gusts.mul(0.1)).toVar();
  const clump = mix(direction, blown, 0.55).mul(11).add(cloudInputs.origin).toVar();
  // Winds that differ by latitude draw clouds out into fronts, and the lows wind those into spirals.
  const drawn = windUp(wound, float(0.6)).add(gusts.mul(0.045)).toVar();
  const slant = cos(drawn.y.mul(4.5)).mul(1.1);
  const sheared = turnEast(drawn, vec2(cos(slant), sin(slant))).toVar();
  // Wind stretches only the large forms. Small clouds are heaps that look the same in every direction.
  const nudged = mix(direction, blown, 0.15).toVar();
  // Air rises at the equator and near 60 degrees, and sinks between.
  const cells = cos(abs(direction.y).asin().mul(6)).mul(0.09);
  return {
    nudged,
    sheared,
    systems: fractal(blown.mul(vec3(2, 3.6, 2)).add(cloudInputs.origin), 4, 0.55)
      .add(noise(clump).mul(0.43))
      .add(cells)
      .toVar(),
    fibres: fractal(
      sheared.mul(vec3(4.5, 17, 4.5)).add(cloudInputs.origin),
      octavesHeld(17, cloudInputs.texel, 4),
      0.74,
    )
      .mul(resolvable(17))
      .toVar(),
    puffs: fractal(clump.mul(3), octavesHeld(33, cloudInputs.texel, 5), 0.8)
      .mul(resolvable(33))
      .toVar(),
    heaps: billows(nudged.mul(70).add(cloudInputs.origin), octavesHeld(70, cloudInputs.texel, 6))
      .mul(resolvable(150))
      .toVar(),
  };
}

/** How far a sum of the noises exceeds the threshold for cloud, which depends on the `clouds` attribute. */
export const excessOf = (forms: Float): Float => rank(forms, 0.38).sub(cloudInputs.cover.mul(1.2).oneMinus());

/** 0 for a planet with hardly any cloud, whose air is clear between them. */
export const moisture = smoothstep(0, 0.12, cloudInputs.cover);

/** The clouds' opacity in a distant view. */
export function opacityOf({ systems, fibres, puffs, heaps }: Weather): Float {
  const texture = fibres.mul(0.4).add(puffs.mul(0.17)).add(heaps.mul(0.14)).toVar();
  const excess = excessOf(systems.add(texture)).toVar();
  // Most cloud is a thin veil. Only the centres of weather systems are nearly opaque.
  const veil = smoothstep(-0.35, 0.3, excess)
    .pow2()
    .mul(smoothstep(-0.14, 0.35, texture))
    .mul(0.16);
  const heart = smoothstep(-0.02, 0.64, excess).pow(1.6).mul(texture.mul(0.7).add(0.88));
  return heart.add(veil.mul(moisture)).saturate();
}

export const cloudTexel = (): Vec4 => Fn(() => vec4(vec3(opacityOf(weatherAt(texelDirection().toVar()))), 1))();
