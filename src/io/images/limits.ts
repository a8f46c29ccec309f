import { ProblemError } from '../../core/problems.ts';

/** The limits on image size. They allow NASA's 21,600×10,800 Blue Marble and its 27,360×13,680 Moon. */
const MAX_SIDE = 32768;
const MAX_MEGAPIXELS = 400;

export function checkSides(width: number, height: number): void {
  if (Math.max(width, height) > MAX_SIDE || width * height > MAX_MEGAPIXELS * 1e6) {
    throw new ProblemError(
      'too-large',
      `it is ${width}×${height} px, over the limit of ${MAX_SIDE} px a side and ${MAX_MEGAPIXELS} megapixels.`,
      { values: { width, height } },
    );
  }
  if (!width || !height) throw new ProblemError('empty-file', 'it has no pixels.');
}
