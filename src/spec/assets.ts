import { powerOfTwoAbove } from '../core/math.ts';
import { ASSET_SCHEME } from './asset-names.ts';

/** The package's built-in maps. The build writes each of them at several widths. */

export const SMALLEST_ASSET = 256;

/** The largest available width of each map, in pixels. */
export const ASSET_WIDTHS = {
  'mercury-color': 1638,
  'earth-color': 4096,
  'earth-clouds': 2048,
  'earth-night': 2700,
  'earth-water': 2048,
  'earth-height': 2048,
  'moon-color': 4096,
  'moon-height': 2048,
  'mars-color': 1638,
  'mars-height': 2048,
  'jupiter-color': 1638,
  'saturn-color': 1024,
  'saturn-ring': 2048,
  'uranus-color': 512,
  'uranus-ring': 2048,
  'neptune-color': 1638,
  'titan-color': 256,
};

export type AssetName = keyof typeof ASSET_WIDTHS;

export function assetNamed(text: string | null): AssetName | undefined {
  const name = text?.startsWith(ASSET_SCHEME) ? text.slice(ASSET_SCHEME.length) : '';
  return Object.hasOwn(ASSET_WIDTHS, name) ? (name as AssetName) : undefined;
}

/** The width of the smallest file that is at least `texels` wide: a power of two, or the map's largest width. */
export const assetWidthFor = (name: AssetName, texels: number): number =>
  Math.min(Math.max(powerOfTwoAbove(texels), SMALLEST_ASSET), ASSET_WIDTHS[name]);

export const assetFile = (name: AssetName, width: number): string => `${name}-${width}.webp`;

/** The file with the outlines of all countries at a scale. */
export const outlinesFile = (scale: '110m' | '50m'): string => `countries-${scale}.json`;

/** True for the built-in height maps that have 16 bits: the high byte in red, and the low byte in green. */
export const isDeepAsset = (text: string | null): boolean =>
  text === 'asset:moon-height' || text === 'asset:mars-height';

/** True for the built-in height maps. They are large and need their own shaders, so they load after the first frame. */
export const isLateAsset = (text: string | null): boolean => isDeepAsset(text) || text === 'asset:earth-height';
