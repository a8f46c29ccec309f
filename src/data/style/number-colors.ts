import { rampOf, usualPalette, type Palette, type PaletteUse } from './palettes.ts';
import type { Spread } from './spread.ts';

// Chooses the colours of a numeric scale. A diverging scale, smooth or stepped, has its pale colour at its middle
// value.

export const SHADES = 256;
/** A scale diverges at zero only if its smaller side is at least this share of its larger side. */
const LEAST_SIDE = 0.15;

export const evenly = (count: number): number[] => Array.from({ length: count }, (_, index) => index / (count - 1));

/** The middle of a diverging scale: the second of three numbers in `domain`, or 0 if both signs are common enough. */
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
  // On a quantile scale the two sides are compared by how many values they have, and not by their extent.
  const sides = isByRank ? [-1, 1].map((sign) => sorted.filter((value) => value * sign > 0).length) : [-low, high];
  return Math.min(...sides) > LEAST_SIDE * Math.max(...sides) ? 0 : undefined;
}

/** Returns a function from a position along the palette, from 0 to 1, to its paint. */
export function painterOf(
  given: Palette | undefined,
  usual: PaletteUse,
  hasMiddle: boolean,
): (share: number) => number {
  const shades = rampOf(given ?? usualPalette(hasMiddle ? 'diverging' : usual), 4 * SHADES);
  return (share) => shades[Math.round(share * (shades.length - 1))] as number;
}

/**
 * Maps a place on a ramp whose middle is at `middle` to a position in the palette. The longer side reaches the
 * palette's end.
 */
export const shareAround = (place: number, middle: number): number =>
  0.5 + (place - middle) / (2 * Math.max(middle, 1 - middle));

/** The position in the palette of each class that the thresholds make, from the lowest class up. */
export function sharesOfClasses(thresholds: readonly number[], middle: number | undefined): number[] {
  const count = thresholds.length + 1;
  if (count === 1) return [1];
  if (middle === undefined) return evenly(count);
  // The middle is either a threshold between two classes, or lies inside one, which is then the pale one.
  const centre = thresholds.filter((each) => each < middle).length + (thresholds.includes(middle) ? 0.5 : 0);
  return evenly(count).map((place) => shareAround(place, centre / (count - 1)));
}
