import { dsvFormat } from 'd3-dsv';
import { byFrequency } from '../../core/collections.ts';
import type { LongText } from '../../core/long-text.ts';
import type { Pause } from '../../core/tasks.ts';
import { textOf } from '../../core/text.ts';
import { placeHeadingsIn } from '../columns/headings.ts';
import { checkCount, MAX_COLUMNS, MAX_ROWS } from '../limits.ts';
import type { Table } from '../table.ts';
import { tableOfBlocks, unpacked } from './blocks.ts';
import { HEADER_SEARCH_ROWS, headerRowOf } from './header.ts';
import { headingsAt, headingsOf } from './headings-row.ts';

/** In order of preference for a tie: the later delimiters are more likely to appear inside a cell. */
const DELIMITERS = ['\t', ';', '|', ','];
const TOP_CHARACTERS = 40_000;
const BLOCK_CHARACTERS = 16_384;

/** The first line end at or after `from` that is not inside a quoted cell. The text must begin at the start of a line. */
function lineEndIn(text: string, delimiter: string, from: number): number {
  const lineEnd = /\r\n?|\n/g;
  let quote = -1;
  const nextQuote = (after: number) => (quote = (text.indexOf('"', after) + 1 || Infinity) - 1);
  nextQuote(0);
  for (const openers = `${delimiter}\r\n`; ;) {
    lineEnd.lastIndex = from;
    const end = lineEnd.test(text) ? lineEnd.lastIndex : text.length;
    let closed = -1;
    while (quote < end) {
      const opens = quote === 0 || openers.includes(text[quote - 1] as string);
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
}

/** The whole lines from `start`, which is the start of a line, that have at least `least` characters together. */
function linesAt(text: LongText, delimiter: string, start: number, least: number): string {
  for (let reach = least + 1000; ; reach *= 2) {
    const ahead = text.slice(start, start + reach);
    const end = lineEndIn(ahead, delimiter, least);
    if (end < reach) return ahead.slice(0, end);
  }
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

/** Refuses a file with too many lines before any is parsed. It counts them only if the first lines suggest as much. */
async function checkLineCount(text: LongText, pause: Pause): Promise<void> {
  if (text.length < 2 * MAX_ROWS) return;
  const top = text.slice(0, 1e5);
  const mark = top.includes('\n') ? '\n' : '\r';
  if ((top.split(mark).length * text.length) / top.length < MAX_ROWS) return;
  for (let from = 0, lines = 0; from < text.length; from += top.length, await pause()) {
    const part = text.slice(from, from + top.length);
    for (let at = 0; (at = part.indexOf(mark, at) + 1);) checkCount(++lines - HEADER_SEARCH_ROWS, MAX_ROWS, 'rows');
  }
}

/** Matches the first heading of a Eurostat file, which packs several columns into one: `unit,geo\time`. */
const PACKED_HEADING = /^[\w,]+\\\w+$/;

/**
 * Reads CSV or TSV text, detecting the delimiter and the header row. `given` supplies headings for a file that has
 * none.
 */
export async function tableOfCsv(text: LongText, pause: Pause, given?: readonly string[]): Promise<Table> {
  await checkLineCount(text, pause);
  const { delimiter, rows: top } = detectDelimiter(
    text
      .slice(0, TOP_CHARACTERS)
      .split('\n', 2 * HEADER_SEARCH_ROWS)
      .join('\n'),
  );
  const { parseRows } = dsvFormat(delimiter);
  const header = given ? -1 : headerRowOf(top);
  // Parse again down to the first line after a possible second header row, because the last rows of `top` may be
  // truncated.
  const starts = [0];
  for (let line = 0; line <= header + 2; line++)
    starts.push((starts[line] as number) + linesAt(text, delimiter, starts[line] as number, 0).length);
  const lines = starts.slice(1).map((end, line) => parseRows(text.slice(starts[line] as number, end))[0] ?? []);
  const cells = given
    ? Array.from({ length: Math.max(given.length, commonWidth(top).width) }, (_, index) => given[index] ?? '')
    : (lines[header] ?? []);
  checkCount(cells.length, MAX_COLUMNS, 'columns');
  const isPacked = delimiter === '\t' && PACKED_HEADING.test(cells[0] ?? '');
  const { last, ...headings } =
    given || isPacked ? { ...headingsOf(isPacked ? unpacked(cells) : cells), last: header } : headingsAt(lines, header);

  const texts: string[] = [];
  for (let start = starts[last + 1] as number; start < text.length; await pause()) {
    texts.push(linesAt(text, delimiter, start, BLOCK_CHARACTERS));
    start += (texts.at(-1) as string).length;
  }
  const decimals = { mark: delimiter === ';' ? ',' : '.', isSure: false } as const;
  return tableOfBlocks(
    { ...headings, firstNumber: last + 2, decimals, notes: [] },
    { format: { delimiter, isPacked }, texts },
  );
}
