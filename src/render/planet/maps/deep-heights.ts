import { decode } from 'fast-png';
import { nextTask } from '../../../core/tasks.ts';

/**
 * Decodes a 16-bit PNG of heights with a library, since browsers decode only 8 bits a channel. The result is `wanted`
 * pixels wide, with each height's high byte in red and its low byte in green, as in the built-in maps.
 */
export async function deepHeightsOf(blob: Blob, wanted: number): Promise<ImageData> {
  const { data, width, height, channels } = decode(await blob.arrayBuffer());
  await nextTask();
  const pixels = new ImageData(wanted, Math.max(Math.round((height * wanted) / width), 1));
  const edgeOf = (index: number, count: number, length: number) => Math.floor((index * length) / count);
  for (let row = 0; row < pixels.height; row++) {
    const [top, bottom] = [edgeOf(row, pixels.height, height), edgeOf(row + 1, pixels.height, height)];
    for (let column = 0; column < wanted; column++) {
      const [left, right] = [edgeOf(column, wanted, width), edgeOf(column + 1, wanted, width)];
      let sum = 0;
      for (let y = top; y < bottom; y++)
        for (let x = left; x < right; x++) sum += data[(y * width + x) * channels] as number;
      const mean = Math.round(sum / ((bottom - top) * (right - left)));
      const at = 4 * (row * wanted + column);
      pixels.data[at] = mean >> 8;
      pixels.data[at + 1] = mean & 255;
      pixels.data[at + 3] = 255;
    }
  }
  return pixels;
}
