import type { Geometry } from 'geojson';
import type { Problem } from '../core/problems.ts';
import type { Pause } from '../core/tasks.ts';
import { textOf } from '../core/text.ts';
import { MAX_ROWS } from './limits.ts';

/** A cell for each heading. */
export interface Row extends ReadonlyArray<unknown> {
  /** What a script or a JSON file gave, which picking gives back. */
  readonly object?: Readonly<Record<string, unknown>>;
  /** Of a GeoJSON feature. */
  readonly geometry?: Geometry | null;
  /** Of a row that was added while the page ran: when, in seconds. */
  readonly born?: number;
}

/** Parses some hundred rows. A large file stays text, and only the block in hand is cells. */
export type Block = () => readonly Row[];

/** A heading that the file gives to several columns. */
export interface RepeatedHeading {
  readonly heading: string;
  readonly indices: readonly number[];
}

export interface TableFacts {
  /** Each is different from the others. */
  readonly headings: readonly string[];
  readonly repeated?: readonly RepeatedHeading[];
  /** The number of the first row, as its author counts. */
  readonly firstNumber: number;
  /** Whether its rows have a `geometry`. */
  readonly features?: boolean | undefined;
  /** For numbers that may be read either way: the mark that goes with the format, and whether that leaves no doubt. */
  readonly decimals: { readonly mark: '.' | ','; readonly isSure: boolean };
  readonly notes: readonly Problem[];
  /** Whether rows were added to it while the page ran. */
  readonly hasAdded?: boolean;
}

/** A table of up to so many blocks is kept as cells, and judged by all its rows. */
const SMALL_BLOCKS = 128;
const SAMPLE_BLOCKS = 16;

/** What every format is read into. */
export class Table {
  readonly facts: TableFacts;
  readonly blocks: readonly Block[];
  #parsed = new Map<number, readonly Row[]>();
  /** The index of each block's first row, once `scan()` has come that far. */
  readonly #starts: number[] = [];

  constructor(facts: TableFacts, blocks: readonly Block[]) {
    this.facts = facts;
    this.blocks = blocks;
  }

  /** Somewhat more than it is likely to have. */
  get expectedRows(): number {
    return this.blocks.length && Math.min(1.1 * this.blocks.length * this.#rowsOf(0).length, MAX_ROWS);
  }

  /** All its rows, or of a large table some from end to end. */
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

  /** One that `scan()` has visited. */
  row(index: number): Row {
    const block = this.#starts.findLastIndex((start) => start <= index);
    return this.#rowsOf(block)[index - (this.#starts[block] as number)] as Row;
  }

  #rowsOf(block: number): readonly Row[] {
    let rows = this.#parsed.get(block);
    if (rows) return rows;
    // In V8 a cleared Map stays linked to what it holds next, so with `clear()` no block would die young.
    if (this.blocks.length > SMALL_BLOCKS) this.#parsed = new Map();
    this.#parsed.set(block, (rows = (this.blocks[block] as Block)()));
    return rows;
  }
}

/** A column with no heading can still be named in `place-by`. */
export const blankHeading = (index: number): string => `Column ${index + 1}`;

/** Remembers its answers, since a long table names each place many times. */
export function remembered<T>(find: (text: string) => T): (cell: unknown) => T {
  const known = new Map<unknown, T>();
  return (cell) => {
    if (!known.has(cell)) known.set(cell, find(textOf(cell)));
    return known.get(cell) as T;
  };
}
