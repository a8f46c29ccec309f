import type { Feature } from 'geojson';
import type { Problem } from '../../core/problems.ts';
import type { Column } from '../columns/column.ts';
import type { Row } from '../table.ts';
import type { Region } from './region.ts';

/** Matches the rows of a table with regions. */
export interface Join {
  readonly regions: readonly Region[];
  /** The column that matches most, and then others that say the same. */
  readonly columns: readonly Column[];
  readonly notes: readonly Problem[];
  /** Where the regions are the author's shapes: the feature of each region, and the property that was matched. */
  readonly source?: { readonly features: readonly Feature[]; readonly property: string };
  /** Where the column may really be something else, such as states: the share of its cells that are countries. */
  readonly doubtfulShare?: number | undefined;
  /** The index of the row's region. It throws a `BadRow` that says why there is none. */
  regionOf(row: Row): number;
  /** False for a row that only a second column could match, as a code does for a country that is no more. */
  isDirect?(row: Row): boolean;
}

export const isDigits = (column: Column): boolean => column.shareOf((text) => /^\d+(\.0)?$/.test(text)) > 0.8;
