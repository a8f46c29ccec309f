import { nextTask } from '../../core/tasks.ts';
import { addressOf, keyOfAddress } from '../../io/address.ts';
import { checkedEncoding, decode } from '../../io/decode.ts';
import { fetchFile } from '../../io/fetch-file.ts';
import { Shared } from '../../io/shared.ts';
import type { FileReference, PlanetSettings } from '../../spec/settings.ts';
import { MAX_MEGABYTES } from '../../data/limits.ts';

import { readOutlines, type OutlineFile, type Outlines } from '../../data/regions/outlines.ts';
import { openAsset } from '../../io/open-asset.ts';

// Fetches data files and outlines. Planets share each file for as long as one of them uses it.

const shared = new Shared<Promise<string>>();

export const openOutlines = (scale: '110m' | '50m', settings: PlanetSettings, until: AbortSignal): Promise<Outlines> =>
  openAsset(`countries-${scale}.json`, settings, until, (file: OutlineFile) => readOutlines(file));

export interface TextOptions {
  readonly encoding?: string;
  /** True to fetch the file even if another planet has it, and to make the browser revalidate its cached copy. */
  readonly isFresh?: boolean;
  /** True to make the browser revalidate its cached copy. Another planet's revalidated download may still be shared. */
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
    // Decoding a large file fills a task, so parsing starts in the next one.
    await nextTask();
    return text;
  });
}
