import type { DecimalMark } from '../../core/number.ts';
import { ProblemError } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import { listed, quoted } from '../errors.ts';
import type { RepeatedHeading, Row, TableFacts } from '../table.ts';
import { fits, looseKey, rankOf, wordsOf, type HeadingRole } from './headings.ts';
import { decimalMarksIn, isMissing, numberFormatOf, type NumberFormat } from './numbers.ts';
import { timeFormatOf, type TimeFormat } from './time-format.ts';

/** The number of distinct cells that are sampled to infer a column's format. */
const MAX_SAMPLED_CELLS = 1500;

const sampleEvenly = <T>(all: readonly T[], most: number): readonly T[] =>
  all.length <= most
    ? all
    : Array.from({ length: most }, (_, index) => all[Math.floor((index * all.length) / most)] as T);

/**
 * One column of a table, or several columns of the same kind. Its number and time formats are inferred on first use.
 */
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

  /** A sample of the column's distinct, non-empty cells. */
  get texts(): readonly string[] {
    if (this.#texts) return this.#texts;
    const { sample } = this.#columns;
    const rows = this.#indices.length > 1 ? sampleEvenly(sample, 300) : sample;
    const cells = new Set<unknown>();
    for (const index of sampleEvenly(this.#indices, 60)) for (const row of rows) cells.add(row[index]);
    const texts = new Set([...cells].map(textOf));
    texts.delete('');
    return (this.#texts = sampleEvenly([...texts], MAX_SAMPLED_CELLS));
  }

  get numbers(): NumberFormat {
    return (this.#numbers ??= numberFormatOf(this.texts, this.heading, () => this.#columns.decimalsBeside(this)));
  }

  get times(): TimeFormat {
    return (this.#times ??= timeFormatOf(this.texts, this.heading));
  }

  /** True if most cells are numbers. The few that are not get reported. */
  get isNumeric(): boolean {
    return this.numbers.share > 0.8 || (this.numbers.share >= 0.5 && this.texts.length < 6);
  }

  /** The fraction of the column's non-missing cells that pass `test`. */
  shareOf(test: (text: string) => unknown): number {
    const present = sampleEvenly(this.texts, 200).filter((text) => !isMissing(text));
    return present.filter(test).length / present.length;
  }
}

/** A table's columns, whose types are inferred from a sample of its rows. */
export class Columns {
  readonly all: readonly Column[];
  readonly sample: readonly Row[];
  readonly #usual: TableFacts['decimals'];
  readonly #repeated: readonly RepeatedHeading[];
  #marks: Set<DecimalMark> | undefined;

  /** `mark` is the decimal separator, if the author set the `decimal` attribute. */
  constructor({ headings, repeated = [], decimals }: TableFacts, sample: readonly Row[], mark?: DecimalMark) {
    this.#marks = mark && new Set([mark]);
    this.sample = sample;
    this.#usual = decimals;
    this.#repeated = repeated;
    this.all = headings.map((heading, index) => new Column(this, [index], heading));
  }

  /**
   * Finds the column that an attribute names: exactly, then ignoring case and accents, then ignoring a unit in
   * brackets.
   */
  find(name: string): Column | undefined {
    const keys = [(text: string) => text, looseKey, (text: string) => wordsOf(text.replace(/[([].*/, ''))];
    for (const normalize of keys) {
      const found = this.all.filter(({ heading }) => normalize(heading) === normalize(name));
      if (found[0] && (found.length === 1 || normalize !== keys[2])) return found[0];
    }
    return this.all[this.repeatedAs(name)?.indices[0] ?? -1];
  }

  /** The columns that share this heading in the file, if there is more than one. */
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

  /** The columns whose headings suit a role, such as `latitude`, best match first. */
  fitting(role: HeadingRole): Column[] {
    const ranked = this.all.map((column) => [rankOf(column.heading, role), column] as const);
    return ranked
      .filter(([rank]) => rank >= 0)
      .sort((a, b) => a[0] - b[0])
      .map(([, column]) => column);
  }

  /** The headings as a quoted list, for use in a message. */
  get headings(): string {
    return listed(
      this.all.map(({ heading }) => heading),
      20,
    );
  }

  /** The decimal separator that the file's other numbers use, or else the usual one for the file's format. */
  decimalsBeside(column: Column): TableFacts['decimals'] {
    const isDegrees = ({ heading }: Column) => fits(heading, 'latitude') || fits(heading, 'longitude');
    // Pad the decimals of degrees, so that 38.717 is not ambiguous: degrees are never in the thousands.
    const textsOf = (each: Column) =>
      sampleEvenly(this.sample, 200)
        .map((row) => row[each.index])
        .flatMap((cell) =>
          typeof cell === 'string' ? (isDegrees(each) ? cell.trim().replace(/[.,]\d+$/, '$&0000') : cell.trim()) : [],
        );
    const [mark, other] = (this.#marks ??= decimalMarksIn(this.all.slice(0, 100).flatMap(textsOf)));
    if (mark && !other) return { mark, isSure: true };
    // In JSON a point is always a decimal point, but a comma inside a string is ambiguous.
    return { mark: this.#usual.mark, isSure: this.#usual.isSure && !column.texts.some((text) => text.includes(',')) };
  }
}
