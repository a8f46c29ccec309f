import { clamp, RADIANS_PER_DEGREE } from '../../core/math.ts';
import { isAtlas, plainPalette, type PlanetSettings } from '../../spec/settings.ts';
import { climateOf, greatStormOf } from '../../worlds/weather.ts';
import { UNKNOWN_COLOR } from './svg.ts';

/** A planet's surface as it looks out of focus. */
export interface BlurredGround {
  /** The colour at a latitude, which is given as its sine. */
  colorAt(height: number): string;
  spotColor?: string | undefined;
  /** Three numbers for each spot: its latitude, longitude and radius, in degrees. */
  spots?: readonly number[];
}

/** The Moon's dark plains, as spots. */
const MARIA = [30, -17, 22, 12, -52, 28, 16, 26, 21, -18, -20, 17, 6, 55, 16];

const mixed = (from: string, to: string, share: number): string =>
  `color-mix(in oklab,${from},${to} ${Math.round(100 * clamp(share, 0, 1))}%)`;

/** True if the planet is the Earth, and so has continents. */
export const hasLand = (settings: PlanetSettings): boolean =>
  isAtlas(settings) || (settings.values.preset === 'earth' && plainPalette(settings) !== null);

export function blurredGround(settings: PlanetSettings): BlurredGround {
  const { preset, palette, surface, shading, seed, bands, storms, seaLevel, glow, clouds } = settings.values;
  const plain = plainPalette(settings);
  const colors = plain ?? palette;
  const tone = (share: number) => colors[Math.round(clamp(share, 0, 1) * (colors.length - 1))] as string;
  // The world of `preset="any"` is not known until its code loads, so the planet is a neutral grey until then.
  if (preset === 'any' && settings.isIncomplete) return { colorAt: () => UNKNOWN_COLOR };
  if (isAtlas(settings)) return { colorAt: () => tone(0) };
  if (plain && preset === 'earth') return { colorAt: () => '#3f659f' };
  if (plain && preset === 'luna') return { colorAt: () => tone(1), spotColor: '#555', spots: MARIA };
  // A gas giant gets a dark belt on either side of the equator.
  if (plain)
    return {
      colorAt: (height) => mixed(tone(1), tone(0), shading === 'gas' ? 1 - 4 * Math.abs(Math.abs(height) - 0.28) : 0.4),
    };
  if (surface === 'star') return { colorAt: () => tone(0.7) };
  if (surface === 'rocky') {
    const land = mixed(tone(0.55), tone(glow ? 0.2 : 0), glow ? 0.25 : Math.max(seaLevel, 0.2));
    return { colorAt: () => mixed(land, '#fff', 0.5 * clouds) };
  }

  const climateAt = climateOf(seed, bands);
  const { latitude, longitude, radius } = greatStormOf(seed);
  return {
    colorAt(height) {
      const climate = climateAt(height / 2 + 0.5);
      return mixed(tone(climate.tone), '#bbc', 0.1 + 0.35 * climate.haze);
    },
    spotColor: tone(0.35),
    spots: storms ? [latitude, longitude, 1.6 * radius].map((angle) => angle / RADIANS_PER_DEGREE) : [],
  };
}

/** Lays the polar caps over the colours of the ground. */
export function withCaps({ values }: PlanetSettings, colorAt: BlurredGround['colorAt']): BlurredGround['colorAt'] {
  const capHeight = values.polarSize ? Math.cos(values.polarSize * RADIANS_PER_DEGREE) : 2;
  return (height) => (Math.abs(height) > capHeight ? values.polarColor : colorAt(height));
}
