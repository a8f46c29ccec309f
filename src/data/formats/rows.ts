import type { Problem } from '../../core/problems.ts';
import { inSlices, type Pause } from '../../core/tasks.ts';
import { checkCount, MAX_COLUMNS, MAX_ROWS } from '../limits.ts';
import { BLOCK_ROWS, SURE_POINT, Table, type Block, type Row, type TableFacts } from '../table.ts';
import { HEADER_SEARCH_ROWS, headerRowOf } from './header.ts';
import { headingsAt, headingsOf } from './headings-row.ts';
import { addKeys, rowMakerOf, type KeyPaths } from './object-rows.ts';

/** Builds tables from in-memory data: arrays of arrays, of objects, or of GeoJSON features. */

function blocksOf<T>(items: readonly T[], toRow: (item: T, index: number, spare?: Row) => Row): Block[] {
  let spares: readonly Row[] = [];
  return Array.from({ length: Math.ceil(items.length / BLOCK_ROWS) }, (_, block) => (isPassing = false) => {
    const first = block * BLOCK_ROWS;
    const rows = items
      .slice(first, first + BLOCK_ROWS)
      .map((item, index) => toRow(item, first + index, isPassing ? spares[index] : undefined));
    if (isPassing) spares = rows;
    return rows;
  });
}

/** Builds a table from an array of arrays. As in a spreadsheet, a title may come before the header row. */
export function tableOfArrays(
  input: readonly unknown[],
  given?: readonly string[],
  decimals: TableFacts['decimals'] = SURE_POINT,
): Table {
  checkCount(input.length - HEADER_SEARCH_ROWS, MAX_ROWS, 'rows');
  const toRow = (item: unknown): Row => (Array.isArray(item) ? item : []);
  const top = input.slice(0, HEADER_SEARCH_ROWS).map(toRow);
  const header = given ? -1 : headerRowOf(top);
  const cells = given
    ? Object.assign(
        toRow(input[0]).map(() => ''),
        given,
      )
    : toRow(input[header]);
  checkCount(cells.length, MAX_COLUMNS, 'columns');
  const { last, ...headings } = given ? { ...headingsOf(cells), last: header } : headingsAt(top, header);
  return new Table({ ...headings, firstNumber: last + 2, decimals, notes: [] }, blocksOf(input.slice(last + 1), toRow));
}

interface ObjectOptions {
  readonly features?: TableFacts['features'];
  readonly notes?: readonly Problem[];
  readonly otherParts?: TableFacts['otherParts'];
  readonly polygonsRead?: TableFacts['polygonsRead'];
  /** An existing table to append these rows to. */
  readonly base?: Table | undefined;
  /** When each row was added, in seconds. */
  readonly births?: readonly number[];
}

/** Builds a table from objects or features. Also returns their keys, and the key that each column was made from. */
export async function tableOfObjects(
  items: readonly unknown[],
  pause: Pause,
  { features, notes = [], otherParts, polygonsRead, base, births }: ObjectOptions = {},
) {
  checkCount(items.length, MAX_ROWS, features ? 'features' : 'rows');
  const keys: KeyPaths = new Map();
  await inSlices(items.length, pause, (from, to) => addKeys(keys, items.slice(from, to)));
  // An added row's keys match the file's headings regardless of letter case.
  const spellings = new Map([...keys.keys()].map((heading) => [heading.toLowerCase(), heading]));
  const own = base?.facts.headings ?? [];
  const paths = own.map((heading) => keys.get(heading) ?? keys.get(spellings.get(heading.toLowerCase()) ?? heading));
  const others = [...keys].filter(([, path]) => !paths.includes(path));
  paths.push(...others.map(([, path]) => path));

  const toRow = rowMakerOf(paths, features);
  const facts = { firstNumber: 1, decimals: SURE_POINT, notes, otherParts, polygonsRead, ...base?.facts };
  const table = new Table(
    {
      ...facts,
      hasAdded: births !== undefined,
      features: base?.facts.features ?? features,
      headings: [...own, ...others.map(([heading]) => heading)],
    },
    [...(base?.blocks ?? []), ...blocksOf(items, (item, index, spare) => toRow(item, births?.[index], spare))],
  );
  return { table, keys, paths };
}
