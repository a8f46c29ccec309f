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

/**
 * Parses a few hundred rows on demand. A large file stays as text, and only the current block is held as cells. With
 * `isPassing` the caller keeps none of the rows, so the next such call may overwrite them.
 */
export type Block = (isPassing?: boolean) => readonly Row[];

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
  /** The names of the file's other sheets or shapefiles, hidden ones too. Whoever has the file can read them. */
  readonly otherParts?: readonly string[] | undefined;
  /** True if rows have been added live. */
  readonly hasAdded?: boolean;
  /** Resolves once workers have read the rows' polygons. Their other cells can be used before that. */
  readonly polygonsRead?: Promise<void> | undefined;
}

/** The decimal separator of JSON. */
export const SURE_POINT = { mark: '.', isSure: true } as const;

/** Where a heading's cell is in a row object: under a key, or under a key of a nested object. */
export type KeyPath = readonly [key: string] | readonly [key: string, inner: string];

/** How the text of a block becomes rows. */
export type BlockFormat =
  | { readonly delimiter: string; readonly isPacked: boolean }
  | { readonly paths: readonly KeyPath[]; readonly features: boolean; readonly isLines: boolean };

/** The text of each of a table's blocks, from which a worker can parse it too. */
export interface TableSource {
  readonly format: BlockFormat;
  readonly texts: readonly string[];
  /** The number of rows, if they have been counted. */
  readonly rows?: number;
  /** Checks the syntax of the whole file, and throws a problem that says where its fault is. This is slow. */
  readonly check?: () => void;
}

/** The usual number of rows in a block. */
export const BLOCK_ROWS = 400;
/** A table with at most this many blocks' worth of rows stays parsed in memory, and all its rows are used to infer column types. */
export const SMALL_BLOCKS = 128;
const SAMPLE_BLOCKS = 16;

/** Headings and rows. Every file format is read into a `Table`. */
export class Table {
  readonly facts: TableFacts;
  readonly blocks: readonly Block[];
  readonly source: TableSource | undefined;
  /** The blocks that `sample()` and `row()` parse. For large GeoJSON they are previews, whose geometries are empty. */
  readonly #previews: readonly Block[];
  #parsed = new Map<number, readonly Row[]>();
  /** The index of each block's first row. Filled in as a scan reaches the block. */
  #starts = [0];

  constructor(facts: TableFacts, blocks: readonly Block[], source?: TableSource, previews = blocks) {
    this.facts = facts;
    this.blocks = blocks;
    this.source = source;
    this.#previews = previews;
  }

  get #isSmall(): boolean {
    return (this.source?.rows ?? this.blocks.length * BLOCK_ROWS) <= SMALL_BLOCKS * BLOCK_ROWS;
  }

  /** True if the sample holds all the rows whole, so that a scan has nothing to parse. */
  get isParsed(): boolean {
    return this.#isSmall && this.#previews === this.blocks;
  }

  /** A slightly high estimate of the number of rows, for sizing arrays. */
  get expectedRows(): number {
    return this.blocks.length && Math.min(1.1 * this.blocks.length * this.#previewOf(0).length, MAX_ROWS);
  }

  /** All rows of a small table, or evenly spaced blocks of a large one. */
  async sample(pause: Pause): Promise<Row[]> {
    const { length } = this.blocks;
    const count = this.#isSmall ? length : Math.min(length, SAMPLE_BLOCKS);
    const rows: Row[] = [];
    for (let index = 0; index < count; index++) {
      const block = count === length ? index : Math.round((index * (length - 1)) / (count - 1));
      for (const row of this.#previewOf(block)) rows.push(row);
      await pause();
    }
    return rows;
  }

  scan(visit: (row: Row, index: number) => void, pause: Pause): Promise<void> {
    let index = 0;
    return this.scanBlocks((rows) => rows.forEach((row) => visit(row, index++)), pause);
  }

  /** With `isPassing`, `visit` must not keep any row: see `Block`. */
  async scanBlocks(
    visit: (rows: readonly Row[]) => void,
    pause: Pause,
    { from = 0, to = this.blocks.length, isPassing = false } = {},
  ): Promise<void> {
    for (let block = from; block < to; block++) {
      const rows = this.isParsed ? this.#previewOf(block) : (this.blocks[block] as Block)(isPassing);
      this.countRows(block, rows.length);
      visit(rows);
      await pause();
    }
  }

  /** A copy of a table that has been scanned to its end, with more rows after it. */
  withRows(rows: readonly Row[]): Table {
    const table = new Table(this.facts, [...this.blocks, () => rows]);
    table.#starts = [...this.#starts];
    table.countRows(this.blocks.length, rows.length);
    return table;
  }

  /** Notes how many rows a block has. Blocks must be counted in order. */
  countRows(block: number, count: number): void {
    this.#starts[block + 1] = (this.#starts[block] as number) + count;
  }

  /** The row at `index`, whose block a scan must already have reached. */
  row(index: number): Row {
    const block = Math.min(
      this.#starts.findLastIndex((start) => start <= index),
      this.blocks.length - 1,
    );
    return this.#previewOf(block)[index - (this.#starts[block] as number)] as Row;
  }

  #previewOf(block: number): readonly Row[] {
    let rows = this.#parsed.get(block);
    if (rows) return rows;
    // Use a new Map instead of `clear()`: in V8 a cleared Map keeps links that stop old blocks from being collected
    // quickly.
    if (!this.#isSmall) this.#parsed = new Map();
    this.#parsed.set(block, (rows = (this.#previews[block] as Block)()));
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
