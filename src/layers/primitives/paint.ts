import { srgbFromLinear } from '../../core/color.ts';
import { clamp } from '../../core/math.ts';
import type { Feature } from '../../data/features.ts';
import { alphaOf, linearColor } from '../../io/css-color.ts';
import type { Packed } from './batch.ts';

/** Colours as the four sRGB bytes of a vertex, red lowest. */

export const WHITE_PAINT = 0xffffffff;

export const rgbaOf = (css: string): [number, number, number, number] => [
  ...srgbFromLinear(linearColor(css)),
  alphaOf(css),
];

export const packedColor = (channels: readonly number[]): number =>
  channels.reduce((sum, channel, index) => sum + Math.round(255 * channel) * 256 ** index, 0);

/** Gives a function that remembers its colours, since a file has few and uses each often. */
export function painter(usual: string): (css?: string, opacity?: number) => number {
  const known = new Map<string, number>();
  return (css = usual, opacity = 1) => {
    // A file with a colour of its own for each row has them in hex, and a canvas would take seconds over them.
    const hex = /^#[\da-f]{6}$/i;
    if (!known.has(css))
      known.set(
        css,
        hex.test(css)
          ? packedColor([1, 3, 5].map((at) => parseInt(css.slice(at, at + 2), 16) / 255).concat(1))
          : packedColor(rgbaOf(css)),
      );
    const paint = known.get(css) as number;
    return (paint & 0xffffff) + Math.round((paint >>> 24) * clamp(opacity, 0, 1)) * 2 ** 24;
  };
}

/** Gives each feature its own colour and size, else the usual ones. */
export function styled(features: readonly Feature[], floats: Float32Array, color: string, size: number): Packed {
  const paint = painter(color);
  const [paints, sizes] = [new Uint32Array(features.length), new Float32Array(features.length)];
  features.forEach((feature, index) => {
    paints[index] = paint(feature.color, feature.opacity);
    sizes[index] = Math.min(feature.size ?? size, MAX_SIZE);
  });
  return { floats, paints, sizes };
}

/** In CSS pixels. */
export const MAX_SIZE = 200;
