import { dot, float, floor, Fn, fract, Loop, max, min, mix, smoothstep, uint, uvec3, vec2, vec3 } from 'three/tsl';
import type { Node } from 'three/webgpu';
import type { Float, Vec2, Vec3 } from './nodes.ts';

/** Large odd multipliers, one per axis, for hashing lattice points. Integer arithmetic is the same on every GPU. */
const STRIDES = [0x8da6b343, 0xd8163841, 0xcb1ab31f] as const;
const LATTICE_OFFSET = 1 << 20;

const scramble = (cell: Vec3) => {
  const [x, y, z] = STRIDES;
  return uvec3(cell.add(LATTICE_OFFSET))
    .mul(uvec3(uint(x), uint(y), uint(z)))
    .toVar();
};

/** The value of the lowest bit in each of the three ten-bit fields of a hash. */
const FIELD_UNITS = [2 ** 22, 2 ** 12, 2 ** 2] as const;
/** Brings each field into the range from 0 to 1. */
const FIELD_SCALE = vec3(...FIELD_UNITS)
  .mul(1023)
  .reciprocal();

/**
 * Hashes a key into three random fields of ten bits. To save time the fields are masked but not shifted down, so the
 * caller multiplies them by `FIELD_SCALE`.
 */
const fieldsOf = Fn(
  ([key]: [Node<'uint'>]) => {
    const bits = key
      .bitXor(key.shiftRight(uint(15)))
      .mul(uint(0x2c1b3c6d))
      .toVar();
    bits.assign(bits.bitXor(bits.shiftRight(uint(13))));
    const field = (unit: number) => float(bits.bitAnd(uint(1023 * unit)));
    return vec3(field(FIELD_UNITS[0]), field(FIELD_UNITS[1]), field(FIELD_UNITS[2]));
  },
  { key: 'uint', return: 'vec3' },
);

/** Three unrelated numbers from 0 to 1 for a key. */
const spread = (key: Node<'uint'>): Vec3 => fieldsOf(key).mul(FIELD_SCALE);

/** Three unrelated numbers from 0 to 1 for a lattice point. */
export const hash = Fn(
  ([cell]: [Vec3]) => {
    const keys = scramble(cell);
    return spread(keys.x.bitXor(keys.y).bitXor(keys.z));
  },
  { cell: 'vec3', return: 'vec3' },
);

/** The offset to one of the 27 cells in a 3×3×3 block, by its index. */
export const neighbour = (index: Float): Vec3 =>
  floor(vec3(index.add(0.5)).div(vec3(1, 3, 9)))
    .mod(3)
    .sub(1);

/** Cellular noise: the distances to the two nearest cell centres. `centreOf` places a centre from its cell's hash. */
export function nearestCentres(point: Vec3, centreOf: (random: Vec3) => Vec3): Vec2 {
  const nearest = vec2(4).toVar();
  const [home, inside] = [floor(point).toVar(), fract(point).toVar()];
  Loop({ type: 'float', start: 0, end: 27 }, ({ i }) => {
    const step = neighbour(i).toVar();
    const distance = step
      .add(centreOf(hash(home.add(step))))
      .sub(inside)
      .length()
      .toVar();
    nearest.assign(vec2(min(nearest.x, distance), min(nearest.y, max(nearest.x, distance))));
  });
  return nearest;
}

/** Gradient noise, within about ±1. */
export const noise = Fn(
  ([point]: [Vec3]) => {
    const keys = scramble(floor(point));
    const inside = fract(point).toVar();
    const ease = inside
      .pow3()
      .mul(inside.mul(inside.mul(6).sub(15)).add(10))
      .toVar();
    const corner = (x: number, y: number, z: number) => {
      const key = keys.x
        .add(uint(x * STRIDES[0]))
        .bitXor(keys.y.add(uint(y * STRIDES[1])))
        .bitXor(keys.z.add(uint(z * STRIDES[2])));
      return dot(spread(key).sub(0.5), inside.sub(vec3(x, y, z)));
    };
    const edge = (y: number, z: number) => mix(corner(0, y, z), corner(1, y, z), ease.x);
    const face = (z: number) => mix(edge(0, z), edge(1, z), ease.y);
    return mix(face(0), face(1), ease.z).mul(3);
  },
  { point: 'vec3', return: 'float' },
);

/** Scales a point about twofold for the next octave of noise, and rotates it so that the lattice never shows. */
export const nextOctave = (point: Vec3): Vec3 =>
  vec3(dot(point, vec3(0, 1.62, 1.22)), dot(point, vec3(-1.62, 0.73, -0.97)), dot(point, vec3(-1.22, -0.97, 1.3))).add(
    7.3,
  );

/** How many octaves above `frequency` fit in a map whose texels span the angle `texel`, up to `most`. */
export const octavesHeld = (frequency: number, texel: Float, most: number): Float =>
  float(0.45 / frequency)
    .div(texel)
    .log2()
    .ceil()
    .clamp(1, most);

/** Tells from a map's texel size how close the view is: 0 for a whole planet on a page, and 1 for a close-up. */
export const closeness = (texel: Float): Float => smoothstep(0.0008, 0.0019, texel).oneMinus();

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

/** Ridged noise from 0 to about 1, with its detail gathered along the crests, like a mountain chain. */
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

/** Three unrelated noises as a vector, for domain warping. */
export const swerve = (point: Vec3, octaves: number): Vec3 =>
  vec3(
    fractal(point.add(11.7), octaves, 0.5),
    fractal(point.add(23.1), octaves, 0.5),
    fractal(point.add(37.9), octaves, 0.5),
  );

/** Maps normally distributed noise evenly onto 0 to 1, so that a threshold selects that share of the area. */
export const rank = (value: Float, deviation: number): Float =>
  value
    .mul(-1.7 / deviation)
    .exp()
    .add(1)
    .reciprocal();
