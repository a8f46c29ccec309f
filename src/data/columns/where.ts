import { clamp } from '../../core/math.ts';
import { ProblemError } from '../../core/problems.ts';
import { readQuantity, textOf } from '../../core/text.ts';
import { listed, quoted } from '../errors.ts';
import type { Row } from '../table.ts';
import { clausesOf, type Clause } from './clauses.ts';
import type { Column, Columns } from './column.ts';
import { looseKey } from './headings.ts';
import { readPeriod, TimeReader } from './times.ts';

/** Keeps the rows that a `where` attribute asks for. */

interface Condition {
  readonly column: Column;
  readonly operator: string;
  readonly text: string;
  readonly holds: (cell: unknown) => boolean;
}

/** Compares a cell with the condition's value: below 0, 0, above 0, or `NaN` where they cannot be compared. */
function comparer(column: Column, text: string, needsOrder: boolean): (cell: unknown) => number {
  const times = new TimeReader(column.texts);
  const period = !column.isNumeric && column.shareOf((each) => times.periodOf(each)) > 0.8 && readPeriod(text);
  if (period) return (cell) => times.read(cell) - clamp(times.read(cell), period.start, period.end - 1);

  // The author's own number is read as attributes are, however the file writes its own.
  const number =
    readQuantity(
      text,
      new Map([
        ['', 1],
        ['%', 1],
      ]),
    ) ?? column.numbers.read(text);
  if (column.isNumeric && !Number.isNaN(number)) return (cell) => column.numbers.read(cell) - number;
  if (needsOrder)
    throw new ProblemError(
      'invalid-where',
      `where compares ${quoted(column.heading)} with ${quoted(text)}, and only numbers and times have an order.`,
      { attribute: 'where' },
    );
  const key = looseKey(text);
  const known = new Map<unknown, number>();
  return (cell) => {
    if (!known.has(cell)) known.set(cell, looseKey(textOf(cell)) === key ? 0 : NaN);
    return known.get(cell) as number;
  };
}

function conditionOf({ heading, operator, text }: Clause, columns: Columns): Condition {
  const column = columns.named(heading, 'where');
  const compare = comparer(column, text, /[<>]/.test(operator));
  const tests: Record<string, (order: number) => boolean> = {
    '=': (order) => order === 0,
    '!=': (order) => order !== 0,
    '<': (order) => order < 0,
    '<=': (order) => order <= 0,
    '>': (order) => order > 0,
    '>=': (order) => order >= 0,
  };
  const test = tests[operator] as (order: number) => boolean;
  return { column, operator, text, holds: (cell) => test(compare(cell)) };
}

export interface Filter {
  keeps(row: Row): boolean;
  /** For when it has kept no row: the cause, if that is a value which its column never has. */
  whyNone(): string | undefined;
}

export function filterOf(where: string, columns: Columns): Filter {
  const conditions = clausesOf(where).map((clause) => conditionOf(clause, columns));
  // A cell cannot be two things, so two values for one column mean either.
  const isChoice = (a: Condition, b: Condition) =>
    a === b || (a.column === b.column && a.operator === '=' && b.operator === '=');
  const groups = conditions.map((condition) => conditions.filter((other) => isChoice(condition, other)));
  return {
    keeps: (row) => groups.every((group) => group.some(({ column, holds }) => holds(row[column.index]))),
    whyNone() {
      const unmet = conditions.find(({ column, operator, holds }) => operator === '=' && !column.texts.some(holds));
      return (
        unmet &&
        `where finds no ${quoted(unmet.text)} under ${quoted(unmet.column.heading)}, which has ${listed(unmet.column.texts)}.`
      );
    },
  };
}
