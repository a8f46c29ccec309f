import type { Position } from '../core/place.ts';
import type { Problem } from '../core/problems.ts';
import type { Columns } from './columns/column.ts';
import type { Look } from './read/looks.ts';
import type { ReadOptions } from './read/options.ts';
import type { Roles } from './read/roles.ts';
import type { Region } from './regions/region.ts';
import type { Table } from './table.ts';
import type { Timeline } from './timeline.ts';

/** What a file has been read into. It is columns of numbers, and not objects, since it may have millions of rows. */

/** A record is a row that can be drawn. A row with a column for each year is a record for each. `NaN` is no value. */
export interface Records {
  /** Its index in the table. */
  readonly row: Uint32Array;
  /** A number, or an index in `categories`. */
  readonly color: Float64Array | undefined;
  readonly size: Float64Array | undefined;
  readonly time: Float64Array | undefined;
  /** An index in `looks`. */
  readonly look: Uint32Array | undefined;
  /** An index in `regions`. */
  readonly region: Float32Array | undefined;
  /** Of a row that was added while the page ran: when, in seconds. */
  readonly born: Float32Array | undefined;
  /** Those that are not shown, since other rows contradict them. */
  readonly dropped: Set<number>;
}

/** So many floats for each of some marks, and the record of each. */
export interface Instances {
  readonly floats: Float32Array;
  readonly records: Uint32Array;
}

export interface Path {
  readonly record: number;
  /** Both ends of each piece. */
  readonly ends: Float32Array;
  /** As the file has them. */
  readonly lines: readonly (readonly Position[])[];
}

export interface SkippedRow {
  /** As a spreadsheet counts, or from 1 in an array. */
  readonly row: number;
  readonly reason: string;
}

export interface Dataset {
  readonly table: Table;
  /** What the table was read with. An editor uses it to check that a trimmed copy reads the same. */
  readonly options: ReadOptions;
  readonly columns: Columns;
  readonly roles: Roles;
  readonly records: Records;
  readonly looks: readonly Look[];
  readonly categories: readonly string[] | undefined;
  /** Whether `records.size` is CSS pixels, and needs no scale. */
  readonly isSizeInPixels: boolean;
  /** Unit vectors. */
  readonly points: Instances;
  readonly arcs: Instances;
  readonly paths: readonly Path[];
  readonly regions: readonly Region[];
  /** What its regions are. `polygons` are the file's own, and `shapes` are joined to it. */
  readonly regionKind: 'countries' | 'shapes' | 'polygons';
  /** False where each has a point instead. */
  readonly fillsRegions: boolean;
  readonly timeline: Timeline | undefined;
  /** What its values are, where a column says that in every row: "Population, total". */
  readonly subject: string | undefined;
  readonly rows: number;
  /** The number of rows that `where` keeps. */
  readonly kept: number;
  /** How many of the kept rows belong on the globe and are missing from it. Totals and empty values do not count. */
  readonly unplaced: number;
  readonly skipped: readonly SkippedRow[];
  /** One problem for each cause of skipped rows, which lists their numbers in `values.rows`. */
  readonly skipProblems: readonly Problem[];
  readonly notes: readonly Problem[];
  /** Sums up `skipped`, and is empty if there is nothing to warn of. */
  readonly skipSummary: string;
}
