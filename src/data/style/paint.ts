import { rgbaOf } from '../../io/css-color.ts';

// A paint is a colour packed into one number as the GPU reads it: four sRGB bytes, with red lowest. 0 draws nothing.

export const WHITE_PAINT = 0xffffffff;

export const packedColor = (channels: readonly number[]): number =>
  channels.reduce((sum, channel, index) => sum + Math.round(255 * channel) * 256 ** index, 0);

export const paintOf = (css: string): number => packedColor(rgbaOf(css));

export const cssOf = (paint: number): string =>
  `#${[0, 8, 16, 24].map((shift) => ((paint >>> shift) & 255).toString(16).padStart(2, '0')).join('')}`;

export const faded = (paint: number, opacity = 1): number =>
  opacity >= 1 ? paint : (paint & 0xffffff) + Math.round((paint >>> 24) * opacity) * 2 ** 24;

export const isOpaque = (paint: number): boolean => paint >>> 24 === 255;

export const isDark = (paint: number): boolean =>
  0.3 * (paint & 255) + 0.6 * ((paint >>> 8) & 255) + 0.1 * ((paint >>> 16) & 255) < 175;
