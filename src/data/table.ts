import { dsvFormat } from 'd3-dsv';
import { pairOf, readDegrees } from '../core/degrees.ts';
import { shorten, textOf } from '../core/text.ts';
import { columnsOf, missingColumn, PAIRS, PLACE_ROLES, type Columns, type Role } from './columns.ts';
import type { CountryFinder } from './country-names.ts';
import type { Position } from './features.ts';
import { checkCount, MAX_COLUMNS, MAX_FEATURES, MAX_KEYS } from './limits.ts';
import { numberReader } from './numbers.ts';
import { BadRow, Reading } from './reading.ts';

/** CSV files and arrays of rows. */

export interface Table {
  readonly headings: readonly string[];
  readonly rows: readonly (readonly unknown[])[];
  /** The number of each row, as its author counts. */
  readonly numberOf: (index: number) => number;
  readonly decimalMark: string;
  /** What a script gave for each row, which picking gives back. */
  readonly objects?: readonly Record<string, unknown>[];
}

const DELIMITERS = [',', ';', '\t', '|'];
/** A title and notes may stand above the header. */
const HEADER_SEARCH = { characters: 20_000, rows: 30 };
const TOTAL = /^((grand |sub-?)?total[es]?|sum(me|a)?|gesamt(summe|ergebnis)?|totaal)\W*$/i;

/** The header is the line that names the most columns, and the delimiter the one that parts them. */
export function tableOfCsv(text: string): Table {
  // Counting is much quicker than parsing. Excel may write a million empty rows, which do not count.
  const line = /[^\s,;|].*/g;
  for (let lines = 1; line.test(text); lines++) checkCount(lines - HEADER_SEARCH.rows, MAX_FEATURES, 'rows');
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
  const numbers: number[] = [];
  const rows = dsvFormat(best.delimiter).parseRows(text, (cells, index) => {
    if (index < best.index || !cells.some(textOf)) return undefined;
    checkCount(cells.length, MAX_COLUMNS, 'columns');
    numbers.push(index + 1);
    return cells;
  });
  return {
    headings: rows.shift()?.map(textOf) ?? [],
    rows,
    numberOf: (index) => numbers[index + 1] as number,
    decimalMark: best.delimiter === ';' ? ',' : '.',
  };
}

