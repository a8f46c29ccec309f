import { blendStops, linearFromOklab, oklabFromLinear, srgbFromLinear } from '../../core/color.ts';
import { clamp } from '../../core/math.ts';
import type { DataLayer } from '../../data/features.ts';
import { VALUE_PALETTE } from '../../data/look.ts';
import { alphaOf, linearColor } from '../../io/css-color.ts';
import type { PlanetSettings } from '../../spec/settings.ts';

/** Colours as the four sRGB bytes of a vertex, red lowest. */

export const WHITE = 0xffffffff;

export const rgbaOf = (css: string): [number, number, number, number] => [
  ...srgbFromLinear(linearColor(css)),
  alphaOf(css),
];

const packed = (channels: readonly number[]): number =>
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
          ? packed([1, 3, 5].map((at) => parseInt(css.slice(at, at + 2), 16) / 255).concat(1))
          : packed(rgbaOf(css)),
      );
    const paint = known.get(css) as number;
    return (paint & 0xffffff) + Math.round((paint >>> 24) * clamp(opacity, 0, 1)) * 2 ** 24;
  };
}

/** The colour of each country that has one, by its code. Values are spread evenly from the least to the greatest. */
export function countryPaints(
  { features, highlighted }: DataLayer,
  { values, given }: PlanetSettings,
): Map<string, number> {
  const paint = painter(values.dataColor);
  const stops = (given.palette ? values.palette : VALUE_PALETTE).map((css) => oklabFromLinear(linearColor(css)));
  const rows = [...new Map(features.country.map((row) => [row.code ?? '', row]))];
  const amounts = rows.flatMap(([, { value }]) => (Number.isFinite(value) ? (value as number) : []));
  const [least, greatest] = [Math.min(...amounts), Math.max(...amounts)];
  const paintOf = (value: number) =>
    packed([
      ...srgbFromLinear(
        linearFromOklab(blendStops(stops, greatest > least ? (value - least) / (greatest - least) : 1)),
      ),
      1,
    ]);
  return new Map([
    ...rows.map(
      ([code, { color, value }]) => [code, color || value === undefined ? paint(color) : paintOf(value)] as const,
    ),
    ...highlighted.map((code) => [code, paint(values.highlightColor)] as const),
  ]);
}
