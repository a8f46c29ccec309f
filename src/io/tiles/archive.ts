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
  /** The attribution in the archive's metadata, as HTML. */
  attribution(): Promise<string>;
}

/** A PMTiles file has its header and root directory within this many bytes of its start. */
const HEAD_BYTES = 16_384;
const SIGNATURE = 'PMTiles\x03';

/**
 * The URLs of archives that were replaced on the server. The browser's cache may still hold ranges of the old versions.
 */
const everReplaced = new Set<string>();

/** Decompresses with the browser's `DecompressionStream`. The pmtiles default would add a polyfill to the bundle. */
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
 * A pmtiles `Source` that reads byte ranges of one version of a file, and detects when the file is replaced, which
 * makes its directory offsets invalid. The library's own source needs a strong ETag for that, which many servers do not
 * expose.
 */
class FileVersion implements Source {
  readonly replaced = new AbortController();
  readonly #address: Address;
  readonly #options: RequestInit;
  readonly #head: Range;
  /** False once the server's version headers have changed although the file did not. */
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
    // A new file may have an identical header, so changed HTTP headers count too: but only once, or this could loop
    // forever.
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
  /** If the library cannot parse some bytes, check whether the file was replaced before reporting it as damaged. */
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

/** Opens a PMTiles file. Its header and directories are read once, and shared by all planets. */
export function openArchive(address: Address, until: AbortSignal): Promise<Archive> {
  const key = keyOfAddress(address);
  return archives.use(key, until, (life) => {
    const archive = open(address, life);
    const forget = () => life.aborted || archives.forget(key);
    archive.then(({ replaced }) => onAbort(replaced, forget), forget);
    return archive;
  });
}
