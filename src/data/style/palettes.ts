import { blendStops, linearFromOklab, linearFromSrgb, oklabFromLinear, srgbFromLinear } from '../../core/color.ts';
import { mix, type Vector } from '../../core/math.ts';
import { shorten } from '../../core/text.ts';
import type { Notes } from '../errors.ts';
import type { StyleOptions } from './options.ts';
import { rgbaOf } from '../../io/css-color.ts';
import { packedColor } from './paint.ts';
import { schemeNamed } from './schemes.ts';

// The palettes of colour scales. The defaults vary in lightness, for colour-blind readers, and avoid the blue of the
// sea.

export interface Palette {
  /** CSS colours, from the least value to the greatest. */
  readonly stops: readonly string[];
  /** True if the colours run both ways from a pale middle. */
  readonly isDiverging: boolean;
  /** True if the colours have no order, so that categories can use them as they are. */
  readonly isCategorical: boolean;
}

/** From very light to very dark, so that a reader can tell many values apart. */
const DEEP = ['#fff3b0', '#fdc265', '#f47c48', '#d23c5b', '#8c1d70', '#46104f'];
/** For small marks on a dark ground, where the greatest values should stand out most. */
const BRIGHT = ['#a03cb4', '#e2466b', '#fb8b3c', '#fdc954', '#fffbc8'];
const DIVERGING = ['#8a3b06', '#e39a3b', '#faf3dc', '#4fb3a0', '#00504a'];
/** Six colours of Okabe and Ito's colour-blind-safe palette, and two more. */
const CATEGORIES = ['#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#f0e442', '#7a45b5', '#7a5230'];

export type PaletteUse = 'areas' | 'on-dark' | 'diverging' | 'categories';

export function usualPalette(use: PaletteUse): Palette {
  const stops = { areas: DEEP, 'on-dark': BRIGHT, diverging: DIVERGING, categories: CATEGORIES }[use];
  return { stops, isDiverging: use === 'diverging', isCategorical: use === 'categories' };
}

/** Whether colours such as "red white blue" run both ways from a middle that is much lighter than both ends. */
function turnsInMiddle(stops: readonly string[]): boolean {
  if (stops.length % 2 === 0) return false;
  const [first = 0, middle = 0, last = 0] = [0, stops.length >> 1, -1].map((index) => {
    const [red, green, blue] = rgbaOf(stops.at(index) as string);
    return oklabFromLinear(linearFromSrgb([red, green, blue]))[0];
  });
  return middle > Math.max(first, last) + 0.15;
}

/** The palette that the `palette` attribute gives, or `undefined` if it is unset or unknown. */
export function paletteOf(given: StyleOptions['palette'], notes: Notes): Palette | undefined {
  if (typeof given !== 'string') return { stops: given, isDiverging: turnsInMiddle(given), isCategorical: true };
  if (!given) return undefined;
  const scheme = schemeNamed(given);
  if (!scheme)
    notes.add(
      'invalid-attribute',
      `palette="${shorten(given)}" is ignored: it takes CSS colours, or a scheme such as viridis, Blues or RdBu.`,
      { attribute: 'palette' },
    );
  return scheme;
}

/** Samples `count` paints evenly along a palette. */
export function rampOf({ stops }: Palette, count: number): number[] {
  // A palette of one colour runs from a pale tint to that colour.
  const colors = (stops.length > 1 ? stops : ['#ffffff', ...stops]).map(rgbaOf);
  const labs = colors.map(([red, green, blue]) => oklabFromLinear(linearFromSrgb([red, green, blue])));
  const alphas = colors.map(([, , , alpha]): Vector => [alpha, 0, 0]);
  return Array.from({ length: count }, (_, index) => {
    const share = count > 1 ? mix(stops.length > 1 ? 0 : 0.15, 1, index / (count - 1)) : 1;
    return packedColor([...srgbFromLinear(linearFromOklab(blendStops(labs, share))), blendStops(alphas, share)[0]]);
  });
}
