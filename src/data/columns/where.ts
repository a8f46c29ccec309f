import { problem, ProblemError, type Problem } from '../../core/problems.ts';
import type { Pause } from '../../core/tasks.ts';
import { textOf } from '../../core/text.ts';
import { listed, quoted } from '../errors.ts';
import { remembered, type Row, type Table } from '../table.ts';
import { clausesOf, listedValues, type Clause } from './clauses.ts';
import type { Column, Columns } from './column.ts';
import { looseKey } from './headings.ts';
import { readTypedTime } from './time-format.ts';
import { TimeReader } from './time-reader.ts';

/** Filters rows by the `where` attribute. Each value in it is parsed in the format of its column. */

type Test = (cell: unknown) => boolean;

/**
 * An inclusive range: a single number, or all the milliseconds of a period. `read` parses a cell for comparison with
 * it.
 */
interface Interval {
  readonly from: number;
  readonly to: number;
  readonly read: (cell: unknown) => number;
}

function timeIntervalOf(column: Column, text: string, times: TimeReader): Interval | undefined {
  const period = column.times.share > 0.8 ? readTypedTime(text, column.times) : undefined;
  return period && { from: period.start, to: period.end - 1, read: (cell) => times.read(cell) };
}

function orderTest(column: Column, { operator, text }: Clause): Test {
  const number = column.isNumeric ? column.numbers.readTyped(text) : NaN;
  const interval = Number.isNaN(number)
    ? timeIntervalOf(column, text, new TimeReader(column.times))
    : { from: number, to: number, read: column.numbers.read };
  if (!interval)
    throw new ProblemError(
      'invalid-where',
      `where compares ${quoted(column.heading)} with ${quoted(text)}, and only numbers and times have an order.`,
      { attribute: 'where', values: { column: column.heading, value: text } },
    );
  const { from, to, read } = interval;
  if (operator === '<') return (cell) => read(cell) < from;
  if (operator === '<=') return (cell) => read(cell) <= to;
  return operator === '>' ? (cell) => read(cell) > to : (cell) => read(cell) >= from;
}

/**
 * The values that one column is compared with by = or !=. Testing a row takes one lookup, however many values there
 * are.
 */
class ValueSet {
  readonly column: Column;
  /** The values, as typed, that have not matched any row so far. */
  readonly unmatched = new Set<string>();
  readonly #numbers = new Map<number, string>();
  readonly #keys = new Map<string, string>();
  readonly #periods = new Map<string, Interval>();
  #times: TimeReader | undefined;

  constructor(column: Column) {
    this.column = column;
  }

  add(text: string): void {
    const { column } = this;
    if (text) this.unmatched.add(text);
    const number = column.isNumeric ? column.numbers.readTyped(text) : NaN;
    if (!Number.isNaN(number)) return void this.#numbers.set(number, text);
    const period = /\d/.test(text) && timeIntervalOf(column, text, (this.#times ??= new TimeReader(column.times)));
    if (period) this.#periods.set(text, period);
    else this.#keys.set(looseKey(text), text);
  }

  has(cell: unknown): boolean {
    const byNumber = this.#numbers.size > 0 ? this.#numbers.get(this.column.numbers.read(cell)) : undefined;
    if (byNumber !== undefined) this.unmatched.delete(byNumber);
    return byNumber !== undefined || (this.#keys.size + this.#periods.size > 0 && this.#hasText(cell));
  }

  readonly #hasText = remembered((text) => {
    const periods = [...this.#periods].filter(([, { from, to, read }]) => read(text) >= from && read(text) <= to);
    const matches = [...periods.map(([typed]) => typed), this.#keys.get(looseKey(text)) ?? []].flat();
    for (const typed of matches) this.unmatched.delete(typed);
    return matches.length > 0;
  });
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

export interface Filter {
  keeps(row: Row): boolean;
  /** A problem for each column that lacks a value named in `where`. Call it after every row has been tested. */
  unmatched(): Problem[];
}

export async function filterOf(where: string, table: Table, columns: Columns, pause: Pause): Promise<Filter> {
  const tests: ((row: Row) => boolean)[] = [];
  const sets = new Map<string, ValueSet>();
  for (const clause of clausesOf(where, (heading) => columns.find(heading) !== undefined)) {
    const column = columns.named(clause.heading, 'where');
    const { index } = column;
    if (/[<>]/.test(clause.operator)) {
      const holds = orderTest(column, clause);
      tests.push((row) => holds(row[index]));
      continue;
    }
    // Several conditions of equality on one column mean "any of these", since a cell cannot equal them all.
    const key = `${index} ${clause.operator}`;
    const set = sets.get(key) ?? new ValueSet(column);
    const isWanted = clause.operator === '=';
    if (!sets.has(key)) tests.push((row) => set.has(row[index]) === isWanted);
    sets.set(key, set);
    for (const text of await splitValues(clause.text, column, table, pause)) set.add(textOf(text));
  }
  return {
    // Do not short-circuit, so that a value counts as matched even in a row that fails another condition.
    keeps: (row) => tests.reduce((all, test) => test(row) && all, true),
    unmatched: () =>
      [...sets.values()].flatMap(({ column: { heading, texts }, unmatched }) =>
        unmatched.size === 0
          ? []
          : problem(
              'no-match',
              `where finds no ${listed([...unmatched], 5)} under ${quoted(heading)}, which has ${listed(texts)}.`,
              { attribute: 'where', values: { column: heading, unmatched: [...unmatched] } },
            ),
      ),
  };
}
