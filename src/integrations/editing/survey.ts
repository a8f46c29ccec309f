import { slicer } from '../../core/tasks.ts';
import { textOf } from '../../core/text.ts';
import { Columns } from '../../data/columns/column.ts';
import { looseKey } from '../../data/columns/headings.ts';
import { findSeries } from '../../data/read/series.ts';
import type { Table } from '../../data/table.ts';

/** What a file holds, for an editor's lists. It is known also where a layer cannot yet draw the file. */

/** A longer list is of no use in a menu. */
const MOST_VALUES = 400;

/** What `color-by` calls a series whose columns are headed only by their times. */
export const UNNAMED_SERIES = 'value';

export interface SurveyedColumn {
  readonly heading: string;
  readonly isNumeric: boolean;
  /** Whether it has no number below zero, and so can size a mark. */
  readonly isPositive: boolean;
  /** Its first cell. */
  readonly example: string;
  /** Its different cells in order; `undefined` if there are too many. */
  readonly values: readonly string[] | undefined;
  /** The series that it holds one time of, as "Sales 2022" does of Sales. */
  readonly series: string | undefined;
}

export interface Survey {
  readonly table: Table;
  readonly columns: readonly SurveyedColumn[];
  /** The names of its series that have a column for each time, as `color-by` takes them. */
  readonly series: readonly string[];
  /** Whether a layer would find a column by this name. */
  has(name: string): boolean;
  /** The number of rows that are not empty. */
  readonly rows: number;
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** `table` is the one that the layer has parsed. */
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
