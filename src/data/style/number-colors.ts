import { rampOf, usualPalette, type Palette, type PaletteUse } from './palettes.ts';
import type { Spread } from './spread.ts';

/** Chooses the colours of a scale of numbers. A diverging scale keeps its pale colour at its middle, in every form. */

export const SHADES = 256;
/** The lesser side of zero has to be this share of the greater to deserve colours of its own. */
const LEAST_SIDE = 0.15;

export const evenly = (count: number): number[] => Array.from({ length: count }, (_, index) => index / (count - 1));

/** The value at which the colours turn: the second of three in `domain`, or 0 where both gains and losses matter. */
export function middleOf(
  { sorted, least, greatest }: Spread,
  domain: readonly number[],
  isByRank: boolean,
  given: Palette | undefined,
): number | undefined {
  if (domain.length === 3) return domain[1];
  const [low, high] = domain.length > 0 ? [Math.min(...domain), Math.max(...domain)] : [least, greatest];
  if (low >= 0 || high <= 0) return undefined;
  if (given) return given.isDiverging ? 0 : undefined;
  // Where outliers call for quantiles, the sides are weighed by their numbers of values.
  const sides = isByRank ? [-1, 1].map((sign) => sorted.filter((value) => value * sign > 0).length) : [-low, high];
  return Math.min(...sides) > LEAST_SIDE * Math.max(...sides) ? 0 : undefined;
}

/** Gives the paint at each share of the way along the palette. */
export function painterOf(
  given: Palette | undefined,
  usual: PaletteUse,
  hasMiddle: boolean,
): (share: number) => number {
  const shades = rampOf(given ?? usualPalette(hasMiddle ? 'diverging' : usual), 4 * SHADES);
  return (share) => shades[Math.round(share * (shades.length - 1))] as number;
}

/** The palette's share for a place on a smooth ramp whose middle is at `middle`. The longer side reaches the palette's end. */
export const shareAround = (place: number, middle: number): number =>
  0.5 + (place - middle) / (2 * Math.max(middle, 1 - middle));

/** The palette's share for each class between some thresholds, from the lowest up. */
export function sharesOfClasses(thresholds: readonly number[], middle: number | undefined): number[] {
  const count = thresholds.length + 1;
  if (count === 1) return [1];
  if (middle === undefined) return evenly(count);
  // The middle is either a threshold between two classes, or lies inside one, which is then the pale one.
  const centre = thresholds.filter((each) => each < middle).length + (thresholds.includes(middle) ? 0.5 : 0);
  return evenly(count).map((place) => shareAround(place, centre / (count - 1)));
}
