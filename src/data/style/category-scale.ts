import { scaleOrdinal } from 'd3-scale';
import { unquote } from '../../core/text.ts';
import { looseKey } from '../columns/headings.ts';
import { listed, type Notes } from '../errors.ts';
import type { StyleOptions } from './options.ts';
import { paintOf } from './paint.ts';
import { rampOf, usualPalette, type Palette } from './palettes.ts';

export interface Categories {
  readonly kind: 'category';
  /**
   * The legend's entries, the most frequent category first. A last entry with no text stands for all other categories.
   */
  readonly items: readonly { readonly text: string | undefined; readonly paint: number }[];
  paintOf(index: number): number;
}

const OTHER = '#767b85';
/** The most colours that are taken from a continuous ramp, since readers cannot tell more of them apart. */
const MOST_FROM_RAMP = 9;

/** `isWhole` is false if rows are still being added, so that more categories may appear. */
export function categoryScaleOf(
  texts: readonly string[],
  values: Float64Array,
  isWhole: boolean,
  { domain, steps }: StyleOptions,
  given: Palette | undefined,
  notes: Notes,
): Categories {
  const counts = new Uint32Array(texts.length);
  for (const index of values) if (index >= 0) counts[index] = (counts[index] as number) + 1;
  const named = domain
    .split(domain.includes(';') ? ';' : ',')
    .map((text) => unquote(text))
    .filter(Boolean);
  const indices = named.map((name) => texts.findIndex((text) => looseKey(text) === looseKey(name)));
  const unmatched = named.filter((_, at) => indices[at] === -1);
  if (unmatched.length > 0 && isWhole) {
    const subject =
      unmatched.length === named.length
        ? 'none of the categories'
        : `${listed(unmatched, 4)}, and the file has no such category`;
    notes.add('no-match', `domain names ${subject}. The categories are ${listed(texts)}.`, {
      attribute: 'domain',
      values: { unmatched },
    });
  }
  if (steps) notes.add('no-effect', 'steps has no effect: categories have no order.', { attribute: 'steps' });
  const byCount = [...texts.keys()]
    .filter((index) => counts[index])
    .sort((a, b) => (counts[b] as number) - (counts[a] as number));
  // A category that the author has named keeps its colour even while no row has that category.
  const order = indices.some((index) => index >= 0) ? indices : byCount;

  const palette = given ?? usualPalette('categories');
  const paints = palette.isCategorical
    ? palette.stops.map(paintOf)
    : rampOf(palette, Math.min(order.length, MOST_FROM_RAMP));
  const shown = order.slice(0, paints.length);
  const scale = scaleOrdinal(
    shown.map((index, at) => (index < 0 ? -1 - at : index)),
    paints,
  ).unknown(paintOf(OTHER));
  const items = shown.map((index, at) => ({ text: texts[index] ?? named[at], paint: paints[at] as number }));
  const hasOthers = byCount.some((index) => !shown.includes(index));
  return {
    kind: 'category',
    items: hasOthers ? [...items, { text: undefined, paint: paintOf(OTHER) }] : items,
    paintOf: scale,
  };
}
