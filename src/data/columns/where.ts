import { problem, ProblemError, type Problem } from '../../core/problems.ts';
import type { Pause } from '../../core/tasks.ts';
import { textOf } from '../../core/text.ts';
import { listed, quoted } from '../errors.ts';
import { remembered, type Table } from '../table.ts';
import { clausesOf, listedValues, type Clause } from './clauses.ts';
import type { Column, Columns } from './column.ts';
import type { Comparison, Conditions, Interval, ValueList } from './filter.ts';
import { looseKey } from './headings.ts';
import { readTypedTime } from './time-format.ts';

/** Turns the `where` attribute into conditions. Each value in it is parsed in the format of its column. */

function timeIntervalOf(column: Column, text: string): Interval | undefined {
  const period = column.times.share > 0.8 ? readTypedTime(text, column.times) : undefined;
  return period && { from: period.start, to: period.end - 1 };
}

function comparisonOf(column: Column, { operator, text }: Clause): Comparison {
  const { index } = column;
  const number = column.isNumeric ? column.numbers.readTyped(text) : NaN;
  if (!Number.isNaN(number))
    return { index, operator, from: number, to: number, style: { numbers: column.numbers.style } };
  const interval = timeIntervalOf(column, text);
  if (interval) return { index, operator, ...interval, style: { times: column.times.style } };
  throw new ProblemError(
    'invalid-where',
    `where compares ${quoted(column.heading)} with ${quoted(text)}, and only numbers and times have an order.`,
    { attribute: 'where', values: { column: column.heading, value: text } },
  );
}

function addValue(list: ValueList, column: Column, text: string): void {
  if (text) list.typed.push(text);
  const number = column.isNumeric ? column.numbers.readTyped(text) : NaN;
  if (!Number.isNaN(number)) {
    list.numberStyle = column.numbers.style;
    return void list.numbers.push([number, text]);
  }
  const period = /\d/.test(text) && timeIntervalOf(column, text);
  if (!period) return void list.keys.push([looseKey(text), text]);
  list.timeStyle = column.times.style;
  list.periods.push([period, text]);
}

/**
 * Splits a condition's value into a list, as for `blast, ice`, unless a cell has exactly that text, as with `Korea,
 * Rep.`.
 */
async function splitValues(text: string, column: Column, table: Table, pause: Pause): Promise<string[]> {
  const parts = listedValues(text);
  const isOneNumber = column.isNumeric && !Number.isNaN(column.numbers.readTyped(text)) && !/^\(|^\d{4},/.test(text);
  const isOneTime = /\d, /.test(text) && column.times.share > 0.8 && readTypedTime(text, column.times);
  if (parts.length === 0 || parts[0] === text || isOneNumber || isOneTime) return [text];
  const key = looseKey(text);
  let isCell = column.texts.some((each) => looseKey(each) === key);
  if (!isCell && !column.isNumeric) {
    const matches = remembered((each) => looseKey(each) === key);
    await table.scan((row) => void (isCell ||= matches(row[column.index])), pause);
  }
  return isCell ? [text] : parts;
}

export async function conditionsOf(where: string, table: Table, columns: Columns, pause: Pause): Promise<Conditions> {
  const comparisons: Comparison[] = [];
  const lists = new Map<string, ValueList>();
  for (const clause of clausesOf(where, (heading) => columns.find(heading) !== undefined)) {
    const column = columns.named(clause.heading, 'where');
    if (/[<>]/.test(clause.operator)) {
      comparisons.push(comparisonOf(column, clause));
      continue;
    }
    // Several conditions of equality on one column mean "any of these", since a cell cannot equal them all.
    const [index, isWanted] = [column.index, clause.operator === '='];
    const key = `${index} ${isWanted}`;
    const list = lists.get(key) ?? { index, isWanted, typed: [], numbers: [], keys: [], periods: [] };
    lists.set(key, list);
    for (const text of await splitValues(clause.text, column, table, pause)) addValue(list, column, textOf(text));
  }
  return { comparisons, lists: [...lists.values()] };
}

/** A problem for each column that lacks a value named in `where`. `matched` is from a `Filter` that has tested every row. */
export const unmatchedValues = ({ lists }: Conditions, matched: readonly Set<string>[], columns: Columns): Problem[] =>
  lists.flatMap(({ index, typed }, at) => {
    const unmatched = [...new Set(typed)].filter((text) => !matched[at]?.has(text));
    if (unmatched.length === 0) return [];
    const { heading, texts } = columns.all[index] as Column;
    return problem(
      'no-match',
      `where finds no ${listed(unmatched, 5)} under ${quoted(heading)}, which has ${listed(texts)}.`,
      { attribute: 'where', values: { column: heading, unmatched } },
    );
  });
