import { locateNames } from '../../assets/locate-names.ts';
import { locateStates } from '../../assets/locate-states.ts';
import { Countries, type CountryTable, type OtherCountryNames } from '../../data/regions/countries.ts';
import { openAsset } from '../../io/open-asset.ts';
import type { PlanetSettings } from '../../spec/settings.ts';

/** Fetches one of the files of place names that `data/places/files.ts` describes. */
export const openNames = <Json>(file: string, settings: PlanetSettings, until: AbortSignal): Promise<Json> =>
  openAsset(`names/${file}`, settings, until, (json: Json) => json, locateNames);

export function openCountries(settings: PlanetSettings, until: AbortSignal): Promise<Countries> {
  return openAsset('countries.json', settings, until, (table: CountryTable, life) => {
    const openOtherNames = () => openNames<OtherCountryNames>('country-names.json', settings, life);
    return new Countries(table, openOtherNames);
  });
}

/** Fetches one of the files of states that `data/regions/states/files.ts` describes, and passes it to `read`. */
export const openStateFile = <Json, T>(
  file: string,
  settings: PlanetSettings,
  until: AbortSignal,
  read: (json: Json) => T,
): Promise<T> => openAsset(`states/${file}`, settings, until, read, locateStates);
