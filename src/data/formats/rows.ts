import type { Problem } from '../../core/problems.ts';
import type { Pause } from '../../core/tasks.ts';

import { checkCount, MAX_COLUMNS, MAX_KEYS, MAX_ROWS } from '../limits.ts';
import { Table, type Block, type Row, type TableFacts } from '../table.ts';
import { isFeature, isGeometry, isPlainObject, type Fields } from './geojson.ts';
import { HEADER_SEARCH_ROWS, headerRowOf } from './header.ts';
import { headingsAt, headingsOf } from './headings-row.ts';

/** Builds tables from in-memory data: arrays of arrays, of objects, or of GeoJSON features. */

const BLOCK_ROWS = 400;
const SURE_POINT = { mark: '.', isSure: true } as const;

function blocksOf<T>(items: readonly T[], toRow: (item: T, index: number) => Row): Block[] {
  return Array.from({ length: Math.ceil(items.length / BLOCK_ROWS) }, (_, block) => () => {
    const first = block * BLOCK_ROWS;
    return items.slice(first, first + BLOCK_ROWS).map((item, index) => toRow(item, first + index));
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

const NO_FIELDS: Fields = {};

function fieldsOf(item: unknown): Fields {
  if (isFeature(item)) return isPlainObject(item.properties) ? item.properties : NO_FIELDS;
  return isPlainObject(item) && !isGeometry(item) ? item : NO_FIELDS;
}

/** A GeoJSON feature's `id`, which is treated as one of its properties. */
const idOf = (item: unknown): unknown => (isFeature(item) ? item.id : undefined);

/** Maps each heading to its path in the row objects. Nested objects add columns such as `location.lat`. */
async function columnPaths(items: readonly unknown[], pause: Pause): Promise<Map<string, readonly [string, string?]>> {
  const keys = new Map<string, readonly [string, string?]>();
  for (let index = 0; index < items.length; index++) {
    const fields = fieldsOf(items[index]);
    for (const key in fields) {
      const value = fields[key];
      if (isPlainObject(value) && !isGeometry(value))
        for (const inner in value) keys.set(`${key}.${inner}`, [key, inner]);
      else if (!keys.has(key)) keys.set(key, [key]);
    }
    if (!keys.has('id') && idOf(items[index]) !== undefined) keys.set('id', ['id']);
    checkCount(keys.size, MAX_KEYS, 'columns');
    if (index % BLOCK_ROWS === 0) await pause();
  }
  return keys;
}

interface ObjectOptions {
  readonly features?: TableFacts['features'];
  readonly notes?: readonly Problem[];
  /** An existing table to append these rows to. */
  readonly base?: Table | undefined;
  /** When each row was added, in seconds. */
  readonly births?: readonly number[];
}

export async function tableOfObjects(
  items: readonly unknown[],
  pause: Pause,
  { features, notes = [], base, births }: ObjectOptions = {},
): Promise<Table> {
  checkCount(items.length, MAX_ROWS, features ? 'features' : 'rows');
  const keys = await columnPaths(items, pause);
  // An added row's keys match the file's headings regardless of letter case.
  const spellings = new Map([...keys.keys()].map((heading) => [heading.toLowerCase(), heading]));
  const own = base?.facts.headings ?? [];
  const paths = own.map((heading) => keys.get(heading) ?? keys.get(spellings.get(heading.toLowerCase()) ?? heading));
  const others = [...keys].filter(([, path]) => !paths.includes(path));
  paths.push(...others.map(([, path]) => path));

  const idColumn = paths.findIndex((path) => path?.join() === 'id');

  function toRow(item: unknown, index: number): Row {
    const object = fieldsOf(item);
    const cells = paths.map(
      (path) => path && (path[1] === undefined ? object[path[0]] : (object[path[0]] as Fields | undefined)?.[path[1]]),
    );
    if (idColumn >= 0) cells[idColumn] ??= idOf(item);
    const geometry = isFeature(item) ? (item.geometry ?? null) : isGeometry(item) || features ? item : undefined;
    return Object.assign(cells, { object, geometry, born: births?.[index] }) as Row;
  }
  const facts = { firstNumber: 1, decimals: SURE_POINT, notes, ...base?.facts };
  return new Table(
    {
      ...facts,
      hasAdded: births !== undefined,
      features: base?.facts.features ?? features,
      headings: [...own, ...others.map(([heading]) => heading)],
    },
    [...(base?.blocks ?? []), ...blocksOf(items, toRow)],
  );
}
