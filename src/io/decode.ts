import { ProblemError } from '../core/problems.ts';
import { shorten } from '../core/text.ts';

/**
 * Decodes a file as text, by default in the server's charset. Uses `FileReader` because, unlike `Blob.text()`, it
 * supports other encodings and respects byte-order marks, as in Excel's UTF-16.
 */
export const decode = (blob: Blob, encoding: string | undefined): Promise<string> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ''));
    reader.readAsText(blob, encoding ?? /charset="?([\w-]+)/.exec(blob.type)?.[1]);
  });

/** Returns an encoding's standard name, or throws if it is unknown. `FileReader` would silently fall back to UTF-8. */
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
