import { Compression, FetchSource, PMTiles, TileType } from 'pmtiles';
import { messageOf } from '../../core/problems.ts';
import { keyOfAddress, type Address } from '../address.ts';
import { whyUnreachable } from '../fetch-file.ts';
import { Shared } from '../shared.ts';
import { SILENCE_SECONDS, silenceError, within } from '../watchdog.ts';
import { TileRefusal, VECTOR_TILES, type TileSource } from './source.ts';

export interface Archive extends TileSource {
  /** What its makers ask to have shown, as HTML. */
  attribution(): Promise<string>;
}

/** The library's own would bring an inflater for browsers that have none. */
async function decompress(data: ArrayBuffer, compression: Compression): Promise<ArrayBuffer> {
  if (compression === Compression.None || compression === Compression.Unknown) return data;
  if (compression !== Compression.Gzip) throw new Error('it is compressed with Brotli or Zstandard. Use gzip.');
  return new Response(new Blob([data]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/** The library says what went wrong only in its messages. */
function explained(cause: unknown, url: string): Error {
  const message = messageOf(cause);
  const status = Number(/response code: (\d+)/.exec(message)?.[1]);
  if (status) return new TileRefusal(status);
  if (/byte serving/i.test(message)) return new Error('the server does not answer requests for a range of bytes.');
  if (/magic number|spec version/i.test(message) || cause instanceof RangeError)
    return new Error('it is no PMTiles file of version 3.');
  return new Error(cause instanceof TypeError ? whyUnreachable(new URL(url)) : message);
}

async function open({ url, sendsCookies }: Address): Promise<Archive> {
  const file = new PMTiles(
    new FetchSource(url, undefined, sendsCookies ? 'include' : undefined),
    undefined,
    decompress,
  );
  const fail = (cause: unknown) => Promise.reject(explained(cause, url));
  const { minZoom, maxZoom, tileType } = await within(SILENCE_SECONDS, file.getHeader(), silenceError).catch(fail);
  if (tileType === TileType.Mvt || tileType === TileType.Mlt) throw new Error(VECTOR_TILES);
  return {
    levels: [minZoom, maxZoom],
    async read({ z, x, y }, until) {
      const tile = await file.getZxy(z, x, y, until).catch(fail);
      return tile && new Blob([tile.data]);
    },
    async attribution() {
      const { attribution } = (await file.getMetadata()) as { attribution?: unknown };
      return typeof attribution === 'string' ? attribution : '';
    },
  };
}

const archives = new Shared<Promise<Archive>>();

/** A PMTiles file. Its header and directories are read once, for all planets and their credits. */
export function openArchive(address: Address, until: AbortSignal): Promise<Archive> {
  const key = keyOfAddress(address);
  const archive = archives.use(key, until, () => open(address));
  archive.catch(() => archives.forget(key));
  return archive;
}
