import { problem, type Problem } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import { looseKey } from '../columns/headings.ts';
import { isMissing, numberReaderOf } from '../columns/numbers.ts';
import { TimeReader } from '../columns/time-reader.ts';
import type { Records } from '../dataset.ts';
import { BadRow, quoted } from '../errors.ts';
import { checkCount, MAX_ROWS } from '../limits.ts';
import { remembered, type Row } from '../table.ts';
import { shifted, TypedList } from '../typed-list.ts';
import { GeometryLists, keyOfPlace } from './geometry-lists.ts';
import { LookReader } from './looks.ts';
import type { Placed } from './placer.ts';
import type { ScanPlan, ValueColumn } from './scan-plan.ts';

interface NumberColumn extends ValueColumn {
  readonly read: (cell: unknown) => number;
}

const readerOf = (column: ValueColumn | undefined): NumberColumn | undefined =>
  column && { ...column, read: numberReaderOf(column.style) };

/** Converts a table's rows to records, and their locations to geometry. */
export class RecordReader {
  readonly geometry: GeometryLists;
  readonly looks: LookReader;
  readonly times: TimeReader | undefined;
  readonly #plan: ScanPlan;
  readonly #color: NumberColumn | undefined;
  readonly #size: NumberColumn | undefined;
  readonly #lists;
  /** Each category's index and text, keyed by its text without case or accents. */
  readonly #categories = new Map<string, { index: number; text: string }>();
  /** For each column of numbers, by its heading: the first cell that is neither a number nor empty. */
  readonly #badCells = new Map<string, string>();
  readonly #categoryOf = remembered((text) => {
    const [categories, key] = [this.#categories, looseKey(text)];
    // As categories, NA (North America) and "None" are real values, not missing ones.
    if (isMissing(text) && !/^(NA|none|x)$/i.test(text)) return NaN;
    if (!categories.has(key)) categories.set(key, { index: categories.size, text });
    return categories.get(key)?.index as number;
  });

  constructor(plan: ScanPlan, expectedRows: number) {
    const { places, color, size, time, wide, facts } = plan;
    const listIf = <Values extends Float32Array | Float64Array | Uint32Array>(
      isNeeded: unknown,
      Values: new (length: number) => Values,
    ) => (isNeeded ? new TypedList(Values, expectedRows) : undefined);
    this.#plan = plan;
    this.#color = readerOf(color);
    this.#size = readerOf(size);
    this.geometry = new GeometryLists(plan.join?.regions ?? [], plan.fillsRegions, places.point ? expectedRows : 0);
    this.looks = new LookReader(plan.lookColumns);
    this.times = time && new TimeReader(time.style);
    this.#lists = {
      row: new TypedList(Uint32Array, expectedRows),
      color: listIf(color, Float64Array),
      size: listIf(size, Float64Array),
      time: listIf(time ?? wide, Float64Array),
      look: listIf(this.looks.isNeeded, Uint32Array),
      region: listIf(plan.mayHaveRegions, Float32Array),
      born: listIf(facts.hasAdded, Float32Array),
      placeKey: listIf(time, Float64Array),
    };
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

  /** A number that identifies each record's place. These are collected only if the rows have times. */
  get placeKeys(): Float64Array | undefined {
    return this.#lists.placeKey?.values;
  }

  get categories(): string[] | undefined {
    return this.#plan.hasCategories ? [...this.#categories.values()].map(({ text }) => text) : undefined;
  }

  get notes(): Problem[] {
    return [...this.#badCells].map(([column, cell]) =>
      problem('bad-number', `Cells such as ${quoted(cell)} are no numbers like the others, and count as empty.`, {
        values: { column, cell },
      }),
    );
  }

  get part() {
    const { records, placeKeys, categories } = this;
    // The cells travel as one text, because the page usually has no need to look at them.
    const timeCells = JSON.stringify(this.times?.cells ?? []);
    const geometry = this.geometry.part;
    return { records, placeKeys, categories, timeCells, geometry, looks: this.looks.cells, badCells: this.#badCells };
  }

  /** Continues with the records that another reader has made. `firstRow` is the index of its first row in the table. */
  append(
    { records, placeKeys, categories, timeCells, geometry, looks, badCells }: RecordReader['part'],
    firstRow: number,
  ): void {
    const lists = this.#lists;
    const firstRegion = this.geometry.regions.length;
    const ownCategories = categories?.map(this.#categoryOf);
    const ownLooks = looks.map((cells) => this.looks.indexOf(cells));
    this.geometry.append(geometry, lists.row.length);
    lists.row.append(shifted(records.row, firstRow));
    checkCount(lists.row.length, MAX_ROWS, 'values');
    lists.color?.append(
      (ownCategories ? records.color?.map((index) => ownCategories[index] ?? NaN) : records.color) ?? [],
    );
    lists.size?.append(records.size ?? []);
    lists.time?.append(records.time ?? []);
    lists.look?.append(records.look?.map((index) => ownLooks[index] as number) ?? []);
    lists.region?.append(records.region?.map((index) => firstRegion + index) ?? []);
    lists.placeKey?.append(placeKeys ?? []);
    if (this.times?.hasAllCells) for (const cell of JSON.parse(timeCells)) this.times.read(cell);
    for (const [heading, cell] of badCells) if (!this.#badCells.has(heading)) this.#badCells.set(heading, cell);
  }

  /** Adds a row's records. Throws a `BadRow` if the row cannot be drawn. */
  read(row: Row, index: number, placed: Placed): void {
    const { wide, time } = this.#plan;
    const look = this.#lists.look ? this.looks.read(row) : 0;
    if (wide) {
      const before = this.#lists.row.length;
      const values = (this.#color?.index === -1 ? this.#color : this.#size) as NumberColumn;
      for (const column of wide)
        if (!Number.isNaN(this.#numberOf(values, row[column.index])))
          this.#add(row, index, placed, look, column.start, column.index);
      checkCount(this.#lists.row.length, MAX_ROWS, 'values');
      if (this.#lists.row.length === before) throw new BadRow('no-value', 'it has no value');
      return;
    }
    // A point is drawn even without a value, but a region needs one.
    if (typeof placed === 'number' && !this.looks.all[look]?.fill) this.#checkValue(row);
    this.#add(row, index, placed, look, time ? (this.times as TimeReader).read(row[time.index]) : NaN, -1);
  }

  #checkValue(row: Row): void {
    const column = this.#size ?? this.#color;
    if (!column) return;
    const cell = row[column.index];
    const isCategory = column.index === this.#color?.index && this.#plan.hasCategories;
    if (!Number.isNaN(isCategory ? this.#categoryOf(cell) : column.read(cell))) return;
    throw isMissing(textOf(cell))
      ? new BadRow('no-value', 'it has no value')
      : new BadRow('bad-number', `${quoted(textOf(cell))} is no number like the others`);
  }

  /**
   * Adds one record. In a table with a column for each time, `wideIndex` is the column that holds the record's value.
   */
  #add(row: Row, index: number, placed: Placed, look: number, time: number, wideIndex: number): void {
    const color = this.#color;
    const size = this.#size;
    const lists = this.#lists;
    const region = this.geometry.add(placed, lists.row.length, index);
    lists.row.push(index);
    if (color) {
      const cell = row[color.index < 0 ? wideIndex : color.index];
      lists.color?.push(this.#plan.hasCategories ? this.#categoryOf(cell) : this.#numberOf(color, cell));
    }
    if (size) lists.size?.push(this.#numberOf(size, row[size.index < 0 ? wideIndex : size.index]));
    lists.time?.push(time);
    lists.look?.push(look);
    lists.region?.push(region);
    lists.born?.push(row.born ?? 0);
    lists.placeKey?.push(keyOfPlace(placed));
  }

  #numberOf({ read, heading }: NumberColumn, cell: unknown): number {
    const number = read(cell);
    if (Number.isNaN(number) && !this.#badCells.has(heading) && !isMissing(textOf(cell)))
      this.#badCells.set(heading, textOf(cell));
    return number;
  }
}
