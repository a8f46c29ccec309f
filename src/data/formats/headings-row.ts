import { textOf } from '../../core/text.ts';
import { blankHeading, type Row, type TableFacts } from '../table.ts';
import { isMeasure } from './header.ts';

/** Gives every column a unique heading, even if the file has two header rows or repeats a heading. */

const cellsOf = (row: Row = []): string[] => Array.from(row, (cell) => textOf(cell).replace(/\s+/g, ' '));

function indicesByHeading(cells: readonly string[]): Map<string, number[]> {
  const positions = new Map<string, number[]>();
  cells.forEach((cell, index) => cell && (positions.get(cell) ?? positions.set(cell, []).get(cell))?.push(index));
  return positions;
}

const hasRepeats = (cells: readonly string[]): boolean => indicesByHeading(cells).size < cells.filter(Boolean).length;

/**
 * The group heading above each column. A merged cell is saved as its text followed by empty cells, which inherit that
 * text.
 */
function groupsOf(upper: readonly string[], lower: readonly string[]): string[] {
  let group = '';
  return lower.map((cell, index) => (group = upper[index] || (cell && lower[index - 1] ? group : '')));
}

const joined = (group: string, cell: string): string =>
  group === cell ? cell : `${cell ? group.replace(/(\[\w{1,3}\])+$/, '') : group} ${cell}`.trim();

/** Merges two header rows if one alone does not tell the columns apart. `last` is the index of the lower row. */
function stacked(rows: readonly Row[], header: number): { cells: string[]; last: number } | undefined {
  const [above, own, below, next] = [-1, 0, 1, 2].map((step) => cellsOf(rows[header + step])) as [
    string[],
    string[],
    string[],
    string[],
  ];
  const join = (upper: string[], lower: string[], main: 'upper' | 'lower') => {
    const groups = groupsOf(upper, lower);
    const [names, others] = main === 'upper' ? [groups, lower] : [lower, groups];
    const positions = indicesByHeading(names);
    const cells = names.map((name, index) =>
      positions.get(name)?.length === 1
        ? name
        : main === 'upper'
          ? joined(name, others[index] as string)
          : joined(others[index] as string, name),
    );
    return hasRepeats(cells) || [...upper, ...lower].some(isMeasure) ? undefined : cells;
  };
  const withAbove = hasRepeats(own) && indicesByHeading(above).size > 1 && join(above, own, 'lower');
  if (withAbove) return { cells: withAbove, last: header };
  const isSecondRow =
    below.length === own.length &&
    own[0] &&
    (below[0] === own[0] || !below[0]) &&
    hasRepeats(groupsOf(own, below)) &&
    next.some((cell, index) => isMeasure(cell) && below[index]);
  const withBelow = isSecondRow && join(own, below, 'upper');
  return withBelow ? { cells: withBelow, last: header + 1 } : undefined;
}

/** Makes headings from a row. An empty cell becomes "Column 3", and a repeated heading gets a number: "People 2". */
export function headingsOf(row: Row, written: Row = row): Pick<TableFacts, 'headings' | 'repeated'> {
  const cells = cellsOf(row);
  const taken = new Set(cells);
  const headings = cells.map((cell, index) => cell || blankHeading(index));
  for (const [heading, indices] of indicesByHeading(cells)) {
    let turn = 2;
    for (const index of indices.slice(1)) {
      while (taken.has(`${heading} ${turn}`)) turn++;
      taken.add((headings[index] = `${heading} ${turn}`));
    }
  }
  const repeated = [...indicesByHeading(cellsOf(written))].filter(([, indices]) => indices.length > 1);
  return { headings, repeated: repeated.map(([heading, indices]) => ({ heading, indices })) };
}

/** The headings of a table whose header is at row `header`, and the index of the last header row. */
export function headingsAt(rows: readonly Row[], header: number) {
  const own = rows[header] ?? [];
  const { cells = own, last = header } = stacked(rows, header) ?? {};
  return { ...headingsOf(cells, own), last };
}
