import { dsvFormat } from 'd3-dsv';
import { byFrequency } from '../../core/collections.ts';
import { textOf } from '../../core/text.ts';
import { placeHeadingsIn } from '../columns/headings.ts';
import { checkCount, MAX_COLUMNS, MAX_ROWS } from '../limits.ts';
import { Table, type Block } from '../table.ts';
import { HEADER_SEARCH_ROWS, headerRowOf } from './header.ts';
import { headingsAt, headingsOf } from './headings-row.ts';

/** In order of preference for a tie: the later delimiters are more likely to appear inside a cell. */
const DELIMITERS = ['\t', ';', '|', ','];
const TOP_CHARACTERS = 40_000;
const BLOCK_CHARACTERS = 16_384;

/**
 * Returns a function that finds the first line end after `from`, ignoring line breaks in quoted cells. `start` must be
 * the start of a line.
 */
function lineEndFinder(text: string, delimiter: string): (start: number, from: number) => number {
  const lineEnd = /\r\n?|\n/g;
  let quote = -1;
  const nextQuote = (from: number) => (quote = (text.indexOf('"', from) + 1 || Infinity) - 1);
  return (start, from) => {
    if (quote < start) nextQuote(start);
    for (;;) {
      lineEnd.lastIndex = from;
      const end = lineEnd.test(text) ? lineEnd.lastIndex : text.length;
      let closed = 0;
      while (quote < end) {
        const opens = quote === 0 || `${delimiter}\r\n`.includes(text[quote - 1] as string);
        nextQuote(quote + 1);
        if (!opens) continue;
        while (text[quote + 1] === '"') nextQuote(quote + 2);
        closed = quote;
        nextQuote(quote + 1);
      }
      if (closed < end) return end;
      if (closed === Infinity) return text.length;
      from = closed;
    }
  };
}

/** The most common number of cells per row (`width`), and how many rows have that many (`lines`). */
function commonWidth(rows: readonly string[][]): { lines: number; width: number } {
  const [width = 1, lines = 0] = byFrequency(rows.map(({ length }) => length).filter((length) => length > 1))[0] ?? [];
  return { lines, width };
}

function detectDelimiter(top: string): { delimiter: string; rows: string[][] } {
  const tries = DELIMITERS.map((delimiter) => {
    const rows = dsvFormat(delimiter).parseRows(top).slice(0, HEADER_SEARCH_ROWS);
    // Decimal commas can split every line but the header evenly, so give extra weight to a delimiter that yields known
    // headings.
    const named = Math.max(0, ...rows.map((cells) => (cells.length > 1 ? placeHeadingsIn(cells) : 0)));
    return { delimiter, rows, score: commonWidth(rows).lines + 2 * named };
  });
  const best = tries.reduce((most, each) => (each.score > most.score ? each : most));
  const [lone] = tries as [typeof best];
  const isOneColumn = commonWidth(best.rows).lines < best.rows.filter((cells) => cells.some(textOf)).length / 3;
  return isOneColumn && !best.rows.some((cells) => cells.length > 1 && placeHeadingsIn(cells)) ? lone : best;
}

function checkLineCount(text: string): void {
  if (text.length < 2 * MAX_ROWS) return;
  const mark = text.includes('\n') ? '\n' : '\r';
  let lines = 0;
  // Counting lines is much faster than parsing them. Skip even that if the first lines suggest that the file is well
  // under the limit.
  const sampled = text.slice(0, 1e5).split(mark).length;
  if ((sampled * text.length) / 1e5 < MAX_ROWS / 2) return;
  for (let at = 0; (at = text.indexOf(mark, at) + 1);) checkCount(++lines - HEADER_SEARCH_ROWS, MAX_ROWS, 'rows');
}

/** Copies part of a string. `slice()` alone returns a view into the original, which is a quarter slower to parse. */
const copySlice = (text: string, from: number, to: number): string => [text[from], text.slice(from + 1, to)].join('');

/** Matches the first heading of a Eurostat file, which packs several columns into one: `unit,geo\time`. */
const PACKED_HEADING = /^[\w,]+\\\w+$/;
const unpacked = ([first = '', ...rest]: string[]): string[] => [...first.replace(/\\.*/, '').split(','), ...rest];

/**
 * Reads CSV or TSV text, detecting the delimiter and the header row. `given` supplies headings for a file that has
 * none.
 */
export function tableOfCsv(text: string, given?: readonly string[]): Table {
  checkLineCount(text);
  const { delimiter, rows: top } = detectDelimiter(
    text
      .slice(0, TOP_CHARACTERS)
      .split('\n', 2 * HEADER_SEARCH_ROWS)
      .join('\n'),
  );
  const { parseRows } = dsvFormat(delimiter);
  const lineEndAfter = lineEndFinder(text, delimiter);
  const header = given ? -1 : headerRowOf(top);
  // Parse again down to the first line after a possible second header row, because the last rows of `top` may be
  // truncated.
  const starts = [0];
  for (let line = 0; line <= header + 2; line++)
    starts.push(lineEndAfter(starts[line] as number, starts[line] as number));
  const lines = starts.slice(1).map((end, line) => parseRows(text.slice(starts[line], end))[0] ?? []);
  const cells = given
    ? Array.from({ length: Math.max(given.length, commonWidth(top).width) }, (_, index) => given[index] ?? '')
    : (lines[header] ?? []);
  checkCount(cells.length, MAX_COLUMNS, 'columns');
  const isPacked = delimiter === '\t' && PACKED_HEADING.test(cells[0] ?? '');
  const { last, ...headings } =
    given || isPacked ? { ...headingsOf(isPacked ? unpacked(cells) : cells), last: header } : headingsAt(lines, header);
  let start = starts[last + 1] as number;

  const blocks: Block[] = [];
  while (start < text.length) {
    const [from, to] = [start, (start = lineEndAfter(start, start + BLOCK_CHARACTERS))];
    blocks.push(() =>
      isPacked ? parseRows(copySlice(text, from, to), unpacked) : parseRows(copySlice(text, from, to)),
    );
  }
  const decimals = { mark: delimiter === ';' ? ',' : '.', isSure: false } as const;
  return new Table({ ...headings, firstNumber: last + 2, decimals, notes: [] }, blocks);
}
