import type { Problem } from '../core/problems.ts';
import type { Geometry } from './channels.ts';
import type { Columns } from './columns/column.ts';
import type { Look } from './read/looks.ts';
import type { ReadOptions } from './read/options.ts';
import type { Roles } from './read/roles.ts';
import type { Region } from './regions/region.ts';
import type { Table } from './table.ts';
import type { Timeline } from './timeline.ts';

/**
 * The values of a dataset, with one entry in each array for each record. A record is a table row that can be drawn; a
 * row with a column for each year gives one record for each year. `NaN` means a missing value.
 */
export interface Records {
  /** The index of the record's row in the table. */
  readonly row: Uint32Array;
  /** The value to colour by: a number, or an index into `Dataset.categories`. */
  readonly color: Float64Array | undefined;
  readonly size: Float64Array | undefined;
  readonly time: Float64Array | undefined;
  /** An index into `Dataset.looks`. */
  readonly look: Uint32Array | undefined;
  /** An index into `Dataset.regions`. */
  readonly region: Float32Array | undefined;
  /** For rows that a script or a stream added: the time of arrival, in seconds. */
  readonly born: Float32Array | undefined;
  /** The records that are hidden because other rows contradict them. */
  readonly dropped: Set<number>;
}

/** Pieces of geometry of one kind: a fixed number of floats for each piece, and the record that each belongs to. */
export interface Instances {
  readonly floats: Float32Array;
  readonly records: Uint32Array;
}

/** The lines of one record, which follow the ground. */
export interface Path {
  readonly record: number;
  /** The start and the end of each straight piece, as unit vectors. */
  readonly ends: Float32Array;
  /** The lines as the file gives them, before they are cut into pieces. */
  readonly lines: readonly Float64Array[];
}

export interface SkippedRow {
  /** The row's number as a spreadsheet shows it. Items of an array count from 1. */
  readonly row: number;
  readonly reason: string;
}

/** A table after reading: geometry and values. A file may have millions of rows, so these are typed arrays. */
export interface Dataset {
  /** Datasets have the same origin if the later is the earlier with more records at its end. */
  readonly origin: object;
  readonly table: Table;
  /** The options that the table was read with. An editor uses them to check that a trimmed copy reads the same. */
  readonly options: ReadOptions;
  readonly columns: Columns;
  readonly roles: Roles;
  readonly records: Records;
  readonly looks: readonly Look[];
  readonly categories: readonly string[] | undefined;
  /** True if `records.size` is already in CSS pixels, and needs no scale. */
  readonly isSizeInPixels: boolean;
  /** One unit vector for each point. */
  readonly points: Instances;
  /** Pairs of places, each stored as the great circle from one to the other: see `pushArc()`. */
  readonly links: Instances;
  readonly paths: readonly Path[];
  readonly regions: readonly Region[];
  /** Where the regions come from: the built-in countries or states, the layer's `shapes` file, or polygons in the data itself. */
  readonly regionKind: 'countries' | 'states' | 'shapes' | 'polygons';
  /** False if each region has been read as a point at its middle, and is not filled. */
  readonly fillsRegions: boolean;
  readonly timeline: Timeline | undefined;
  /** What the values measure, if a column says the same in every row, such as "Population, total". */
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
  /** A sentence that sums up `skipped`. It is empty if there is nothing to warn of. */
  readonly skipSummary: string;
}

/** True if a dataset has anything of one kind of geometry to draw. */
export function hasGeometry(dataset: Pick<Dataset, Geometry | 'fillsRegions'>, geometry: Geometry): boolean {
  if (geometry === 'regions') return dataset.fillsRegions && dataset.regions.length > 0;
  return (geometry === 'paths' ? dataset.paths : dataset[geometry].records).length > 0;
}
