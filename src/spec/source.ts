import { problem, warn } from '../core/problems.ts';
/** What the `source` property takes. */
export type Source = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement | OffscreenCanvas | ImageBitmap;

const SOURCE_TAG = /^\[object (HTML(Image|Video|Canvas)Element|OffscreenCanvas|ImageBitmap)]$/;

/** Anything else counts as no source, with a warning. The tag, unlike the class, also holds across frames. */
export function readSource(input: unknown): Source | null {
  if (SOURCE_TAG.test(Object.prototype.toString.call(input))) return input as Source;
  if (input !== null && input !== undefined) {
    warn(
      problem(
        'invalid-attribute',
        '<flat-planet> ignores its source: it takes an image, a canvas, a video or an ImageBitmap. A URL goes in texture.',
        { attribute: 'source' },
      ),
    );
  }
  return null;
}