export function tableOfRows(input: readonly unknown[]): Table {
  checkCount(input.length, MAX_FEATURES, 'rows');
  if (Array.isArray(input[0])) {
    const [headings = [], ...rows] = input.map((row) => (Array.isArray(row) ? row : []));
    return { headings: headings.map(textOf), rows, numberOf: (index) => index + 2, decimalMark: '.' };
  }
  const objects = input.map((row) => Object(row) as Record<string, unknown>);
  const keys = new Set<string>();
  for (const object of objects) for (const key in object) keys.add(key);
  const headings = [...keys];
  checkCount(headings.length, MAX_KEYS, 'columns');
  return {
    headings,
    rows: objects.map((object) => headings.map((key) => object[key])),
    numberOf: (index) => index + 1,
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
    (index) => !taken.includes(index) && !/^(year|id|rank|#|)$/i.test(headings[index] ?? '') && isNumeric(index),
  );
  if (candidates.length > 1 && columns.color === undefined)
    throw new Error(
      `it has no value column. Give that heading to one of ${shorten(candidates.map((index) => headings[index]).join(', '))}.`,
    );
  return candidates[0];
}

export function readTable(table: Table, findCountry: CountryFinder | undefined): Reading {
  const { headings, rows, numberOf, objects } = table;
  const reading = new Reading('row', 'Swap the two headings.');
  if (headings.length === 0 && rows.length === 0) return reading;
  const columns = columnsOf(headings);
  const missing = missingColumn(columns);
  if (missing) throw new Error(`it has no ${missing} column. Its headings are "${shorten(headings.join(', '))}".`);
  if (rows.length === 0) reading.warnings.add('it has no rows under its headings');
  if (findCountry) columns.value ??= valueColumn(table, columns);

  const cellsOf = (column: number | undefined, from = rows) =>
    column === undefined ? [] : from.map((row) => row[column]);
  const degrees = cellsOf(columns.latitude ?? columns.from_latitude, rows.slice(0, 50));
  const readerOf = (role: Role) =>
    numberReader(cellsOf(columns[role]), degrees, table.decimalMark, (text) => reading.warnings.add(text));
  const [readSize, readAmount] = [readerOf('size'), readerOf('value')];
  const roles = Object.entries(columns);
  // Under "Longitude (°W)", 9 is nine degrees west.
  const westward = new Set(
    roles.flatMap(([role, column]) => (/[([°\s](W|west)[)\]]/i.test(headings[column] ?? '') ? role : [])),
  );
  const keys = headings.map((heading, index) => roles.find(([, column]) => column === index)?.[0] ?? heading);
  // Copies of one object are quicker to make, and smaller, than objects that grow.
  const blank = Object.fromEntries(keys.filter(Boolean).map((key) => [key, '']));
  const textColumns = [...keys.keys()].filter((index) => keys[index] && !PAIRS.flat().includes(keys[index] as never));

  let row: readonly unknown[] = [];
  let properties: Record<string, unknown> = {};
  const seen = new Set<string>();
  const cell = (column: number | undefined) => (column === undefined ? '' : textOf(row[column]));
  const badCell = (text: string, role: string) =>
    new BadRow(text ? `"${shorten(text, 30)}" for a ${role}` : `no ${role}`);

  function positionOf(north: string, east: string, pair: readonly [Role, Role]): Position | undefined {
    if (!north && !east) return undefined;
    const [northRole, eastRole] = pair;
    const latitude = readDegrees(north, 'latitude');
    const longitude = readDegrees(east, 'longitude') * (westward.has(eastRole) && /^[\d.,]+$/.test(east) ? -1 : 1);
    if (Number.isNaN(latitude)) throw badCell(north, northRole);
    if (Number.isNaN(longitude)) throw badCell(east, eastRole);
    properties[northRole] = latitude;
    properties[eastRole] = longitude;
    return reading.position(longitude, latitude);
  }

  function readCountry(object: object | undefined, color: string | undefined): void {
    const text = cell(columns.country);
    if (!findCountry || !text) throw new BadRow(findCountry ? 'no country' : 'no place');
    const country = findCountry(text);
    if (!country) throw new BadRow(`the unknown country "${shorten(text, 40)}"`);
    const value = cell(columns.value) ? readAmount(row[columns.value as number]) : undefined;
    const hasValue = Number.isFinite(value);
    if (columns.value !== undefined && !color && !hasValue) throw badCell(cell(columns.value), 'value');
    // A table with a row for each year would otherwise show one of them in silence.
    if (seen.has(country.code) && hasValue) throw new BadRow(`a second value for ${country.name}`);
    if (seen.has(country.code)) return;
    seen.add(country.code);
    const facts = { ...country, value: hasValue ? value : undefined };
    reading.add({
      kind: 'country',
      properties: { ...(object ?? properties), ...facts },
      ...facts,
      color,
      positions: [],
    });
  }

  function readRow(object: Record<string, unknown> | undefined): void {
    // Unquoted decimal commas, for one, would shift every cell.
    if (row.length > headings.length && row.slice(headings.length).some(textOf))
      throw new BadRow('more cells than there are headings');
    if (row.length < headings.length && /\n.*[,;\t|]/.test(cell(row.length - 1).slice(0, 2000)))
      throw new BadRow('a quote that is not closed, and that swallows the rows after it');
    properties = { ...blank };
    if (!object) for (const index of textColumns) properties[keys[index] as string] = cell(index);
    const pair = cell(columns.coordinates);
    const halves = pair && !cell(columns.latitude) ? pairOf(pair) : undefined;
    const place = positionOf(halves?.[0] ?? cell(columns.latitude), halves?.[1] ?? cell(columns.longitude), PAIRS[0]);
    const from = positionOf(cell(columns.from_latitude), cell(columns.from_longitude), PAIRS[1]);
    const to = positionOf(cell(columns.to_latitude), cell(columns.to_longitude), PAIRS[2]);
    if (from ? !to : to && !place) throw new BadRow('only one end of an arc');
    const color = reading.color(cell(columns.color));
    const start = from ?? place;
    if (!start) return readCountry(object, color);

    let size = cell(columns.size) ? readSize(row[columns.size as number]) : undefined;
    if (size !== undefined && size >= 0) properties.size = size;
    else if (size !== undefined) size = reading.ignore(cell(columns.size), 'size');
    const name = cell(columns.name) || undefined;
    properties = object ?? properties;
    if (place) reading.add({ kind: 'point', properties, name, color, size, positions: [place] });
    // Beside a point, the name and the size are the point's.
    if (to && place) reading.add({ kind: 'arc', properties, color, positions: [start, to] });
    else if (to) reading.add({ kind: 'arc', properties, name, color, size, positions: [start, to] });
  }

  /** A place may be named Total, but its latitude is not the sum of those above it. */
  function isTotal(index: number): boolean {
    if (!TOTAL.test(textOf(row.find(textOf)))) return false;
    const column = columns.latitude ?? columns.from_latitude;
    if (!cell(column)) return !cell(columns.coordinates) && !findCountry?.(cell(columns.country));
    if (index < rows.length - 1) return false;
    const sum = cellsOf(column).reduce<number>((total, each) => total + (readDegrees(each, 'latitude') || 0), 0);
    return Math.abs(sum - 2 * readDegrees(cell(column), 'latitude')) < 0.01;
  }

  rows.forEach((cells, index) => {
    row = cells;
    if (cells.some(textOf) && !isTotal(index)) reading.row(numberOf(index), () => readRow(objects?.[index]));
  });
  return reading.finish();
}
