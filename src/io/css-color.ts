import { linearFromSrgb } from '../core/color.ts';
import type { Vector } from '../core/math.ts';

let swatch: OffscreenCanvasRenderingContext2D | null = null;

/** Returns a shared one-pixel canvas context with its fill style set to this colour. */
function swatchOf(css: string): OffscreenCanvasRenderingContext2D {
  swatch ??= new OffscreenCanvas(1, 1).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  // Reset the style first, because a canvas ignores an invalid colour and would keep the previous one.
  swatch.fillStyle = 'white';
  swatch.fillStyle = css;
  return swatch;
}

/** Removes a colour's alpha. A canvas serialises every colour in one of a few forms, all with the alpha last. */
const opaque = (css: string): string =>
  String(swatchOf(css).fillStyle).replace(/^(rgba\(.*),[^,]*\)$|\/[^/]*\)$/, '$1)');

/** The cache's size limit: enough for a page's colours, but an animated colour cannot grow the cache forever. */
const MAX_REMEMBERED = 512;

const remembered = new Map<string, Vector>();

/**
 * Converts an absolute CSS colour to linear sRGB, ignoring alpha. It is painted on a canvas, so any syntax that the
 * browser knows works.
 */
export function linearColor(css: string): Vector {
  let color = remembered.get(css);
  if (!color) {
    const context = swatchOf(opaque(css));
    context.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
    color = linearFromSrgb([red / 255, green / 255, blue / 255]);
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(css, color);
  }
  return color;
}

/** A CSS colour's alpha. A canvas serialises every colour in one of a few forms, all with the alpha last. */
export const alphaOf = (css: string): number =>
  Number(/(?:^rgba.*,|\/)\s*([\d.e-]+)\)$/.exec(String(swatchOf(css).fillStyle))?.[1] ?? 1);
