import { randomFor } from '../core/random.ts';
import { nextTask } from '../core/tasks.ts';

/**
 * A repeating volume of smooth noise with its gradient. On any sphere through it, the gradient turned by a right angle
 * is a wind that neither gathers nor thins. One volume serves every gas giant: a seed is a place in it, and moving
 * through it makes the eddies grow and die.
 */

export const EDDY_SIDE = 64;
const CELLS = EDDY_SIDE ** 3;
const STRIDES = [1, EDDY_SIDE, EDDY_SIDE ** 2];
/** Each round is a 1-2-1 blur. Five leave eddies about five texels across. */
const BLUR_ROUNDS = 5;

/** Weighs each cell and its two neighbours along an axis, wrapping around. */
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

/** A byte spans four standard deviations to either side. */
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

/** The gradient in red, green and blue, and the noise in alpha. */
export const eddyTexels = (): Promise<Uint8Array> => (texels ??= compute());
