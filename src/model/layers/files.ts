import type { LongText } from '../../core/long-text.ts';
import { addressOf, keyOfAddress } from '../../io/address.ts';
import { checkedEncoding, fetchContent } from '../../io/fetch-text.ts';
import { Shared } from '../../io/shared.ts';
import type { FileReference, PlanetSettings } from '../../spec/settings.ts';
import { MAX_MEGABYTES } from '../../data/limits.ts';
import { workerPool } from './workers.ts';

// Fetches data files. Planets share each file for as long as one of them uses it.

/** Starts workers while a file downloads, if its size and its first lines suggest that it will need them. */
function startWorkersFor(text: LongText, bytes: number): void {
  if (bytes < 3e5) return;
  const top = text.slice(0, 20_000);
  if (top.includes('"Topology"')) workerPool.start(Math.ceil(bytes / 1e5));
  else if (bytes > 1e6 && /"(Multi)?(Polygon|LineString)"/.test(top)) workerPool.start(Math.ceil(bytes / 2e5));
  else if (bytes > 2.1e6 && !top.startsWith('<')) workerPool.start(Math.ceil(bytes / 6e5));
}

const shared = new Shared<Promise<LongText | Uint8Array>>();

export interface TextOptions {
  readonly encoding?: string;
  /** True to fetch the file even if another planet has it, and to make the browser revalidate its cached copy. */
  readonly isFresh?: boolean;
  /** True to make the browser revalidate its cached copy. Another planet's revalidated download may still be shared. */
  readonly revalidates?: boolean;
}

/** Resolves to a text that may still be arriving, or to the bytes of an archive. */
export function openFile(
  file: FileReference,
  settings: PlanetSettings,
  until: AbortSignal,
  { encoding, isFresh = false, revalidates = false }: TextOptions = {},
): Promise<LongText | Uint8Array> {
  const address = addressOf(file, settings);
  const label = encoding ? checkedEncoding(encoding) : undefined;
  const key = `${label} ${revalidates} ${keyOfAddress(address)}`;
  if (isFresh) shared.forget(key);
  return shared.use(key, until, (life) =>
    fetchContent(address, life, {
      maxMegabytes: MAX_MEGABYTES,
      isFresh: isFresh || revalidates,
      encoding: label,
      onSize: startWorkersFor,
    }),
  );
}
