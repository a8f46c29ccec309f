import type { Values } from './parameters.ts';
import type { PlanetSettings } from './settings.ts';

/** A flat map, once `projection="flat"` has made its choice. */
export type FlatName = Exclude<Values['projection'], 'globe' | 'flat'>;

/** The width of each whole map, divided by its height. */
const ASPECT_RATIOS: Record<FlatName, number> = {
  'equal-earth': 2.0546,
  equirectangular: 2,
  mercator: 1,
  azimuthal: 1,
};

/** The flat map that the settings ask for, or `undefined` for the globe. */
export function flatNameOf({ values: { projection, place }, framedRegion }: PlanetSettings): FlatName | undefined {
  if (projection !== 'flat') return projection === 'globe' ? undefined : projection;
  return place || framedRegion ? 'azimuthal' : 'equal-earth';
}

/** The width of a flat map divided by its height, or `undefined` for the globe. A framed region gives the map its shape. */
export function aspectRatioOf(settings: PlanetSettings): number | undefined {
  const name = flatNameOf(settings);
  return name && ((name === 'azimuthal' && settings.framedRegion?.aspectRatio) || ASPECT_RATIOS[name]);
}
