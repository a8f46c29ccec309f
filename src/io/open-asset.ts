import type { PlanetSettings } from '../spec/settings.ts';
import { assetUrl, missingAssetError } from './address.ts';
import { fetchFile } from './fetch-file.ts';
import { Shared } from './shared.ts';

const downloads = new Shared<Promise<Blob>>();
const shared = new Shared<Promise<unknown>>();

const download = (url: string, { files }: PlanetSettings, until: AbortSignal): Promise<Blob> =>
  downloads.use(url, until, (life) =>
    fetchFile({ url, sendsCookies: false, isBesideScript: !files.assets }, life, () => {}),
  );

/** Starts a download that `openAsset()` joins later, once the code that reads the file has arrived. */
export const prefetchAsset = (
  file: string,
  settings: PlanetSettings,
  until: AbortSignal,
  locate?: (file: string) => string,
): Promise<Blob> => download(assetUrl(file, settings, locate) ?? file, settings, until);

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
    const json = await download(url, settings, life)
      .then(async (blob) => JSON.parse(await blob.text()) as Json)
      .catch((cause: unknown) => {
        throw missingAssetError(cause, url);
      });
    return read(json, life);
  }) as Promise<T>;
}
