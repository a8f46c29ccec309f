import type { PlanetSettings } from '../spec/settings.ts';
import { assetUrl, missingAssetError } from './address.ts';
import { fetchFile } from './fetch-file.ts';
import { Shared } from './shared.ts';

const shared = new Shared<Promise<unknown>>();

/** Fetches one of the package's own JSON files and passes it to `read`. Planets share the result while any of them uses it. */
export function openAsset<Json, T>(
  file: string,
  settings: PlanetSettings,
  until: AbortSignal,
  read: (json: Json, life: AbortSignal) => T | Promise<T>,
  locate?: (file: string) => string,
): Promise<T> {
  const url = assetUrl(file, settings, locate) ?? file;
  return shared.use(url, until, async (life) => {
    const address = { url, sendsCookies: false, isBesideScript: !settings.files.assets };
    const json = await fetchFile(address, life, () => {})
      .then(async (blob) => JSON.parse(await blob.text()) as Json)
      .catch((cause: unknown) => {
        throw missingAssetError(cause, url);
      });
    return read(json, life);
  }) as Promise<T>;
}
