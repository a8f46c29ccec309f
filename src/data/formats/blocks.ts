import { dsvFormat } from 'd3-dsv';
import { Table, type BlockFormat, type Row, type TableFacts, type TableSource } from '../table.ts';
import { rowMakerOf } from './object-rows.ts';

/** Parses the blocks of text that a large table is kept as. */

/** Splits the first cell of a Eurostat file, which packs several columns into one: `unit,geo\time`. */
export const unpacked = ([first = '', ...rest]: string[]): string[] => [
  ...first.replace(/\\.*/, '').split(','),
  ...rest,
];

/** Copies a string. A slice of a longer string is a view into it, which is a quarter slower to parse. */
export const copyOf = (text: string): string => [text[0], text.slice(1)].join('');

/** Parses JSON values that are separated by commas or, with `isLines`, by line breaks. */
export const parseItems = (text: string, isLines: boolean): unknown[] =>
  JSON.parse(`[${isLines ? text.trim().replace(/\}\s*\n\s*\{/g, '},{') : text}]`);

export function parserOf(format: BlockFormat): (text: string) => Row[] {
  if ('paths' in format) {
    const toRow = rowMakerOf(format.paths, format.features);
    return (text) => parseItems(text, format.isLines).map((item) => toRow(item));
  }
  const { parseRows } = dsvFormat(format.delimiter);
  return (text) => (format.isPacked ? parseRows(text, unpacked) : parseRows(text));
}

/** `previews` are the texts of the same blocks without their coordinates: see `Table`. */
export function tableOfBlocks(facts: TableFacts, source: TableSource, previews?: readonly string[]): Table {
  const parse = parserOf(source.format);
  const blocksOf = (texts: readonly string[]) => texts.map((text) => () => parse(copyOf(text)));
  return new Table(facts, blocksOf(source.texts), source, previews && blocksOf(previews));
}
