import { ProblemError } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import { otherHeadingsIn, placeHeadingsIn } from '../columns/headings.ts';
import { isPlainlyTime } from '../columns/time-format.ts';
import { listed } from '../errors.ts';
import type { Row } from '../table.ts';

/** Finds a table's header row, which may have a title and notes above it. */

export const HEADER_SEARCH_ROWS = 150;

/** True if a cell looks like a measured number, so cannot be a heading. Years and dates can be headings. */
export const isMeasure = (cell: unknown): boolean =>
  /^[-−+(]?[$€£]?\d[\d\s.,'’e+-]*[%)]?$/i.test(textOf(cell)) && !isPlainlyTime(textOf(cell));

export const noHeader = (cells: Row): ProblemError =>
  new ProblemError(
    'no-header',
    `it has no header: it begins with ${listed(cells.map(textOf), 8)}. Name its ${cells.length} columns in columns="…", parted by commas.`,
    { attribute: 'columns', values: { count: cells.length } },
  );

export function headerRowOf(rows: readonly Row[]): number {
  const filled = rows.map((cells) => cells.filter(textOf).length);
  const usual = filled.filter(Boolean).sort((a, b) => a - b)[Math.floor(0.75 * filled.filter(Boolean).length)] ?? 0;
  const isFull = (index: number) => (filled[index] as number) > 0.6 * usual;
  const firstData = rows.findIndex((cells, index) => isFull(index) && cells.some(isMeasure));

  let best = { index: -1, score: 0 };
  rows.forEach((cells, index) => {
    if (cells.some(isMeasure) && placeHeadingsIn(cells) === 0) return;
    const isAboveData = firstData < 0 || index <= firstData;
    // Below the first data row, only a full row without numbers can be the header. Otherwise a town called Land would
    // match.
    const places =
      isAboveData || (isFull(index) && !cells.some(isMeasure) && best.score < 10) ? placeHeadingsIn(cells) : 0;
    if (!places && !(isAboveData && isFull(index))) return;
    // A title can fill a narrow table's row too, so prefer the last row above the numbers.
    const isLast = index < firstData && index < 5 && filled.slice(index + 1, firstData).every((count) => count === 0);
    const score =
      (isFull(index) ? 10 : 2) * places + otherHeadingsIn(cells) + (isFull(index) ? 3 : 0) + (isLast ? 0.5 : 0);
    if (score > best.score) best = { index, score };
  });
  if (best.index >= 0) return best.index;
  if (firstData >= 0) throw noHeader(rows[firstData] as Row);
  return Math.max(filled.findIndex(Boolean), 0);
}
