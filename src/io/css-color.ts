import { linearFromSrgb } from '../core/color.ts';
import type { Vector } from '../core/math.ts';

let swatch: OffscreenCanvasRenderingContext2D | null = null;

/** A one-pixel canvas whose fill is that colour. */
function swatchOf(css: string): OffscreenCanvasRenderingContext2D {
  swatch ??= new OffscreenCanvas(1, 1).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  // A colour that a canvas cannot read leaves the style as it was.
  swatch.fillStyle = 'white';
  swatch.fillStyle = css;
  return swatch;
}

/** A canvas gives any colour back in one of a few forms, each with its alpha last. */
const opaque = (css: string): string =>
  String(swatchOf(css).fillStyle).replace(/^(rgba\(.*),[^,]*\)$|\/[^/]*\)$/, '$1)');

/** Enough for every colour on a page; an animated one would otherwise grow the cache without end. */
const MAX_REMEMBERED = 512;

const remembered = new Map<string, Vector>();

/** Any absolute CSS colour as linear sRGB, without its alpha. The browser paints it, so every syntax that it knows works. */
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

/** A canvas gives any colour back in one of a few forms, each with its alpha last. */
export const alphaOf = (css: string): number =>
  Number(/(?:^rgba.*,|\/)\s*([\d.e-]+)\)$/.exec(String(swatchOf(css).fillStyle))?.[1] ?? 1);
