import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { LongText } from '../core/long-text.ts';
import { ProblemError } from '../core/problems.ts';
import { slicer, type Pause } from '../core/tasks.ts';
import { shorten } from '../core/text.ts';
import type { Address } from './address.ts';
import { download, type FetchOptions } from './fetch-file.ts';

/** Returns an encoding's standard name, or throws if it is unknown. */
export function checkedEncoding(name: string): string {
  try {
    return new TextDecoder(
      name
        .replace(/^(windows|win|cp|iso)[\s_-]?(?=\d)/i, (start) => (/^iso/i.test(start) ? 'iso-' : 'windows-'))
        .replace(/^utf[\s_]/i, 'utf-'),
    ).encoding;
  } catch {
    throw new ProblemError(
      'unknown-encoding',
      `encoding="${shorten(name)}" is no encoding. It takes a name such as utf-8, windows-1252 or gbk.`,
      { attribute: 'encoding', values: { encoding: name } },
    );
  }
}

interface TextOptions extends FetchOptions {
  /** It overrides the server's charset. A byte-order mark, as in Excel's UTF-16, overrides both. */
  readonly encoding?: string | undefined;
  /** Called as a text arrives, with its size so far or the size that the server has announced. */
  onSize?(text: LongText, bytes: number): void;
}

/** The decoder for a text that begins with these bytes. A byte-order mark overrides `label`. */
export const decoderFor = (start: Uint8Array, label = ''): TextDecoder =>
  new TextDecoder(getBOMEncoding(start) ?? normalizeEncoding(label) ?? 'utf-8');

/** The first bytes of a zip archive, of an empty one, and of Microsoft's compound files, such as an old workbook. */
const ARCHIVE_SIGNATURES = ['PK\x03\x04', 'PK\x05\x06', '\xd0\xcf\x11\xe0'];
const SIGNATURE_BYTES = 4;

async function joined(chunks: readonly Uint8Array[], pause: Pause): Promise<Uint8Array> {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, filled);
    filled += chunk.length;
    await pause();
  }
  return bytes;
}

/**
 * Downloads a data file. A text is given as soon as it begins, and grows as the file arrives. An archive is told by its
 * first bytes, whatever its name and its type, and is given as bytes once it is whole.
 */
export const fetchContent = (address: Address, life: AbortSignal, options: TextOptions) =>
  new Promise<LongText | Uint8Array>((resolve, reject) => {
    const pause = slicer();
    const text: LongText = new LongText(async (append) => {
      // These are all of an archive's chunks, and a text's first ones until there are enough to tell which it is.
      const held: Uint8Array[] = [];
      let isArchive = false;
      let decoder: TextDecoder | undefined;
      await download(address, life, options, async (chunk, { type, received, expected }) => {
        let bytes: Uint8Array = chunk;
        if (!decoder) {
          held.push(chunk);
          if (isArchive || received < SIGNATURE_BYTES) return;
          if (held.length > 1) bytes = await joined(held, pause);
          isArchive = ARCHIVE_SIGNATURES.includes(String.fromCharCode(...bytes.subarray(0, SIGNATURE_BYTES)));
          if (isArchive) return;
          held.length = 0;
          decoder = decoderFor(bytes, options.encoding ?? /charset="?([\w-]+)/i.exec(type)?.[1]);
          resolve(text);
        }
        append(decoder.decode(bytes, { stream: true }));
        options.onSize?.(text, Math.max(received, expected));
        await pause();
      });
      const rest = await joined(held, pause);
      if (isArchive) return resolve(rest);
      append((decoder ?? decoderFor(rest, options.encoding)).decode(rest));
      resolve(text);
    });
    text.whole.catch(reject);
  });
