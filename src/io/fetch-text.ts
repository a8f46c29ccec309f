import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { LongText } from '../core/long-text.ts';
import { ProblemError } from '../core/problems.ts';
import { slicer } from '../core/tasks.ts';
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
  /** Called as the file arrives, with its size so far or the size that the server has announced. */
  onSize?(bytes: number): void;
}

/** Starts a download, and returns a text that grows as the file arrives. */
export const fetchText = (address: Address, life: AbortSignal, options: TextOptions): LongText =>
  new LongText(async (append) => {
    const pause = slicer();
    let decoder: TextDecoder | undefined;
    await download(address, life, options, (chunk, { type, received, expected }) => {
      const label = () => options.encoding ?? /charset="?([\w-]+)/i.exec(type)?.[1] ?? '';
      decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? normalizeEncoding(label()) ?? 'utf-8');
      append(decoder.decode(chunk, { stream: true }));
      options.onSize?.(Math.max(received, expected));
      return pause();
    });
    append(decoder?.decode() ?? '');
  });
