import { blendStops, linearFromOklab, oklabFromLinear, srgbFromLinear } from '../../core/color.ts';
import type { GlobeData } from '../../data/features.ts';
import { linearColor } from '../../io/css-color.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { packedColor, painter } from '../primitives/paint.ts';

/** Low to high, for countries' values where the author gives no palette. */
const VALUE_PALETTE = ['#fff1b8', '#ffb25c', '#f0594e', '#a3206c'];

/** The colour of each country that has one, by its code. Values are spread evenly from the least to the greatest. */
export function countryPaints(
  { features, highlighted }: GlobeData,
  { values, given }: PlanetSettings,
): Map<string, number> {
  const paint = painter(values.dataColor);
  const stops = (given.palette ? values.palette : VALUE_PALETTE).map((css) => oklabFromLinear(linearColor(css)));
  const rows = [...new Map(features.country.map((row) => [row.code ?? '', row]))];
  const amounts = rows.flatMap(([, { value }]) => (Number.isFinite(value) ? (value as number) : []));
  const [least, greatest] = [Math.min(...amounts), Math.max(...amounts)];
  const paintOf = (value: number) =>
    packedColor([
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
