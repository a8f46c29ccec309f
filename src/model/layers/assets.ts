import { locateNames } from '../../assets/locate-names.ts';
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
