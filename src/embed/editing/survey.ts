import { ProblemError } from '../../core/problems.ts';
import { slicer } from '../../core/tasks.ts';
import { textOf } from '../../core/text.ts';
import { Columns } from '../../data/columns/column.ts';
import { tableOf } from '../../data/formats/formats.ts';
import { checkCount, MAX_MEGABYTES, MAX_ROWS } from '../../data/limits.ts';
import { findSeries } from '../../data/read/series.ts';
import type { Table } from '../../data/table.ts';
import { checkedEncoding, decode } from '../../io/decode.ts';

/** What a file holds, for an editor's lists. It is known also where a layer cannot yet draw the file. */

/** A longer list is of no use in a menu. */
const MOST_VALUES = 400;

export interface SurveyedColumn {
  readonly heading: string;
  readonly isNumeric: boolean;
  /** Whether it has no number below zero, and so can size a mark. */
  readonly isPositive: boolean;
  /** Its first cell. */
  readonly example: string;
  /** Its different cells in order; `undefined` if there are too many. */
  readonly values: readonly string[] | undefined;
  /** Whether it is one of several that each hold a year or a date. */
  readonly isOneTime: boolean;
}

export interface Survey {
  readonly table: Table;
  readonly columns: readonly SurveyedColumn[];
  /** Whether a layer would find a column by this name. */
  has(name: string): boolean;
  /** The decimal mark that it is read with, if it has a number that could be read in two ways. */
  readonly decimal: 'point' | 'comma' | undefined;
}

/** The attributes of a layer that decide how its file is split into cells. */
export interface Reading {
  readonly columns?: string | undefined;
  readonly encoding?: string | undefined;
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

/** Rejects with an error that completes "… was not used:". */
export async function surveyOf(file: Blob, { columns: given, encoding }: Reading = {}): Promise<Survey> {
  checkCount(file.size / 2 ** 20, MAX_MEGABYTES, 'MB');
  const pause = slicer();
  const text = await decode(file, encoding ? checkedEncoding(encoding) : undefined);
  const table = await tableOf(text, { columns: given, pause });
  const judged = new Columns(table.facts, await table.sample(pause));
  const cells = judged.all.map(() => new Set<string>());
  let rows = 0;
  await table.scan((row) => {
    if (row.geometry || row.some(textOf)) checkCount(++rows, MAX_ROWS, 'rows');
    cells.forEach((seen, index) => seen.size <= MOST_VALUES + 1 && seen.add(textOf(row[index])));
  }, pause);
  if (rows === 0) throw new ProblemError('no-rows', 'it has no rows under its headings.');

  const times = findSeries(judged).find(({ values }) => !values.heading)?.times ?? [];
  const doubtful = judged.all.find(({ texts }) => texts.some((cell) => /\d[.,]\d{3}(?!\d)/.test(cell)));
  return {
    table,
    has: (name) => judged.find(name) !== undefined || (times.length > 0 && /^values?$/i.test(name)),
    decimal: doubtful && (judged.decimalsBeside(doubtful).mark === ',' ? 'comma' : 'point'),
    columns: judged.all.map((column) => {
      const values = [...(cells[column.index] ?? [])].filter(Boolean);
      return {
        heading: column.heading,
        isNumeric: column.isNumeric,
        isPositive: column.isNumeric && !column.texts.some((cell) => column.numbers.read(cell) < 0),
        example: values[0] ?? '',
        values: values.length <= MOST_VALUES ? values.sort(compare) : undefined,
        isOneTime: times.length > 1 && times.some((time) => time.column === column),
      };
    }),
  };
}
