import { clamp } from '../../core/math.ts';
import type { Random } from '../../core/random.ts';
import { inSlices, type Pause } from '../../core/tasks.ts';

// A swatch is a square of invented ground that repeats without a seam. A close view lays it over the maps at several scales.

/** The side of every swatch, in texels. */
export const SWATCH_SIZE = 1024;

/** A square grid of numbers that wraps at its edges. `size` is a power of two. */
export interface Field {
  readonly size: number;
  readonly values: Float32Array;
}

export const fieldOf = (size: number): Field => ({ size, values: new Float32Array(size * size) });

/** The index of a cell, for any whole `x` and `y`. */
export const indexAt = (size: number, x: number, y: number): number => (y & (size - 1)) * size + (x & (size - 1));

/** Visits each row of a grid, and pauses now and then. */
export const eachRow = (size: number, pause: Pause, visit: (y: number) => void): Promise<void> =>
  inSlices(size * size, pause, (from, to) => {
    for (let y = from / size; y < to / size; y++) visit(y);
  });

/** A smooth copy with twice the size, plus white noise of up to ±`roughness`. */
export async function doubled({ size, values }: Field, pause: Pause, random?: Random, roughness = 0): Promise<Field> {
  const fine = fieldOf(2 * size);
  await eachRow(fine.size, pause, (y) => {
    const [row, nextRow] = [indexAt(size, 0, y >> 1), indexAt(size, 0, (y >> 1) + (y & 1 ? 1 : -1))];
    for (let x = 0; x < fine.size; x++) {
      const column = x >> 1;
      const nextColumn = (column + (x & 1 ? 1 : -1)) & (size - 1);
      const near = 3 * (values[row + column] as number) + (values[row + nextColumn] as number);
      const far = 3 * (values[nextRow + column] as number) + (values[nextRow + nextColumn] as number);
      fine.values[y * fine.size + x] = (3 * near + far) / 16 + (random ? random(-roughness, roughness) : 0);
    }
  });
  return fine;
}

/** The means of blocks of `block` cells on a side, enlarged smoothly to the field's own size. */
export async function blurred({ size, values }: Field, block: number, pause: Pause): Promise<Field> {
  let means = fieldOf(size / block);
  await eachRow(size, pause, (y) => {
    for (let x = 0; x < size; x++)
      (means.values[indexAt(means.size, x / block, y / block)] as number) +=
        (values[y * size + x] as number) / block ** 2;
  });
  while (means.size < size) means = await doubled(means, pause);
  return means;
}

/**
 * Fractal noise with a standard deviation of about 1. Its largest features are `widest` texels wide, and each halving of
 * the width multiplies the strength by `gain`.
 */
export async function fractalField(random: Random, widest: number, gain: number, pause: Pause): Promise<Float32Array> {
  const octaves = Math.log2(widest) + 1;
  let strength = 3 / Math.hypot(...Array.from({ length: octaves }, (_, octave) => gain ** octave));
  let field = fieldOf(SWATCH_SIZE / widest / 2);
  for (; field.size < SWATCH_SIZE; strength *= gain) field = await doubled(field, pause, random, strength);
  return field.values;
}

/** Calls `visit` for each texel within `reach` of a point, with the step from the point to that texel. */
export function stamp(x: number, y: number, reach: number, visit: (at: number, dx: number, dy: number) => void): void {
  for (let row = Math.ceil(y - reach); row <= y + reach; row++) {
    const half = Math.sqrt(Math.max(reach * reach - (row - y) ** 2, 0));
    for (let column = Math.ceil(x - half); column <= x + half; column++)
      visit(indexAt(SWATCH_SIZE, column, row), column - x, row - y);
  }
}

/** A random size between `least` and `most`. The number of sizes above any one falls with its `power`. */
export const powerLaw = (random: Random, least: number, most: number, power: number): number =>
  random(most ** -power, least ** -power) ** (-1 / power);

const meanOf = (values: Float32Array, power: number): number => {
  // A sample is enough, and keeps this within one short task.
  const STRIDE = 37;
  let sum = 0;
  for (let at = 0; at < values.length; at += STRIDE) sum += (values[at] as number) ** power;
  return (sum * STRIDE) / values.length;
};

/** The slope that a swatch of relief stores as 0 or 255. */
export const STEEPEST = 1;
/** How many standard deviations from its mean a height or a tone is when it is stored as 0 or 255. */
export const DEVIATIONS = 4;

/**
 * The bytes of a swatch of relief: height (r), its slopes along x and y (gb), and the ground's tone (a). Heights are given
 * in texels. Each channel has its mean in the middle of its range, so a swatch seen from afar changes nothing.
 */
export async function packRelief(heights: Float32Array, tones: Float32Array, pause: Pause): Promise<Uint8Array> {
  const size = SWATCH_SIZE;
  const bytes = new Uint8Array(4 * size * size);
  const byteOf = (share: number) => clamp(128 + 127.5 * share, 0, 255);
  const scaleOf = (values: Float32Array) => {
    const mean = meanOf(values, 1);
    return { mean, range: DEVIATIONS * Math.sqrt(meanOf(values, 2) - mean ** 2) };
  };
  const [height, tone] = [scaleOf(heights), scaleOf(tones)];
  await eachRow(size, pause, (y) => {
    for (let x = 0; x < size; x++) {
      const at = y * size + x;
      const alongX = (heights[indexAt(size, x + 1, y)] as number) - (heights[indexAt(size, x - 1, y)] as number);
      const alongY = (heights[indexAt(size, x, y + 1)] as number) - (heights[indexAt(size, x, y - 1)] as number);
      bytes[4 * at] = byteOf(((heights[at] as number) - height.mean) / height.range);
      bytes[4 * at + 1] = byteOf(alongX / 2 / STEEPEST);
      bytes[4 * at + 2] = byteOf(alongY / 2 / STEEPEST);
      bytes[4 * at + 3] = byteOf(((tones[at] as number) - tone.mean) / tone.range);
    }
  });
  return bytes;
}
