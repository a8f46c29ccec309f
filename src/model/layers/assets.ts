import { assetUrl, missingAssetError } from '../../io/address.ts';
import { fetchFile } from '../../io/fetch-file.ts';
import { Shared } from '../../io/shared.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { Countries, type CountryTable, type OtherCountryNames } from '../../data/regions/countries.ts';
import { locateNames } from '../../assets/locate-names.ts';

// Fetches the package's own JSON files. Planets share each file for as long as one of them uses it.

const ignore = (): void => {};
const shared = new Shared<Promise<unknown>>();

export function openAsset<Json, T>(
  file: string,
  settings: PlanetSettings,
  until: AbortSignal,
  read: (json: Json, life: AbortSignal) => T | Promise<T>,
  locate?: (file: string) => string,
): Promise<T> {
  const url = assetUrl(file, settings, locate) ?? file;
  return shared.use(url, until, async (life) => {
    const json = await fetchFile({ url, sendsCookies: false, isBesideScript: !settings.files.assets }, life, ignore)
      .then(async (blob) => JSON.parse(await blob.text()) as Json)
      .catch((cause: unknown) => {
        throw missingAssetError(cause, url);
      });
    return read(json, life);
  }) as Promise<T>;
}

/** Fetches one of the files of place names that `data/places/files.ts` describes. */
export const openNames = <Json>(file: string, settings: PlanetSettings, until: AbortSignal): Promise<Json> =>
  openAsset(`names/${file}`, settings, until, (json: Json) => json, locateNames);

export function openCountries(settings: PlanetSettings, until: AbortSignal): Promise<Countries> {
  return openAsset('countries.json', settings, until, (table: CountryTable, life) => {
    const openOtherNames = () => openNames<OtherCountryNames>('country-names.json', settings, life);
    return new Countries(table, openOtherNames);
  });
}
