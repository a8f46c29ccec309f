import { randomFor } from '../../core/random.ts';
import { inSlices, type Pause } from '../../core/tasks.ts';
import { fractalField, packRelief } from './field.ts';

/** A swatch of a gas giant's cloud tops: rounded heaps with creases between them, which are lightest where they are highest. */
export async function billowSwatch(pause: Pause): Promise<Uint8Array> {
  const random = randomFor('swatch', 'billows');
  const [heights, tones] = [await fractalField(random, 32, 0.55, pause), await fractalField(random, 64, 0.7, pause)];
  const puffs = await fractalField(random, 8, 0.5, pause);
  await inSlices(heights.length, pause, (from, to) => {
    for (let at = from; at < to; at++) {
      const height = Math.abs(heights[at] as number) + 0.25 * Math.abs(puffs[at] as number);
      heights[at] = 1.5 * height;
      (tones[at] as number) += height;
    }
  });
  return packRelief(heights, tones, pause);
}
