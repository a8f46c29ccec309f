import type { TimeStyle } from '../../core/time.ts';
import { remembered, type Row } from '../table.ts';
import { looseKey } from './headings.ts';
import { numberReaderOf, type NumberStyle } from './numbers.ts';
import { TimeReader } from './time-reader.ts';

/** Tests rows against the conditions that `where.ts` makes of the `where` attribute. */

/** An inclusive range: a single number, or all the milliseconds of a period. */
export interface Interval {
  readonly from: number;
  readonly to: number;
}

/** A condition such as `year >= 2000`. */
export interface Comparison extends Interval {
  readonly index: number;
  readonly operator: string;
  readonly style: { readonly numbers: NumberStyle } | { readonly times: TimeStyle };
}

/** The values that one column is compared with by = or !=. Each is listed beside the text that the author typed. */
export interface ValueList {
  readonly index: number;
  /** True if rows with these values are kept, as by `=`, and false if they are left out, as by `!=`. */
  readonly isWanted: boolean;
  readonly typed: string[];
  readonly numbers: [number, string][];
  readonly keys: [string, string][];
  readonly periods: [Interval, string][];
  numberStyle?: NumberStyle;
  timeStyle?: TimeStyle;
}

export interface Conditions {
  readonly comparisons: readonly Comparison[];
  readonly lists: readonly ValueList[];
}

type Test = (row: Row) => boolean;

function comparisonTest({ index, operator, from, to, style }: Comparison): Test {
  const times = 'times' in style && new TimeReader(style.times);
  const read = 'numbers' in style ? numberReaderOf(style.numbers) : (cell: unknown) => (times as TimeReader).read(cell);
  if (operator === '<') return (row) => read(row[index]) < from;
  if (operator === '<=') return (row) => read(row[index]) <= to;
  return operator === '>' ? (row) => read(row[index]) > to : (row) => read(row[index]) >= from;
}

/** Testing a row takes one lookup, however many values there are. `matched` collects the values that match a row. */
function listTest(list: ValueList, matched: Set<string>): Test {
  const { index, isWanted, periods } = list;
  const [numbers, keys] = [new Map(list.numbers), new Map(list.keys)];
  const readNumber = list.numberStyle && numberReaderOf(list.numberStyle);
  const times = list.timeStyle && new TimeReader(list.timeStyle);
  const hasText = remembered((text) => {
    const time = times?.read(text) ?? NaN;
    const matches = periods.flatMap(([{ from, to }, typed]) => (time >= from && time <= to ? typed : []));
    const all = matches.concat(keys.get(looseKey(text)) ?? []);
    for (const typed of all) matched.add(typed);
    return all.length > 0;
  });
  return (row) => {
    const byNumber = readNumber && numbers.get(readNumber(row[index]));
    if (byNumber !== undefined) matched.add(byNumber);
    return (byNumber !== undefined || (keys.size + periods.length > 0 && hasText(row[index]))) === isWanted;
  };
}

export class Filter {
  /** For each list of values, those that have matched a row so far. */
  readonly matched: readonly Set<string>[];
  readonly #tests: readonly Test[];

  constructor({ comparisons, lists }: Conditions) {
    this.matched = lists.map(() => new Set());
    this.#tests = [
      ...comparisons.map(comparisonTest),
      ...lists.map((list, at) => listTest(list, this.matched[at] as Set<string>)),
    ];
  }

  /** It does not short-circuit, so that a value counts as matched even in a row that fails another condition. */
  readonly keeps = (row: Row): boolean => this.#tests.reduce((all, test) => test(row) && all, true);
}
