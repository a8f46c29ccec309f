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

/** The red, green, blue and alpha of a colour, in sRGB from 0 to 1. */
export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

/** A canvas serialises every colour in one of a few forms, all with the alpha last. */
const alphaOnCanvas = (css: string): number =>
  Number(/(?:^rgba.*,|\/)\s*([\d.e-]+)\)$/.exec(String(swatchOf(css).fillStyle))?.[1] ?? 1);

function painted(css: string): Rgba {
  const context = swatchOf(opaque(css));
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return [red / 255, green / 255, blue / 255, alphaOnCanvas(css)];
}

/**
 * Reads hex, and `rgb()` as `getComputedStyle()` writes it. Those are nearly all colours, and need no canvas. A file may have
 * a colour for each row, and a page's first canvas waits for the browser's GPU process, which can take 100 ms to start.
 */
function written(css: string): Rgba | undefined {
  const hex = /^#([\da-f]{2}){3,4}$/i.test(css) && css.match(/\w\w/g)?.map((pair) => parseInt(pair, 16) / 255);
  if (hex) return [...hex, 1].slice(0, 4) as unknown as Rgba;
  const [, red, green, blue, alpha = 1] = /^rgba?\((\d+), (\d+), (\d+)(?:, (0|0\.\d+))?\)$/.exec(css) ?? [];
  const channel = (digits?: string) => Math.min(Number(digits) / 255, 1);
  return red ? [channel(red), channel(green), channel(blue), Number(alpha)] : undefined;
}

/** The cache's size limit: enough for a page's colours, but an animated colour cannot grow the cache forever. */
const MAX_REMEMBERED = 512;

const remembered = new Map<string, { rgba: Rgba; linear: Vector }>();

/** Reads an absolute CSS colour. If need be it is painted on a canvas, so any syntax that the browser knows works. */
function read(css: string): { rgba: Rgba; linear: Vector } {
  let color = remembered.get(css);
  if (!color) {
    const rgba = written(css) ?? painted(css);
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    remembered.set(css, (color = { rgba, linear: linearFromSrgb([rgba[0], rgba[1], rgba[2]]) }));
  }
  return color;
}

export const rgbaOf = (css: string): Rgba => read(css).rgba;

/** A colour in linear sRGB, without its alpha. */
export const linearColor = (css: string): Vector => read(css).linear;

export const alphaOf = (css: string): number => rgbaOf(css)[3];
