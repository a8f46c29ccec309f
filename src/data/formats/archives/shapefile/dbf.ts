import { problem, type Problem } from '../../../../core/problems.ts';
import type { Pause } from '../../../../core/tasks.ts';
import { NOT_DECODED } from '../../../errors.ts';
import { checkCount, MAX_KEYS, MAX_ROWS } from '../../../limits.ts';
import { headingsOf } from '../../headings-row.ts';
import { damaged } from '../contents.ts';
import { encodingOfTable } from './encoding.ts';

/**
 * Reads a shapefile's columns from its `.dbf` file, a table of fixed-width text. The library's own reader would keep
 * deleted rows, shift dates by the visitor's time zone, and turn an empty yes-or-no cell into "no".
 */

const DESCRIPTOR_BYTES = 32;
const END_OF_DESCRIPTORS = 0x0d;
const DELETED = 0x2a;
const SLICE_BYTES = 65_536;

function numberOf(text: string): number | null {
  const number = Number(text.replace(',', '.'));
  return Number.isFinite(number) ? number : null;
}

/** How a cell that is not empty is read, by the letter for its column's type. Any other type is text. */
const CELL_READERS: Readonly<Record<string, (text: string) => unknown>> = {
  N: numberOf,
  F: numberOf,
  D: (text) => (Number(text) > 0 ? text.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3') : null),
  L: (text) => (text === '?' ? null : /[ty]/i.test(text)),
};

const trimmed = (text: string): string => (text.includes('\0') ? text.slice(0, text.indexOf('\0')) : text).trim();

function columnsOf(header: Uint8Array) {
  const columns = [];
  // The first byte of a row says whether it is deleted.
  let end = 1;
  for (let at = DESCRIPTOR_BYTES; at + DESCRIPTOR_BYTES <= header.length; at += DESCRIPTOR_BYTES) {
    if (header[at] === END_OF_DESCRIPTORS) break;
    const padded = header.subarray(at, at + 11);
    const name = padded.subarray(0, padded.includes(0) ? padded.indexOf(0) : undefined);
    const read = CELL_READERS[String.fromCharCode(header[at + 11] as number)];
    columns.push({ name, read, start: end, end: (end += header[at + 16] as number) });
  }
  checkCount(columns.length, MAX_KEYS, 'columns');
  return columns;
}

/** Returns each row's cells by their headings, or `undefined` for a deleted row. */
export async function readFields(
  bytes: Uint8Array,
  given: { encoding: string | undefined; codePage: string },
  notes: Problem[],
  pause: Pause,
): Promise<(Record<string, unknown> | undefined)[]> {
  if (bytes.length < DESCRIPTOR_BYTES) throw damaged('its .dbf file ends early');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [count, headerBytes, rowBytes] = [view.getUint32(4, true), view.getUint16(8, true), view.getUint16(10, true)];
  const body = bytes.subarray(headerBytes, headerBytes + count * rowBytes);
  if (body.length < count * rowBytes) throw damaged('its .dbf file ends early');
  checkCount(count, MAX_ROWS, 'features');

  const layout = columnsOf(bytes.subarray(0, headerBytes));
  if ((layout.at(-1)?.end ?? 0) > rowBytes) throw damaged('the columns of its .dbf file do not fit its rows');

  const names = layout.map(({ name }) => name);
  const known = given.encoding ?? (await encodingOfTable(given.codePage, view.getUint8(29), [...names, body], pause));
  if (!known) {
    const message =
      'It has no .cpg file that names its encoding, so its letters are read as windows-1252. If they come out wrong, add that file or set encoding.';
    notes.push(problem('not-decoded', message, { attribute: 'encoding' }));
  }
  const decoder = new TextDecoder(known ?? 'windows-1252');
  // Names are cut to ten letters, which can make two of them the same.
  const { headings } = headingsOf(names.map((name) => decoder.decode(name)));
  const columns = layout.map((column, index) => ({ ...column, name: headings[index] as string }));

  const rows = [];
  let isDecoded = true;
  const rowsPerSlice = Math.ceil(SLICE_BYTES / Math.max(rowBytes, 64));
  for (let index = 0; index < count; index++) {
    const row = body.subarray(index * rowBytes, (index + 1) * rowBytes);
    const line = decoder.decode(row);
    isDecoded &&= !line.includes('\ufffd');
    const fields: Record<string, unknown> = {};
    for (const { name, read, start, end } of columns) {
      // Where each letter is one byte, the decoded row can be cut, which is much quicker than decoding each cell.
      const text = trimmed(
        line.length === rowBytes ? line.slice(start, end) : decoder.decode(row.subarray(start, end)),
      );
      fields[name] = !text ? null : read ? read(text) : text;
    }
    rows.push(row[0] === DELETED ? undefined : fields);
    if (index % rowsPerSlice === 0) await pause();
  }
  if (!isDecoded) notes.push(NOT_DECODED);
  return rows;
}
