import type { Feature } from 'geojson';
import type { Problem } from '../../core/problems.ts';
import type { Column } from '../columns/column.ts';
import type { Row } from '../table.ts';
import type { Region } from './region.ts';

/** Matches a table's rows to regions: countries, or the author's shapes. */
export interface Join {
  readonly regions: readonly Region[];
  /** The column that matches best, followed by others that agree with it. */
  readonly columns: readonly Column[];
  readonly notes: readonly Problem[];
  /** If the regions are the author's shapes: each region's feature, and the property that was matched. */
  readonly source?: { readonly features: readonly Feature[]; readonly property: string };
  /**
   * Set if the column may not be countries at all (states, for example): the fraction of its cells that are countries.
   */
  readonly doubtfulShare?: number | undefined;
  /** The index of the row's region. Throws a `BadRow` with the reason if there is none. */
  regionOf(row: Row): number;
  /** False if only a secondary column matched the row, as a code may for a country that no longer exists. */
  isDirect?(row: Row): boolean;
}

export const isDigits = (column: Column): boolean => column.shareOf((text) => /^\d+(\.0)?$/.test(text)) > 0.8;
