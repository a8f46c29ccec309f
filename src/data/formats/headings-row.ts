import { textOf } from '../../core/text.ts';
import { blankHeading, type Row, type TableFacts } from '../table.ts';
import { isMeasure } from './header.ts';

/** Gives every column a heading of its own, also where the file has two rows of headings or repeats one. */

const cellsOf = (row: Row = []): string[] => Array.from(row, (cell) => textOf(cell).replace(/\s+/g, ' '));

function positionsOf(cells: readonly string[]): Map<string, number[]> {
  const positions = new Map<string, number[]>();
  cells.forEach((cell, index) => cell && (positions.get(cell) ?? positions.set(cell, []).get(cell))?.push(index));
  return positions;
}

const hasRepeats = (cells: readonly string[]): boolean => positionsOf(cells).size < cells.filter(Boolean).length;

/** A merged cell is saved as its text followed by empty cells, so an empty one belongs to the group before it. */
function groupsOf(upper: readonly string[], lower: readonly string[]): string[] {
  let group = '';
  return lower.map((cell, index) => (group = upper[index] || (cell && lower[index - 1] ? group : '')));
}

const joined = (group: string, cell: string): string =>
  group === cell ? cell : `${cell ? group.replace(/(\[\w{1,3}\])+$/, '') : group} ${cell}`.trim();

/** Joins the two rows where the header alone would not tell columns apart. `last` is the index of the lower. */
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
    const positions = positionsOf(names);
    const cells = names.map((name, index) =>
      positions.get(name)?.length === 1
        ? name
        : main === 'upper'
          ? joined(name, others[index] as string)
          : joined(others[index] as string, name),
    );
    return hasRepeats(cells) || [...upper, ...lower].some(isMeasure) ? undefined : cells;
  };
  const withAbove = hasRepeats(own) && positionsOf(above).size > 1 && join(above, own, 'lower');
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

/** The headings of some cells. An empty one is numbered by its place, and a repeated one by its turn: "People 2". */
export function headingsOf(row: Row, written: Row = row): Pick<TableFacts, 'headings' | 'repeated'> {
  const cells = cellsOf(row);
  const taken = new Set(cells);
  const headings = cells.map((cell, index) => cell || blankHeading(index));
  for (const [heading, indices] of positionsOf(cells)) {
    let turn = 2;
    for (const index of indices.slice(1)) {
      while (taken.has(`${heading} ${turn}`)) turn++;
      taken.add((headings[index] = `${heading} ${turn}`));
    }
  }
  const repeated = [...positionsOf(cellsOf(written))].filter(([, indices]) => indices.length > 1);
  return { headings, repeated: repeated.map(([heading, indices]) => ({ heading, indices })) };
}

/** The headings of a table whose header is the row at `header`, and the index of the last row that they take. */
export function headingsAt(rows: readonly Row[], header: number) {
  const own = rows[header] ?? [];
  const { cells = own, last = header } = stacked(rows, header) ?? {};
  return { ...headingsOf(cells, own), last };
}
