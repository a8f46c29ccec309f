/** Above the 21,600×10,800 Blue Marble and the 27,360×13,680 Moon that NASA offers. */
const MAX_SIDE = 32768;
const MAX_MEGAPIXELS = 400;

export function checkSides(width: number, height: number): void {
  if (Math.max(width, height) > MAX_SIDE || width * height > MAX_MEGAPIXELS * 1e6) {
    throw new Error(
      `it is ${width}×${height} px, over the limit of ${MAX_SIDE} px a side and ${MAX_MEGAPIXELS} megapixels.`,
    );
  }
  if (!width || !height) throw new Error('it has no pixels.');
}
