import { nextTask } from '../../core/tasks.ts';
import { addressOf, keyOfAddress } from '../../io/address.ts';
import { checkedEncoding, decode } from '../../io/decode.ts';
import { fetchFile } from '../../io/fetch-file.ts';
import { Shared } from '../../io/shared.ts';
import type { FileReference, PlanetSettings } from '../../spec/settings.ts';
import { MAX_MEGABYTES } from '../../data/limits.ts';

import { readOutlines, type OutlineFile, type Outlines } from '../../data/regions/outlines.ts';
import { openAsset } from './assets.ts';

/** Fetches data and outlines. Planets share each for as long as one of them has it. */

const shared = new Shared<Promise<string>>();

export const openOutlines = (scale: '110m' | '50m', settings: PlanetSettings, until: AbortSignal): Promise<Outlines> =>
  openAsset(`countries-${scale}.json`, settings, until, (file: OutlineFile) => readOutlines(file));

export interface TextOptions {
  readonly encoding?: string;
  /** It is fetched even if another planet has it, and the browser's cache has to ask the server. */
  readonly isFresh?: boolean;
  /** The browser's cache has to ask the server, but another planet's download of the same kind will do. */
  readonly revalidates?: boolean;
}

export async function openText(
  file: FileReference,
  settings: PlanetSettings,
  until: AbortSignal,
  { encoding, isFresh = false, revalidates = false }: TextOptions = {},
): Promise<string> {
  const address = addressOf(file, settings);
  const label = encoding ? checkedEncoding(encoding) : undefined;
  const key = `${label} ${revalidates} ${keyOfAddress(address)}`;
  if (isFresh) shared.forget(key);
  return shared.use(key, until, async (life) => {
    const blob = await fetchFile(address, life, () => {}, {
      maxMegabytes: MAX_MEGABYTES,
      keepsType: true,
      isFresh: isFresh || revalidates,
    });
    const text = await decode(blob, label);
    // Decoding a large file is work enough for one task.
    await nextTask();
    return text;
  });
}
