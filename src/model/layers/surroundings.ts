import { clamp, RADIANS_PER_DEGREE } from '../../core/math.ts';
import type { MarkStyling, StyleOptions } from '../../data/style/options.ts';
import { isDark, isOpaque, paintOf } from '../../data/style/paint.ts';
import type { PlanetSettings } from '../../spec/settings.ts';

/** What a layer needs to know about the planet that it lies on. */
export interface Surroundings extends Pick<
  StyleOptions,
  'color' | 'room' | 'pixelDegrees' | 'isGroundLight' | 'hasBorders'
> {
  /** The planet's settings, with absolute colours. */
  readonly settings: PlanetSettings;
  /** True if the user can see the layer. */
  readonly isWatched: boolean;
  readonly reducesMotion: boolean;
  /** Looks up the marks for a value of the `mark` attribute. It is passed in, since src/marks lies above the model. */
  marksFor(word: string): { chosen: MarkStyling | undefined; marks: readonly MarkStyling[] };
}

/** Rounds down to a power of `step`, so that a resize or a zoom seldom makes every mark be styled again. */
const coarse = (amount: number, step: number): number => step ** Math.floor(Math.log(amount) / Math.log(step) + 1e-9);

function isPale({ values: { surface, landColor } }: PlanetSettings): boolean {
  const land = paintOf(landColor);
  return surface === 'atlas' && isOpaque(land) && !isDark(land);
}

/** `side` is the shorter side of the planet's element, and `radius` is the globe's radius, both in CSS pixels. */
export function groundOf(
  settings: PlanetSettings,
  side: number,
  radius: number,
): Omit<Surroundings, 'isWatched' | 'reducesMotion' | 'marksFor'> {
  return {
    settings,
    color: settings.values.dataColor,
    room: Math.round(300 * coarse(clamp(side || 300, 100, 1000) / 300, 1.15)),
    pixelDegrees: 1 / coarse(1.25 * (radius || 150), 1.6) / RADIANS_PER_DEGREE,
    isGroundLight: isPale(settings),
    hasBorders: settings.given.borderColor !== undefined,
  };
}
