import type { DecimalMark } from '../../core/number.ts';
import { ProblemError } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import { listed, quoted } from '../errors.ts';
import type { RepeatedHeading, Row, TableFacts } from '../table.ts';
import { fits, looseKey, rankOf, wordsOf, type HeadingRole } from './headings.ts';
import { decimalMarksIn, isMissing, numberFormatOf, type NumberFormat } from './numbers.ts';
import { timeFormatOf, type TimeFormat } from './time-format.ts';

/** So many of a column's different cells are enough to tell how it is written. */
const MOST_JUDGED = 1500;

const spread = <T>(all: readonly T[], most: number): readonly T[] =>
  all.length <= most
    ? all
    : Array.from({ length: most }, (_, index) => all[Math.floor((index * all.length) / most)] as T);

/** One column, or several of one kind, and what its cells are as a whole. Each thing is worked out when it is first asked for. */
export class Column {
  readonly index: number;
  readonly heading: string;
  readonly #indices: readonly number[];
  readonly #columns: Columns;
  #texts: readonly string[] | undefined;
  #numbers: NumberFormat | undefined;
  #times: TimeFormat | undefined;

  constructor(columns: Columns, indices: readonly number[], heading: string) {
    this.#columns = columns;
    this.#indices = indices;
    this.index = indices[0] ?? -1;
    this.heading = heading;
  }

  /** Its different cells, without the empty ones. */
  get texts(): readonly string[] {
    if (this.#texts) return this.#texts;
    const { sample } = this.#columns;
    const rows = this.#indices.length > 1 ? spread(sample, 300) : sample;
    const cells = spread(this.#indices, 60).flatMap((index) => rows.map((row) => textOf(row[index])));
    return (this.#texts = spread([...new Set(cells)].filter(Boolean), MOST_JUDGED));
  }

  get numbers(): NumberFormat {
    return (this.#numbers ??= numberFormatOf(this.texts, this.heading, () => this.#columns.decimalsBeside(this)));
  }

  get times(): TimeFormat {
    return (this.#times ??= timeFormatOf(this.texts, this.heading));
  }

  /** A few cells may be words, and are then reported. */
  get isNumeric(): boolean {
    return this.numbers.share > 0.8 || (this.numbers.share >= 0.5 && this.texts.length < 6);
  }

  /** The share of its cells that pass a test, of those that have a value. */
  shareOf(test: (text: string) => unknown): number {
    const present = spread(this.texts, 200).filter((text) => !isMissing(text));
    return present.filter(test).length / present.length;
  }
}

/** A table's columns, judged by a sample of its rows. */
export class Columns {
  readonly all: readonly Column[];
  readonly sample: readonly Row[];
  readonly #usual: TableFacts['decimals'];
  readonly #repeated: readonly RepeatedHeading[];
  #marks: Set<DecimalMark> | undefined;

  /** `mark` is the decimal mark, where the author has named it. */
  constructor({ headings, repeated = [], decimals }: TableFacts, sample: readonly Row[], mark?: DecimalMark) {
    this.#marks = mark && new Set([mark]);
    this.sample = sample;
    this.#usual = decimals;
    this.#repeated = repeated;
    this.all = headings.map((heading, index) => new Column(this, [index], heading));
  }

  /** The one that an author names. Its unit in brackets may be left out. */
  find(name: string): Column | undefined {
    const keys = [(text: string) => text, looseKey, (text: string) => wordsOf(text.replace(/[([].*/, ''))];
    for (const keyOf of keys) {
      const found = this.all.filter(({ heading }) => keyOf(heading) === keyOf(name));
      if (found[0] && (found.length === 1 || keyOf !== keys[2])) return found[0];
    }
    return this.all[this.repeatedAs(name)?.indices[0] ?? -1];
  }

  /** The columns that the file heads with this one name, if there are several. */
  repeatedAs(name: string): RepeatedHeading | undefined {
    return this.#repeated.find(({ heading }) => looseKey(heading) === looseKey(name));
  }

  named(name: string, attribute: string): Column {
    const column = this.find(name);
    if (column) return column;
    throw new ProblemError(
      'unknown-column',
      `${attribute} names ${quoted(name)}, and there is no such column. It has ${this.headings}.`,
      { attribute, values: { name } },
    );
  }

  /** Those whose headings fit a role, the best first. */
  fitting(role: HeadingRole): Column[] {
    const ranked = this.all.map((column) => [rankOf(column.heading, role), column] as const);
    return ranked
      .filter(([rank]) => rank >= 0)
      .sort((a, b) => a[0] - b[0])
      .map(([, column]) => column);
  }

  /** For a message. */
  get headings(): string {
    return listed(
      this.all.map(({ heading }) => heading),
      20,
    );
  }

  /** The decimal mark that the file's other numbers show, else the one that goes with its format. */
  decimalsBeside(column: Column): TableFacts['decimals'] {
    const isDegrees = ({ heading }: Column) => fits(heading, 'latitude') || fits(heading, 'longitude');
    // Degrees have no thousands, so three decimals leave no doubt.
    const textsOf = (each: Column) =>
      spread(this.sample, 200)
        .map((row) => row[each.index])
        .flatMap((cell) =>
          typeof cell === 'string' ? (isDegrees(each) ? cell.trim().replace(/[.,]\d+$/, '$&0000') : cell.trim()) : [],
        );
    const [mark, other] = (this.#marks ??= decimalMarksIn(this.all.slice(0, 100).flatMap(textsOf)));
    if (mark && !other) return { mark, isSure: true };
    // In JSON a point is a decimal point. A comma inside a string may be either.
    return { mark: this.#usual.mark, isSure: this.#usual.isSure && !column.texts.some((text) => text.includes(',')) };
  }
}
