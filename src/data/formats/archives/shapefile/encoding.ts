import type { Pause } from '../../../../core/tasks.ts';
import { checkedEncoding } from '../../../../io/fetch-text.ts';

/** Works out the encoding of a shapefile's columns. */

const SLICE_BYTES = 65_536;
/** Matches a byte that is not UTF-8. A long cell may have been cut within a letter, so one right after whole letters does not count. */
const STRAY_BYTE = /(?<![\x80-\ufffc])\ufffd/;

/** The code pages whose encodings are not named `windows-` and their number. */
const CODE_PAGES: Readonly<Record<string, string>> = {
  866: 'ibm866',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  20866: 'koi8-r',
  54936: 'gb18030',
  65001: 'utf-8',
};

/** The code page for each "language driver", a byte in the header that older programs write in place of a `.cpg`. */
const DRIVERS: Readonly<Record<number, number>> = {
  0x03: 1252,
  0x13: 932,
  0x26: 866,
  0x4d: 936,
  0x4e: 949,
  0x4f: 950,
  0x50: 874,
  0x57: 1252,
  0x58: 1252,
  0x59: 1252,
  0x65: 866,
  0x78: 950,
  0x79: 949,
  0x7a: 936,
  0x7b: 932,
  0x7c: 874,
  0x7d: 1255,
  0x7e: 1256,
  0xc8: 1250,
  0xc9: 1251,
  0xca: 1254,
  0xcb: 1253,
  0xcc: 1257,
};

/** The encoding for a `.cpg` file's text, such as `UTF-8`, `ANSI 1252` or `88591`, if browsers know it. */
function encodingOf(codePage: string): string | undefined {
  const name = codePage.trim().replace(/^(ansi|oem|cp)[ _-]?(?=\d)/i, '');
  try {
    return checkedEncoding(CODE_PAGES[name] ?? name.replace(/^8859-?/, 'iso-8859-').replace(/^\d+$/, 'windows-$&'));
  } catch {
    return undefined;
  }
}

async function isUtf8(bytes: Uint8Array, pause: Pause): Promise<boolean> {
  const decoder = new TextDecoder();
  for (let from = 0; from < bytes.length; from += SLICE_BYTES, await pause()) {
    if (STRAY_BYTE.test(decoder.decode(bytes.subarray(from, from + SLICE_BYTES), { stream: true }))) return false;
  }
  return true;
}

/**
 * The `.cpg` file decides. Without one, valid UTF-8 is taken for UTF-8, because many programs write the same language
 * driver whatever their text is. `texts` are the headings and the rows, and `undefined` means that nothing tells.
 */
export async function encodingOfTable(codePage: string, driver: number, texts: readonly Uint8Array[], pause: Pause) {
  const declared = encodingOf(codePage);
  if (declared) return declared;
  for (const text of texts) if (!(await isUtf8(text, pause))) return encodingOf(String(DRIVERS[driver] ?? ''));
  return 'utf-8';
}
