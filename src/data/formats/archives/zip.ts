import { configure, Uint8ArrayReader, ZipReader, type FileEntry } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { ProblemError } from '../../../core/problems.ts';
import type { Pause } from '../../../core/tasks.ts';
import { quoted } from '../../errors.ts';
import { checkCount, MAX_MEGABYTES, MAX_ZIPPED_FILES } from '../../limits.ts';
import { damaged, encrypted, type Member, type Members } from './contents.ts';

/** Lists a zip archive's files, and unpacks those that are asked for, within a limit. */

/** The browser inflates each piece of input in one task, and a piece can grow a thousandfold. */
const PIECE_BYTES = 16_384;
/** The compression methods that browsers can unpack: none, and Deflate. */
const METHODS = [0, 8];
/** The copies of each file's attributes that macOS adds. */
const MAC_METADATA = /(^|\/)(__MACOSX\/|\._)/;

/** The library checks a file's checksum, and stops as soon as the file unpacks to more than its declared size. */
async function unpack(entry: FileEntry, pause: Pause, visit: Parameters<Member['read']>[0]): Promise<void> {
  // An error from `visit` or `pause` must not be mistaken for damage.
  let ending: { cause?: unknown } | undefined;
  async function write(chunk: Uint8Array): Promise<void> {
    try {
      if (visit(chunk)) ending = {};
      await pause();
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
  configure({ chunkSize: PIECE_BYTES });
  const entries = new ZipReader(new Uint8ArrayReader(bytes), {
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
  const counted = new Map<FileEntry, number>();
  let unpackedBytes = 0;

  /** Holds the archive to its limit, given that this much of a file is unpacked. A file that is read twice counts once. */
  function count(entry: FileEntry, size: number): void {
    const before = counted.get(entry) ?? 0;
    if (size <= before) return;
    counted.set(entry, size);
    if ((unpackedBytes += size - before) > MAX_MEGABYTES * 2 ** 20)
      throw new ProblemError('too-large', `it unpacks to more than the limit of ${MAX_MEGABYTES} MB.`, {
        values: { limit: MAX_MEGABYTES, things: 'MB' },
      });
  }

  function admit(entry: FileEntry, isWhole: boolean): void {
    if (entry.encrypted) throw encrypted();
    if (!METHODS.includes(entry.compressionMethod))
      throw new ProblemError(
        'unsupported-compression',
        'it is compressed by a method that browsers cannot unpack. Zip it again with Deflate, the usual one.',
      );
    if (isWhole) count(entry, entry.uncompressedSize);
  }

  const memberOf = (entry: FileEntry): Member => ({
    path: entry.filename.replaceAll('\\', '/').replace(/^\.?\//, ''),
    size: entry.uncompressedSize,
    async read(visit, { mayStop = false } = {}) {
      admit(entry, !mayStop);
      let size = 0;
      await unpack(entry, pause, (piece) => {
        count(entry, (size += piece.length));
        return visit(piece);
      });
    },
    async bytes() {
      admit(entry, true);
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
