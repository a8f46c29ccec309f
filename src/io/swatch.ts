let swatch: OffscreenCanvasRenderingContext2D | null = null;

/** A one-pixel canvas whose fill is that colour. */
export function swatchOf(css: string): OffscreenCanvasRenderingContext2D {
  swatch ??= new OffscreenCanvas(1, 1).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  // A colour that a canvas cannot read leaves the style as it was.
  swatch.fillStyle = 'white';
  swatch.fillStyle = css;
  return swatch;
}

/** A canvas gives any colour back in one of a few forms, each with its alpha last. */
export const opaque = (css: string): string =>
  String(swatchOf(css).fillStyle).replace(/^(rgba\(.*),[^,]*\)$|\/[^/]*\)$/, '$1)');
