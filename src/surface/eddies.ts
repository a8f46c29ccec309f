import { Data3DTexture, LinearFilter, RepeatWrapping } from 'three/webgpu';
import { randomFor } from '../model/random.ts';
import { disposedWith, Shared } from './shared.ts';

/**
 * A repeating volume of smooth noise with its gradient. On any sphere through it, the gradient turned by a right angle
 * is a wind that neither gathers nor thins. One volume serves every gas giant: a seed is a place in it, and moving
 * through it makes the eddies grow and die.
 */

const SIDE = 64;
const CELLS = SIDE ** 3;
const STRIDES = [1, SIDE, SIDE * SIDE];
/** Each round is a 1-2-1 blur. Five leave eddies about five texels across. */
const BLUR_ROUNDS = 5;

/** The cell `by` steps along an axis, wrapping around. */
function neighbour(cell: number, stride: number, by: number): number {
  const axis = stride * (SIDE - 1);
  return (cell & ~axis) | ((cell + by * stride) & axis);
}

function smoothNoise(): Float32Array {
  const random = randomFor('', 'eddies');
  let field = new Float32Array(CELLS).map(() => random(-1, 1));
  let next = new Float32Array(CELLS);
  for (let round = 0; round < BLUR_ROUNDS; round++) {
    for (const stride of STRIDES) {
      for (let cell = 0; cell < CELLS; cell++) {
        next[cell] =
          (field[neighbour(cell, stride, -1)] ?? 0) + 2 * (field[cell] ?? 0) + (field[neighbour(cell, stride, 1)] ?? 0);
      }
      [field, next] = [next, field];
    }
  }
  return field;
}

function createVolume(): Data3DTexture {
  const field = smoothNoise();
  const gradients = STRIDES.map((stride) =>
    field.map((_, cell) => (field[neighbour(cell, stride, 1)] ?? 0) - (field[neighbour(cell, stride, -1)] ?? 0)),
  );
  const texels = new Uint8ClampedArray(4 * CELLS);
  [...gradients, field].forEach((values, channel) => {
    // A byte spans four standard deviations to either side.
    const scale = 127.5 / 4 / Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / CELLS);
    for (let cell = 0; cell < CELLS; cell++) texels[4 * cell + channel] = 127.5 + scale * (values[cell] ?? 0);
  });
  const volume = new Data3DTexture(new Uint8Array(texels.buffer), SIDE, SIDE, SIDE);
  volume.wrapS = volume.wrapT = volume.wrapR = RepeatWrapping;
  volume.minFilter = volume.magFilter = LinearFilter;
  volume.needsUpdate = true;
  return volume;
}

let volume: Data3DTexture | undefined;
const onGpu = new Shared<Data3DTexture>();

export const eddyVolume = (): Data3DTexture => (volume ??= createVolume());

/** Keeps the volume on the GPU while any gas giant lives. */
export function holdEddyVolume(until: AbortSignal): void {
  onGpu.use('', until, (life) => disposedWith(life, eddyVolume()));
}
