import { slicer } from '../../core/tasks.ts';
import { textOf } from '../../core/text.ts';
import { Columns } from '../../data/columns/column.ts';
import { looseKey } from '../../data/columns/headings.ts';
import { findSeries } from '../../data/read/series.ts';
import type { Table } from '../../data/table.ts';

/** Summarises a file's columns for an editor's dropdowns. This works even if the layer cannot draw the file yet. */

/** The most distinct values that are listed for a column. A longer dropdown would be unusable. */
const MOST_VALUES = 400;

/** The name that `color-by` uses for a series whose headings are only times. */
export const UNNAMED_SERIES = 'value';

export interface SurveyedColumn {
  readonly heading: string;
  readonly isNumeric: boolean;
  /** True if the column has no negative numbers, so it can set the size of marks. */
  readonly isPositive: boolean;
  /** The column's first non-empty cell. */
  readonly example: string;
  /** The column's distinct cells, sorted, or `undefined` if there are too many. */
  readonly values: readonly string[] | undefined;
  /** The series that the column belongs to, such as "Sales" for the column "Sales 2022". */
  readonly series: string | undefined;
}

export interface Survey {
  readonly table: Table;
  readonly columns: readonly SurveyedColumn[];
  /** The names of the series that have a column for each time, as `color-by` accepts them. */
  readonly series: readonly string[];
  /** True if a layer would find a column or a series by this name. */
  has(name: string): boolean;
  /** The number of rows that are not empty. */
  readonly rows: number;
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Surveys the table that a layer has parsed. */
export async function surveyOf(table: Table): Promise<Survey> {
  const pause = slicer();
  const judged = new Columns(table.facts, await table.sample(pause));
  const cells = judged.all.map(() => new Set<string>());
  let rows = 0;
  await table.scan((row) => {
    if (row.geometry || row.some(textOf)) rows++;
    cells.forEach((seen, index) => seen.size <= MOST_VALUES + 1 && seen.add(textOf(row[index])));
  }, pause);

  const series = findSeries(judged).map(({ values, times }) => ({
    name: values.heading || UNNAMED_SERIES,
    headings: times.map(({ column }) => column.heading),
  }));
  const listed = series.filter(({ headings }) => headings.length > 1);
  return {
    table,
    has: (name) => judged.find(name) !== undefined || series.some((each) => looseKey(each.name) === looseKey(name)),
    series: listed.map(({ name }) => name),
    rows,
    columns: judged.all.map((column) => {
      const values = [...(cells[column.index] ?? [])].filter(Boolean);
      return {
        heading: column.heading,
        isNumeric: column.isNumeric,
        isPositive: column.isNumeric && !column.texts.some((cell) => column.numbers.read(cell) < 0),
        example: values[0] ?? '',
        values: values.length <= MOST_VALUES ? values.sort(compare) : undefined,
        series: listed.find(({ headings }) => headings.includes(column.heading))?.name,
      };
    }),
  };
}
