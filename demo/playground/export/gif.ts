import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import type { Progress } from './job.ts';
import { framesOf, type LoopOptions } from './loop.ts';
import { contextOf } from './picture.ts';

/** A GIF counts its delays in hundredths of a second, and this rate is a whole number of them. */
const RATE = 20;

export async function makeGif(options: LoopOptions, progress: Progress): Promise<File> {
  const { width, height } = options;
  const encoder = GIFEncoder();
  for await (const canvas of framesOf(options, RATE, progress)) {
    const { data } = contextOf(canvas).getImageData(0, 0, width, height);
    const palette = quantize(data, 256);
    encoder.writeFrame(applyPalette(data, palette), width, height, { palette, delay: 1000 / RATE });
  }
  encoder.finish();
  return new File([encoder.bytes()], 'planet.gif', { type: 'image/gif' });
}
