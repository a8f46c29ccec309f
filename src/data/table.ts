import { dsvFormat } from 'd3-dsv';
import type { Position } from '../model/features.ts';
import { shorten } from '../model/text.ts';
import { columnsOf, missingColumn, PLACE_ROLES, type Columns, type Role } from './columns.ts';
import type { CountryFinder } from './country-names.ts';
import { checkCount, MAX_FEATURES } from './limits.ts';
import { numberReader, readDegrees, textOf } from './numbers.ts';
import { BadRow, Reading } from './reading.ts';

/** CSV files and arrays of rows. */

export interface Table {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly unknown[])[];
  /** The number of the first row, as its author counts. */
  readonly firstRow: number;
  readonly decimalMark: string;
  /** What a script gave for each row, which picking gives back. */
  readonly objects?: readonly Record<string, unknown>[];
}

const DELIMITERS = [',', ';', '\t', '|'];
/** A title and notes may stand above the header. */
const HEADER_SEARCH = { characters: 20_000, rows: 30 };

/** The header is the line that names the most columns, and the delimiter the one that parts them. */
export function tableOfCsv(text: string): Table {
  let lines = 0;
  for (let at = 0; (at = text.indexOf('\n', at) + 1);) checkCount(++lines - HEADER_SEARCH.rows, MAX_FEATURES, 'rows');
  let best = { score: -1, delimiter: ',', index: 0 };
  for (const delimiter of DELIMITERS) {
    const top = dsvFormat(delimiter).parseRows(text.slice(0, HEADER_SEARCH.characters)).slice(0, HEADER_SEARCH.rows);
    top.forEach((cells, index) => {
      const roles = Object.keys(columnsOf(cells)) as Role[];
      const score =
        roles.length + 10 * roles.filter((role) => PLACE_ROLES.includes(role)).length + (cells.length > 1 ? 0.5 : 0);
      if (score > best.score) best = { score, delimiter, index };
    });
  }
  const [headings = [], ...rows] = dsvFormat(best.delimiter).parseRows(text).slice(best.index);
  return {
    headings: headings.map(textOf),
    rows,
    firstRow: best.index + 2,
    decimalMark: best.delimiter === ';' ? ',' : '.',
  };
}

export function tableOfRows(input: readonly unknown[]): Table {
  checkCount(input.length, MAX_FEATURES, 'rows');
  if (Array.isArray(input[0])) {
    const [headings = [], ...rows] = input.map((row) => (Array.isArray(row) ? row : []));
    return { headings: headings.map(textOf), rows, firstRow: 2, decimalMark: '.' };
  }
  const objects = input.map((row) => Object(row) as Record<string, unknown>);
  const keys = new Set<string>();
  for (const object of objects) for (const key in object) keys.add(key);
  const headings = [...keys];
  checkCount(headings.length, 1000, 'columns');
  return {
    headings,
    rows: objects.map((object) => headings.map((key) => object[key])),
    firstRow: 1,
    decimalMark: '.',
    objects,
  };
}

export function namesCountries({ headings }: Table): boolean {
  const { country, latitude, from_latitude, coordinates, value } = columnsOf(headings);
  // A list of offices may say which country each is in.
  return country !== undefined && (value !== undefined || (latitude ?? from_latitude ?? coordinates) === undefined);
}

/** Countries need a value or a colour, unless they are only listed. The one column of numbers will do as their value. */
function valueColumn({ headings, rows }: Table, columns: Columns): number | undefined {
  const taken = Object.values(columns);
  const isNumeric = (index: number) => rows.slice(0, 20).some((row) => /^[^a-z]*\d[^a-z]*$/i.test(textOf(row[index])));
  const candidates = [...headings.keys()].filter(
    (index) => !taken.includes(index) && !/^(year|id|)$/i.test(headings[index] ?? '') && isNumeric(index),
  );
  if (candidates.length > 1 && columns.color === undefined)
    throw new Error(
      `it has no value column. Give that heading to one of ${shorten(candidates.map((index) => headings[index]).join(', '))}.`,
    );
  return candidates[0];
}

