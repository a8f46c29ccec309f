import { ProblemError } from '../core/problems.ts';
import { shorten } from '../core/text.ts';

/** Unlike `Blob.text()`, a FileReader heeds the byte-order mark of Excel's UTF-16, and knows other encodings. With none it takes the server's. */
export const decode = (blob: Blob, encoding: string | undefined): Promise<string> =>
  new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ''));
    reader.readAsText(blob, encoding ?? /charset="?([\w-]+)/.exec(blob.type)?.[1]);
  });

/** A FileReader would take a name that it does not know for UTF-8, in silence. */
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
