import { locateNames } from '../../assets/locate-names.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { openAsset } from './assets.ts';

/** One of the files that `data/places/files.ts` describes. */
export const openNames = <Json>(file: string, settings: PlanetSettings, until: AbortSignal): Promise<Json> =>
  openAsset(`names/${file}`, settings, until, (json: Json) => json, locateNames);
