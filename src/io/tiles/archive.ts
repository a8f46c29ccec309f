import { imageDimensionsFromData } from 'image-dimensions';
import { Compression, PMTiles, TileType, type Source } from 'pmtiles';
import { onAbort } from '../../core/abort.ts';
import { ProblemError } from '../../core/problems.ts';
import { keyOfAddress, type Address } from '../address.ts';
import { Shared } from '../shared.ts';
import { SILENCE_SECONDS, silenceError, within } from '../watchdog.ts';
import { fetchRange, type Range } from './ranges.ts';
import { vectorTilesError, type TileSource } from './source.ts';

export interface Archive extends TileSource {
  readonly replaced: AbortSignal;
  /** What its makers ask to have shown, as HTML. */
  attribution(): Promise<string>;
}

/** The format keeps its header and its root directory within this many bytes from the start. */
const HEAD_BYTES = 16_384;
const SIGNATURE = 'PMTiles\x03';

/** The addresses of files that have been replaced. The browser's cache may still hold ranges of their old versions. */
const everReplaced = new Set<string>();

/** The library's own would bring an inflater for browsers that have none. */
async function decompress(data: ArrayBuffer, compression: Compression): Promise<ArrayBuffer> {
  if (compression === Compression.None || compression === Compression.Unknown) return data;
  if (compression !== Compression.Gzip)
    throw new ProblemError('unsupported-compression', 'it is compressed with Brotli or Zstandard. Use gzip.');
  return new Response(new Blob([data]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

const damagedError = () => new ProblemError('damaged-file', 'parts of the PMTiles file are missing or damaged.');

function haveSameBytes(a: ArrayBuffer, b: ArrayBuffer): boolean {
  const other = new Uint8Array(b);
  return a.byteLength === b.byteLength && new Uint8Array(a).every((byte, index) => byte === other[index]);
}

/**
 * One version of a file, which the library reads ranges of. The offsets in its directories are wrong for any other
 * version. The library's own source notices a new one only by a strong ETag, which many servers do not show.
 */
class FileVersion implements Source {
  readonly replaced = new AbortController();
  readonly #address: Address;
  readonly #options: RequestInit;
  readonly #head: Range;
  /** False for a server whose headers change while the file does not. */
  #trustsHeaders = true;
  #checking: Promise<Range> | undefined;

  constructor(address: Address, options: RequestInit, head: Range) {
    this.#address = address;
    this.#options = options;
    this.#head = head;
  }

  getKey(): string {
    return this.#address.url;
  }

  async getBytes(offset: number, length: number, signal?: AbortSignal): Promise<{ data: ArrayBuffer }> {
    if (offset === 0) return this.#head;
    const range = await fetchRange(this.#address, offset, length, { ...this.#options, ...(signal && { signal }) });
    if (this.#trustsHeaders && range.version !== this.#head.version) await this.check(true);
    return range;
  }

  /** Fetches the start of the file again, and throws if the file has been replaced. */
  async check(hasOtherHeaders = false): Promise<void> {
    const { url } = this.#address;
    this.#checking ??= fetchRange(this.#address, 0, HEAD_BYTES, { ...this.#options, cache: 'reload' }).finally(
      () => (this.#checking = undefined),
    );
    const { data } = await this.#checking;
    // New tiles may have the sizes of the old ones. But headers alone are believed only once, or it might never end.
    if (!haveSameBytes(data, this.#head.data) || (hasOtherHeaders && !everReplaced.has(url))) {
      everReplaced.add(url);
      this.replaced.abort(damagedError());
    } else if (hasOtherHeaders) this.#trustsHeaders = false;
    this.replaced.signal.throwIfAborted();
  }
}

async function open(address: Address, life: AbortSignal): Promise<Archive> {
  const options = { signal: life, cache: everReplaced.has(address.url) ? 'reload' : 'default' } as const;
  const head = await within(SILENCE_SECONDS, fetchRange(address, 0, HEAD_BYTES, options), silenceError);
  if (new TextDecoder().decode(head.data.slice(0, SIGNATURE.length)) !== SIGNATURE)
    throw new ProblemError('not-pmtiles', 'it is no PMTiles file of version 3.');
  const version = new FileVersion(address, options, head);
  const file = new PMTiles(version, undefined, decompress);
  /** Bytes that the library cannot read may be those of another version. */
  async function fail(cause: unknown): Promise<never> {
    if (cause instanceof ProblemError || (cause instanceof DOMException && cause.name === 'AbortError')) throw cause;
    await version.check();
    throw damagedError();
  }
  const { minZoom, maxZoom, tileType } = await file.getHeader().catch(fail);
  if (tileType === TileType.Mvt || tileType === TileType.Mlt) throw vectorTilesError();
  return {
    levels: [minZoom, maxZoom],
    replaced: version.replaced.signal,
    async read({ z, x, y }, until) {
      const tile = await file.getZxy(z, x, y, until).catch(fail);
      if (tile && !imageDimensionsFromData(new Uint8Array(tile.data))) await version.check();
      return tile && new Blob([tile.data]);
    },
    async attribution() {
      const { attribution } = (await file.getMetadata().catch(fail)) as { attribution?: unknown };
      return typeof attribution === 'string' ? attribution : '';
    },
  };
}

const archives = new Shared<Promise<Archive>>();

/** A PMTiles file. Its header and directories are read once, for all planets and their credits. */
export function openArchive(address: Address, until: AbortSignal): Promise<Archive> {
  const key = keyOfAddress(address);
  return archives.use(key, until, (life) => {
    const archive = open(address, life);
    const forget = () => life.aborted || archives.forget(key);
    archive.then(({ replaced }) => onAbort(replaced, forget), forget);
    return archive;
  });
}
