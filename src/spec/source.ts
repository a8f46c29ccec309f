import { problem, warn } from '../core/problems.ts';
/** The values that the `source` property accepts. */
export type Source = HTMLImageElement | HTMLVideoElement | HTMLCanvasElement | OffscreenCanvas | ImageBitmap;

const SOURCE_TAG = /^\[object (HTML(Image|Video|Canvas)Element|OffscreenCanvas|ImageBitmap)]$/;

/**
 * Validates a value for `source`; an invalid one gives a warning and `null`. Checks the string tag, because
 * `instanceof` fails for objects from other frames.
 */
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
