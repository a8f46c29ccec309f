import type { Geometry } from 'geojson';
import type { Problem } from '../core/problems.ts';
import type { Pause } from '../core/tasks.ts';
import { textOf } from '../core/text.ts';
import { MAX_ROWS } from './limits.ts';

/** A table row, with one cell for each heading. */
export interface Row extends ReadonlyArray<unknown> {
  /** The original object from a script or a JSON file, which picking returns. */
  readonly object?: Readonly<Record<string, unknown>>;
  /** The geometry, if the row is a GeoJSON feature. */
  readonly geometry?: Geometry | null;
  /** For a row added live: when it was added, in seconds. */
  readonly born?: number;
}

/** Parses a few hundred rows on demand. A large file stays as text, and only the current block is held as cells. */
export type Block = () => readonly Row[];

/** A heading that the file gives to several columns. */
export interface RepeatedHeading {
  readonly heading: string;
  readonly indices: readonly number[];
}

export interface TableFacts {
  /** The column headings, made unique. */
  readonly headings: readonly string[];
  readonly repeated?: readonly RepeatedHeading[];
  /** The number of the first data row as the author sees it, such as its row number in a spreadsheet. */
  readonly firstNumber: number;
  /** True if the rows are GeoJSON features, and so have a `geometry`. */
  readonly features?: boolean | undefined;
  /** The decimal separator that is usual for the file's format, and whether the format guarantees it. */
  readonly decimals: { readonly mark: '.' | ','; readonly isSure: boolean };
  readonly notes: readonly Problem[];
  /** True if rows have been added live. */
  readonly hasAdded?: boolean;
}

/** A table with at most this many blocks stays parsed in memory, and all its rows are used to infer column types. */
const SMALL_BLOCKS = 128;
const SAMPLE_BLOCKS = 16;

/** Headings and rows. Every file format is read into a `Table`. */
export class Table {
  readonly facts: TableFacts;
  readonly blocks: readonly Block[];
  #parsed = new Map<number, readonly Row[]>();
  /** The index of each block's first row. Filled in as `scan()` reaches the block. */
  readonly #starts: number[] = [];

  constructor(facts: TableFacts, blocks: readonly Block[]) {
    this.facts = facts;
    this.blocks = blocks;
  }

  /** A slightly high estimate of the number of rows, for sizing arrays. */
  get expectedRows(): number {
    return this.blocks.length && Math.min(1.1 * this.blocks.length * this.#rowsOf(0).length, MAX_ROWS);
  }

  /** All rows of a small table, or evenly spaced blocks of a large one. */
  async sample(pause: Pause): Promise<Row[]> {
    const { length } = this.blocks;
    const count = length <= SMALL_BLOCKS ? length : SAMPLE_BLOCKS;
    const rows: Row[] = [];
    for (let index = 0; index < count; index++) {
      const block = count === length ? index : Math.round((index * (length - 1)) / (count - 1));
      for (const row of this.#rowsOf(block)) rows.push(row);
      await pause();
    }
    return rows;
  }

  async scan(visit: (row: Row, index: number) => void, pause: Pause): Promise<void> {
    let index = 0;
    for (let block = 0; block < this.blocks.length; block++) {
      this.#starts[block] = index;
      for (const row of this.#rowsOf(block)) visit(row, index++);
      await pause();
    }
  }

  /** The row at `index`, which `scan()` must already have visited. */
  row(index: number): Row {
    const block = this.#starts.findLastIndex((start) => start <= index);
    return this.#rowsOf(block)[index - (this.#starts[block] as number)] as Row;
  }

  #rowsOf(block: number): readonly Row[] {
    let rows = this.#parsed.get(block);
    if (rows) return rows;
    // Use a new Map instead of `clear()`: in V8 a cleared Map keeps links that stop old blocks from being collected
    // quickly.
    if (this.blocks.length > SMALL_BLOCKS) this.#parsed = new Map();
    this.#parsed.set(block, (rows = (this.blocks[block] as Block)()));
    return rows;
  }
}

/** The heading given to a column that has none, so that attributes such as `place-by` can still name it. */
export const blankHeading = (index: number): string => `Column ${index + 1}`;

/** Caches `find` for each distinct cell, since a long table repeats the same values many times. */
export function remembered<T>(find: (text: string) => T): (cell: unknown) => T {
  const known = new Map<unknown, T>();
  return (cell) => {
    if (!known.has(cell)) known.set(cell, find(textOf(cell)));
    return known.get(cell) as T;
  };
}
