import { checkCount, MAX_CELLS, MAX_COLUMNS, MAX_ROWS } from '../../../limits.ts';
import { HEADER_SEARCH_ROWS } from '../../header.ts';
import { damaged } from '../contents.ts';
import { RichText, type Book, type Sheet } from './book.ts';
import { cellOfNumber } from './number-formats.ts';
import { plainText, visitXml, type Attributes, type Visitor } from './xml-part.ts';

/** Reads a sheet's cells. Each row stays at its own number, so that a message names the row that the author sees. */

type Cell = string | number;

export interface Grid {
  /** A row with no cells is `undefined`. */
  readonly rows: readonly (readonly Cell[] | undefined)[];
  /** The number of formulas that were saved without their results, as programs other than spreadsheets do. */
  readonly uncalculated: number;
}

/** The index of the column in a reference such as `AB12`. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) > 64; at++) column = 26 * column + (reference.charCodeAt(at) & 31);
  return column - 1;
}

class GridReader implements Visitor, Grid {
  readonly rows: (Cell[] | undefined)[] = [];
  uncalculated = 0;
  readonly #book: Book;
  readonly #inlineText = new RichText();
  #row = -1;
  #column = -1;
  #width = 0;
  #cellCount = 0;
  /** The attributes of the cell that is open. */
  #cell: Attributes | undefined;
  #stored = '';
  #hasFormula = false;

  constructor(book: Book) {
    this.#book = book;
  }

  open(tag: string, attributes: () => Attributes): void {
    if (tag === 'c') {
      const { r: reference } = (this.#cell = attributes());
      this.#column = reference ? columnOf(reference) : this.#column + 1;
      this.#stored = '';
      this.#hasFormula = false;
    } else if (tag === 'row') {
      this.#row = (Number(attributes().r) || this.#row + 2) - 1;
      this.#column = -1;
    } else if (tag === 'f') this.#hasFormula = true;
    else if (tag === 'mergeCell') this.#fillDown(attributes().ref ?? '');
    else this.#inlineText.open(tag);
  }

  close(tag: string, text: string): void {
    if (!this.#cell) return;
    if (tag === 'v') this.#stored = text;
    else if (tag !== 'c') this.#inlineText.close(tag, text);
    else {
      const value = this.#valueOf(this.#cell);
      if (value !== '') this.#set(this.#row, this.#column, value);
      else if (this.#hasFormula && this.#cell.t !== 'str') this.uncalculated++;
      this.#cell = undefined;
    }
  }

  /** Makes the rows that may hold the headings as wide as the sheet, so that every column gets a heading. */
  padTop(): void {
    for (const row of this.rows.slice(0, HEADER_SEARCH_ROWS)) while (row && row.length < this.#width) row.push('');
  }

  #valueOf({ t: type, s: style }: Attributes): Cell {
    const { texts, kinds, isFrom1904 } = this.#book;
    const stored = this.#stored;
    if (type === 'inlineStr') return this.#inlineText.take() || plainText(stored);
    if (!stored) return '';
    if (!type || type === 'n') return cellOfNumber(stored, kinds[Number(style ?? 0)] ?? 'number', isFrom1904);
    if (type === 'b') return /^(1|true)$/.test(stored) ? 'TRUE' : 'FALSE';
    if (type !== 's') return plainText(stored);
    const shared = texts[Number(stored)];
    if (shared === undefined) throw damaged('the text of a cell is missing');
    return shared;
  }

  #set(row: number, column: number, value: Cell): void {
    checkCount(row, MAX_ROWS, 'rows');
    checkCount(column + 1, MAX_COLUMNS, 'columns');
    while (this.rows.length < row) this.rows.push(undefined);
    const cells = (this.rows[row] ??= []);
    checkCount((this.#cellCount += Math.max(column + 1 - cells.length, 1)), MAX_CELLS, 'cells');
    while (cells.length < column) cells.push('');
    cells[column] = value;
    this.#width = Math.max(this.#width, column + 1);
  }

  /** A text that is merged down a column, such as a country beside its years, belongs to each of those rows. */
  #fillDown(range: string): void {
    const [, letters, first, last] = /^([A-Z]+)(\d+):\1(\d+)$/.exec(range) ?? [];
    const column = columnOf(letters ?? '');
    const text = this.rows[Number(first) - 1]?.[column];
    if (typeof text !== 'string') return;
    for (let row = Number(first); row < Number(last) && this.rows[row]; row++) this.#set(row, column, text);
  }
}

/** With `mostRows`, it stops unpacking the sheet once it has that many. */
export async function gridOf({ member }: Sheet, book: Book, mostRows?: number): Promise<Grid> {
  const reader = new GridReader(book);
  await visitXml(member, reader, mostRows ? () => reader.rows.length > mostRows : undefined);
  reader.padTop();
  return reader;
}
