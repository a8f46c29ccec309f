import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { looseKey } from '../columns/headings.ts';
import { isMissing } from '../columns/numbers.ts';
import { TimeReader } from '../columns/time-reader.ts';
import type { Records } from '../dataset.ts';
import { BadRow, quoted, type Notes } from '../errors.ts';
import { checkCount, MAX_ROWS } from '../limits.ts';
import { remembered, type Row, type Table } from '../table.ts';
import { TypedList } from '../typed-list.ts';
import { GeometryLists, keyOfPlace } from './geometry-lists.ts';
import { LookReader } from './looks.ts';
import { fillsRegions, type ReadOptions } from './options.ts';
import type { Placed } from './places.ts';
import type { Roles } from './roles.ts';

/** Converts a table's rows to records, and their locations to geometry. */
export class RecordReader {
  readonly geometry: GeometryLists;
  readonly looks: LookReader;
  readonly times: TimeReader | undefined;
  /** Each category's index and text, keyed by its text without case or accents. */
  readonly categories: Map<string, { index: number; text: string }> | undefined;
  /** A number that identifies each record's place. Collected only if the rows have times. */
  readonly placeKeys: TypedList<Float64Array> | undefined;
  readonly #roles: Roles;
  readonly #notes: Notes;
  readonly #lists;
  readonly #doubted = new Set<Column>();
  readonly #categoryOf = remembered((text) => {
    const [categories, key] = [this.categories, looseKey(text)];
    // As categories, NA (North America) and "None" are real values, not missing ones.
    if (!categories || (isMissing(text) && !/^(NA|none|x)$/i.test(text))) return NaN;
    if (!categories.has(key)) categories.set(key, { index: categories.size, text });
    return categories.get(key)?.index as number;
  });

  constructor(table: Table, columns: Columns, roles: Roles, options: ReadOptions, notes: Notes) {
    const { places, color, size, time, wide } = roles;
    const { expectedRows } = table;
    const listIf = <Values extends Float32Array | Float64Array | Uint32Array>(
      isNeeded: unknown,
      Values: new (length: number) => Values,
    ) => (isNeeded ? new TypedList(Values, expectedRows) : undefined);
    this.#roles = roles;
    this.#notes = notes;
    this.geometry = new GeometryLists(
      places.join?.regions ?? [],
      fillsRegions(options),
      places.point ? expectedRows : 0,
    );
    this.looks = new LookReader(columns, roles.ownColor, notes);
    this.times = time && new TimeReader(time.times);
    this.categories =
      color && (options.isCategorical || !(color.isNumeric || Number.isNaN(color.numbers.share)))
        ? new Map()
        : undefined;
    this.placeKeys = listIf(time, Float64Array);
    this.#lists = {
      row: new TypedList(Uint32Array, expectedRows),
      color: listIf(color, Float64Array),
      size: listIf(size, Float64Array),
      time: listIf(time ?? wide, Float64Array),
      look: listIf(this.looks.isNeeded, Uint32Array),
      region: listIf(places.join ?? places.columns.place ?? table.facts.features, Float32Array),
      born: listIf(table.facts.hasAdded, Float32Array),
    };
    for (const column of [this.categories ? undefined : color, size]) notes.include(column?.numbers.notes ?? []);
    notes.include((wide?.format ?? time?.times)?.notes ?? []);
  }

  get records(): Records {
    const { row, color, size, time, look, region, born } = this.#lists;
    return {
      row: row.values,
      color: color?.values,
      size: size?.values,
      time: time?.values,
      look: look?.values,
      region: region?.values,
      born: born?.values,
      dropped: new Set(),
    };
  }

  /** Adds a row's records. Throws a `BadRow` if the row cannot be drawn. */
  read(row: Row, index: number, placed: Placed): void {
    const { wide, time, color, size } = this.#roles;
    const look = this.#lists.look ? this.looks.read(row) : 0;
    if (wide) {
      const before = this.#lists.row.length;
      for (const { column, period } of wide.times)
        if (!Number.isNaN(this.#numberOf(wide.values, row[column.index])))
          this.#add(row, index, placed, look, period.start, column.index);
      checkCount(this.#lists.row.length, MAX_ROWS, 'values');
      if (this.#lists.row.length === before) throw new BadRow('no-value', 'it has no value');
      return;
    }
    // A point is drawn even without a value, but a region needs one.
    const needed = typeof placed === 'number' && !this.looks.looks[look]?.fill ? (size ?? color) : undefined;
    const cell = needed && row[needed.index];
    if (
      needed &&
      Number.isNaN(needed === color && this.categories ? this.#categoryOf(cell) : needed.numbers.read(cell))
    )
      throw isMissing(textOf(cell))
        ? new BadRow('no-value', 'it has no value')
        : new BadRow('bad-number', `${quoted(textOf(cell))} is no number like the others`);
    this.#add(row, index, placed, look, time ? (this.times as TimeReader).read(row[time.index]) : NaN, -1);
  }

  /**
   * Adds one record. In a table with a column for each time, `wideIndex` is the column that holds the record's value.
   */
  #add(row: Row, index: number, placed: Placed, look: number, time: number, wideIndex: number): void {
    const { color, size, wide } = this.#roles;
    const lists = this.#lists;
    const region = this.geometry.add(placed, lists.row.length, index);
    lists.row.push(index);
    if (color) {
      const cell = row[color === wide?.values ? wideIndex : color.index];
      lists.color?.push(this.categories ? this.#categoryOf(cell) : this.#numberOf(color, cell));
    }
    if (size) lists.size?.push(this.#numberOf(size, row[size === wide?.values ? wideIndex : size.index]));
    lists.time?.push(time);
    lists.look?.push(look);
    lists.region?.push(region);
    lists.born?.push(row.born ?? 0);
    this.placeKeys?.push(keyOfPlace(placed));
  }

  #numberOf(column: Column, cell: unknown): number {
    const number = column.numbers.read(cell);
    if (Number.isNaN(number) && !this.#doubted.has(column) && !isMissing(textOf(cell))) {
      this.#doubted.add(column);
      this.#notes.add(
        'bad-number',
        `Cells such as ${quoted(textOf(cell))} are no numbers like the others, and count as empty.`,
        { values: { column: column.heading, cell: textOf(cell) } },
      );
    }
    return number;
  }
}
