import { randomFor } from '../core/random.ts';
import { nextTask } from '../core/tasks.ts';

/**
 * A repeating 3D texture of smooth noise and its gradient, which drives the eddies of gas giants. On any sphere inside
 * the volume, the gradient rotated by 90° is a divergence-free wind. All gas giants share the volume: the seed picks a
 * position in it, and moving through it over time makes eddies grow and die.
 */

export const EDDY_SIDE = 64;
const CELLS = EDDY_SIDE ** 3;
const STRIDES = [1, EDDY_SIDE, EDDY_SIDE ** 2];
/** How many times the noise is blurred with a 1-2-1 kernel. Five rounds leave eddies about five texels across. */
const BLUR_ROUNDS = 5;

/** Applies the kernel [`before`, `own`, 1] along the axis with this `stride`, wrapping at the edges. */
function convolve(field: Float32Array, stride: number, before: number, own: number): Float32Array {
  const axis = stride * (EDDY_SIDE - 1);
  const result = new Float32Array(CELLS);
  for (let cell = 0; cell < CELLS; cell++) {
    const row = cell & ~axis;
    result[cell] =
      before * (field[row | ((cell - stride) & axis)] as number) +
      own * (field[cell] as number) +
      (field[row | ((cell + stride) & axis)] as number);
  }
  return result;
}

/** Writes `values` to one channel, scaled so that a byte covers four standard deviations on each side of zero. */
function writeChannel(texels: Uint8ClampedArray, channel: number, values: Float32Array): void {
  let squares = 0;
  for (let cell = 0; cell < CELLS; cell++) squares += (values[cell] as number) ** 2;
  const scale = 127.5 / 4 / Math.sqrt(squares / CELLS);
  for (let cell = 0; cell < CELLS; cell++) texels[4 * cell + channel] = 127.5 + scale * (values[cell] as number);
}

async function compute(): Promise<Uint8Array> {
  const random = randomFor('', 'eddies');
  let field: Float32Array = new Float32Array(CELLS);
  for (let cell = 0; cell < CELLS; cell++) field[cell] = random(-1, 1);
  for (let round = 0; round < BLUR_ROUNDS; round++) {
    await nextTask();
    for (const stride of STRIDES) field = convolve(field, stride, 1, 2);
  }
  const texels = new Uint8ClampedArray(4 * CELLS);
  for (const [channel, stride] of [...STRIDES, 0].entries()) {
    await nextTask();
    writeChannel(texels, channel, stride ? convolve(field, stride, -1, 0) : field);
  }
  return new Uint8Array(texels.buffer);
}

let texels: Promise<Uint8Array> | undefined;

/** The volume's RGBA texels: the gradient in red, green and blue, and the noise in alpha. Computed once. */
export const eddyTexels = (): Promise<Uint8Array> => (texels ??= compute());