export function readTable(table: Table, findCountry: CountryFinder | undefined): Reading {
  const { headings, rows, firstRow, objects } = table;
  const reading = new Reading('row', 'Swap the two headings.');
  if (headings.length === 0 && rows.length === 0) return reading;
  const columns = columnsOf(headings);
  const missing = missingColumn(columns);
  if (missing) throw new Error(`it has no ${missing} column. Its headings are "${shorten(headings.join(', '))}".`);
  if (findCountry) columns.value ??= valueColumn(table, columns);

  const cellsOf = (role: Role) => (columns[role] === undefined ? [] : rows.map((row) => row[columns[role] as number]));
  const readerOf = (role: Role) =>
    numberReader(cellsOf(role), cellsOf('latitude').slice(0, 50), table.decimalMark, (text) =>
      reading.warnings.add(text),
    );
  const [readSize, readAmount] = [readerOf('size'), readerOf('value')];
  const roles = Object.entries(columns);
  const keys = headings.map((heading, index) => roles.find(([, column]) => column === index)?.[0] ?? heading);

  let row: readonly unknown[] = [];
  let properties: Record<string, unknown> = {};
  const cell = (role: Role) => (columns[role] === undefined ? '' : textOf(row[columns[role]]));
  const positionOf = (north: string, east: string, prefix = ''): Position | undefined => {
    if (!north && !east) return undefined;
    const [latitude, longitude] = [readDegrees(north, 'latitude'), readDegrees(east, 'longitude')];
    if (Number.isNaN(latitude)) throw new BadRow(`"${shorten(north, 30)}" for a ${prefix}latitude`);
    if (Number.isNaN(longitude)) throw new BadRow(`"${shorten(east, 30)}" for a ${prefix}longitude`);
    properties[`${prefix}latitude`] = latitude;
    properties[`${prefix}longitude`] = longitude;
    return reading.position(longitude, latitude);
  };
  const pairOf = (text: string) =>
    text.split(/\s*;\s*|,?\s+(?![NSEW],?(?:\s|$))|,(?=[^,]*$)(?<=^[^,]*,)/, 2) as [string, string];

  function readRow(object: Record<string, unknown> | undefined): void {
    // Unquoted decimal commas, for one, would shift every cell.
    if (row.length > headings.length && row.slice(headings.length).some(textOf))
      throw new BadRow('more cells than there are headings');
    properties = {};
    if (!object) keys.forEach((key, index) => key && (properties[key] = textOf(row[index])));
    const place =
      cell('coordinates') && !cell('latitude')
        ? positionOf(...pairOf(cell('coordinates')))
        : positionOf(cell('latitude'), cell('longitude'));
    const from = positionOf(cell('from_latitude'), cell('from_longitude'), 'from_');
    const to = positionOf(cell('to_latitude'), cell('to_longitude'), 'to_');
    const start = from ?? place;
    const size = cell('size') ? readSize(row[columns.size as number]) : undefined;
    if (size !== undefined && !(size >= 0)) throw new BadRow(`"${shorten(cell('size'), 30)}" for a size`);
    if (size !== undefined) properties.size = size;
    const color = reading.color(cell('color'));
    const name = cell('name') || undefined;
    if (from ? !to : to && !place) throw new BadRow('only one end of an arc');

    if (place) reading.add({ kind: 'point', properties: object ?? properties, name, color, size, positions: [place] });
    // Beside a point, the name and the size are the point's.
    if (start && to)
      reading.add({
        kind: 'arc',
        properties: object ?? properties,
        color,
        positions: [start, to],
        ...(!place && { name, size }),
      });
    if (start) return;
    if (!findCountry || !cell('country')) throw new BadRow(findCountry ? 'no country' : 'no place');
    const country = findCountry(cell('country'));
    if (!country) throw new BadRow(`the unknown country "${shorten(cell('country'), 40)}"`);
    const value = cell('value') ? readAmount(row[columns.value as number]) : undefined;
    if (columns.value !== undefined && !color && !Number.isFinite(value))
      throw new BadRow(`"${shorten(cell('value'), 30)}" for a value`);
    reading.add({
      kind: 'country',
      properties: { ...(object ?? properties), ...country, value },
      ...country,
      color,
      value,
      positions: [],
    });
  }

  rows.forEach((cells, index) => {
    row = cells;
    if (cells.some(textOf)) reading.row(firstRow + index, () => readRow(objects?.[index]));
  });
  return reading.finish();
}
