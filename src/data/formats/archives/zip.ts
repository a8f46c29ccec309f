import { Uint8ArrayReader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { ProblemError } from '../../../core/problems.ts';
import type { Pause } from '../../../core/tasks.ts';
import { quoted } from '../../errors.ts';
import { checkCount, MAX_MEGABYTES, MAX_ZIPPED_FILES } from '../../limits.ts';
import { damaged, encrypted, type Member, type Members } from './contents.ts';

/** Lists a zip archive's files, and unpacks those that are asked for, within a limit. */

/** The browser inflates each piece of input in one task, and a piece can grow a thousandfold. */
const PACKED_PIECE_BYTES = 16_384;
const PIECE_BYTES = 65_536;
/** The compression methods that browsers can unpack: none, and Deflate. */
const METHODS = [0, 8];
/** The copies of each file's attributes that macOS adds. */
const MAC_METADATA = /(^|\/)(__MACOSX\/|\._)/;

class PieceReader extends Uint8ArrayReader {
  override createReadable(options: object = {}): ReadableStream {
    return super.createReadable({ ...options, chunkSize: PACKED_PIECE_BYTES });
  }
}

/**
 * The library checks a file's checksum, and stops as soon as the file unpacks to more than its declared size. So a limit
 * on declared sizes also limits the real output.
 */
async function unpack(entry: FileEntry, pause: Pause, visit: Parameters<Member['read']>[0]): Promise<void> {
  // An error from `visit` or `pause` must not be mistaken for damage.
  let ending: { cause?: unknown } | undefined;
  async function write(chunk: Uint8Array): Promise<void> {
    try {
      for (let from = 0; from < chunk.length && !ending; from += PIECE_BYTES, await pause())
        if (visit(chunk.subarray(from, from + PIECE_BYTES))) ending = {};
    } catch (cause) {
      ending = { cause };
    }
    if (ending) throw new Error('The reader has stopped.');
  }
  try {
    await entry.getData(new WritableStream({ write }));
  } catch {
    if (!ending)
      throw damaged(`${quoted(entry.filename)} in it does not unpack to the size and checksum that it declares`);
  }
  if (ending?.cause) throw ending.cause;
}

async function entriesOf(bytes: Uint8Array, pause: Pause): Promise<FileEntry[]> {
  const entries = new ZipReader(new PieceReader(bytes), {
    useWebWorkers: false,
    checkCrc32: true,
    // No file is written, so no path is unsafe.
    strictness: 'tolerant',
  }).getEntriesGenerator({ filenameValidation: 'tolerant' });
  const files = [];
  for (let count = 1; ; count++, await pause()) {
    const { done, value } = await entries.next().catch(({ message }: Error) => {
      throw /encrypt/i.test(message) ? encrypted() : damaged('its list of files cannot be read');
    });
    if (done) return files;
    checkCount(count, MAX_ZIPPED_FILES, 'files');
    if (!value.directory) files.push(value);
  }
}

export async function membersOf(bytes: Uint8Array, pause: Pause): Promise<Members> {
  const opened = new Set<FileEntry>();
  let unpackedBytes = 0;

  function admit(entry: FileEntry): void {
    if (entry.encrypted) throw encrypted();
    if (!METHODS.includes(entry.compressionMethod))
      throw new ProblemError(
        'unsupported-compression',
        'it is compressed by a method that browsers cannot unpack. Zip it again with Deflate, the usual one.',
      );
    if (!opened.has(entry)) unpackedBytes += entry.uncompressedSize;
    opened.add(entry);
    if (unpackedBytes > MAX_MEGABYTES * 2 ** 20)
      throw new ProblemError('too-large', `it unpacks to more than the limit of ${MAX_MEGABYTES} MB.`, {
        values: { limit: MAX_MEGABYTES, things: 'MB' },
      });
  }

  const memberOf = (entry: FileEntry): Member => ({
    path: entry.filename.replaceAll('\\', '/').replace(/^\.?\//, ''),
    size: entry.uncompressedSize,
    async read(visit) {
      admit(entry);
      await unpack(entry, pause, visit);
    },
    async bytes() {
      admit(entry);
      const whole = new Uint8Array(entry.uncompressedSize);
      let filled = 0;
      await unpack(entry, pause, (piece) => {
        whole.set(piece, filled);
        filled += piece.length;
      });
      return whole;
    },
  });

  const members = (await entriesOf(bytes, pause)).map(memberOf).filter(({ path }) => !MAC_METADATA.test(path));
  return new Map(members.map((member) => [member.path.toLowerCase(), member]));
}
