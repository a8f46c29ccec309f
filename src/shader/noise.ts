import { dot, float, floor, Fn, fract, Loop, mix, uint, uvec3, vec3 } from 'three/tsl';
import type { Float, Vec3 } from './nodes.ts';

/** Three numbers from 0 to 1 for a lattice point. Integer arithmetic (PCG3D, Jarzynski and Olano) is the same on every GPU. */
export const hash = Fn(
  ([cell]: [Vec3]) => {
    const bits = uvec3(cell.add(32768)).mul(uint(1664525)).add(uint(1013904223)).toVar();
    const stir = () => {
      bits.x.addAssign(bits.y.mul(bits.z));
      bits.y.addAssign(bits.z.mul(bits.x));
      bits.z.addAssign(bits.x.mul(bits.y));
    };
    stir();
    for (const word of [bits.x, bits.y, bits.z]) word.assign(word.bitXor(word.shiftRight(uint(16))));
    stir();
    return vec3(bits).div(2 ** 32);
  },
  { cell: 'vec3', return: 'vec3' },
);

/** Gradient noise, within about ±1. */
export const noise = Fn(
  ([point]: [Vec3]) => {
    const cell = floor(point).toVar();
    const inside = fract(point).toVar();
    const ease = inside
      .pow3()
      .mul(inside.mul(inside.mul(6).sub(15)).add(10))
      .toVar();
    const corner = (x: number, y: number, z: number) =>
      dot(hash(cell.add(vec3(x, y, z))).sub(0.5), inside.sub(vec3(x, y, z)));
    const edge = (y: number, z: number) => mix(corner(0, y, z), corner(1, y, z), ease.x);
    const face = (z: number) => mix(edge(0, z), edge(1, z), ease.y);
    return mix(face(0), face(1), ease.z).mul(3);
  },
  { point: 'vec3', return: 'float' },
);

/** Each octave is about twice as fine and turned, so that the lattice never shows. */
const nextOctave = (point: Vec3): Vec3 =>
  vec3(dot(point, vec3(0, 1.62, 1.22)), dot(point, vec3(-1.62, 0.73, -0.97)), dot(point, vec3(-1.22, -0.97, 1.3))).add(
    7.3,
  );

/** A sum of `octaves` noises, each `gain` times as strong as the one before. */
export const fractal = Fn(
  ([start, octaves, gain]: [Vec3, Float, Float]) => {
    const point = vec3(start).toVar();
    const sum = float(0).toVar();
    const weight = float(1).toVar();
    Loop({ type: 'float', start: 0, end: octaves }, () => {
      sum.addAssign(noise(point).mul(weight));
      weight.mulAssign(gain);
      point.assign(nextOctave(point));
    });
    return sum;
  },
  { start: 'vec3', octaves: 'float', gain: 'float', return: 'float' },
);

/** Sharp crests from 0 to about 1, with their detail gathered along them, as mountain chains have it. */
export const ridges = Fn(
  ([start, octaves]: [Vec3, Float]) => {
    const point = vec3(start).toVar();
    const sum = float(0).toVar();
    const weight = float(0.55).toVar();
    Loop({ type: 'float', start: 0, end: octaves }, () => {
      const crest = noise(point).abs().mul(1.3).oneMinus().max(0).pow2().toVar();
      sum.addAssign(crest.mul(weight));
      weight.mulAssign(crest.mul(0.45).add(0.28));
      point.assign(nextOctave(point));
    });
    return sum;
  },
  { start: 'vec3', octaves: 'float', return: 'float' },
);

/** Three unrelated noises, to push a point about. */
export const swerve = (point: Vec3, octaves: number): Vec3 =>
  vec3(
    fractal(point.add(11.7), octaves, 0.5),
    fractal(point.add(23.1), octaves, 0.5),
    fractal(point.add(37.9), octaves, 0.5),
  );

/** Spreads bell-shaped noise with this `deviation` evenly over 0 to 1, so that a threshold is a share of the area. */
export const rank = (value: Float, deviation: number): Float =>
  value
    .mul(-1.7 / deviation)
    .exp()
    .add(1)
    .reciprocal();
