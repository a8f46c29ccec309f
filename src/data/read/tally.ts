import type { ProblemCode } from '../../core/problem-codes.ts';
import { problem, ProblemError, type Problem } from '../../core/problems.ts';
import type { SkippedRow } from '../dataset.ts';
import { Notes, type BadRow } from '../errors.ts';
import type { TableFacts } from '../table.ts';

/** If more than this fraction of rows has swapped coordinates, the whole file is assumed to be swapped. */
const SWAPPED_SHARE = 0.1;
export const MOST_SKIPPED = 10_000;
const MOST_EXAMPLES = 3;

/** Rows skipped for these reasons were never meant to be drawn, so they do not count as missing from the globe. */
const HARMLESS: readonly ProblemCode[] = ['sum-row', 'total-row', 'units-row', 'no-value'];
/** Rows skipped for these reasons are part of a spreadsheet's layout, and cause no warning. */
const LAYOUT: readonly ProblemCode[] = ['sum-row', 'units-row'];

interface SkippedKind {
  count: number;
  readonly example: string;
  readonly rows: number[];
}

/** Counts a file's rows and why any were skipped. Rejects a file that is wrong as a whole. */
export class Tally {
  rows = 0;
  /** The number of rows that `where` keeps. */
  kept = 0;
  readonly skipped: SkippedRow[] = [];
  readonly notes = new Notes();
  readonly #facts: TableFacts;
  readonly #kinds = new Map<ProblemCode, SkippedKind>();
  /** An example row for each of the first few distinct reasons. */
  readonly #examples = new Map<string, string>();

  constructor(facts: TableFacts) {
    this.#facts = facts;
    this.notes.include(facts.notes);
  }

  get #noun(): string {
    return this.#facts.features ? 'feature' : 'row';
  }

  skip(index: number, { code, reason }: BadRow): void {
    const row = index + this.#facts.firstNumber;
    const example = () => `${this.#noun} ${row}: ${reason}`;
    const kind = this.#kinds.get(code) ?? { count: 0, example: example(), rows: [] };
    if (kind.count++ === 0) this.#kinds.set(code, kind);
    if (this.skipped.length < MOST_SKIPPED) {
      this.skipped.push({ row, reason });
      kind.rows.push(row);
    }
    if (this.#examples.size < MOST_EXAMPLES && !this.#examples.has(reason) && !LAYOUT.includes(code))
      this.#examples.set(reason, example());
  }

  #count(isCounted: (code: ProblemCode) => boolean): number {
    return [...this.#kinds].reduce((sum, [code, { count }]) => sum + (isCounted(code) ? count : 0), 0);
  }

  get #bad(): number {
    return this.#count((code) => !LAYOUT.includes(code));
  }

  /** The number of rows that should be on the globe but are not. */
  get unplaced(): number {
    return this.#count((code) => !HARMLESS.includes(code));
  }

  check(cureForSwap: string): void {
    const rows = this.kept - this.#count((code) => LAYOUT.includes(code));
    const [swapped, projected] = [this.#kinds.get('swapped-coordinates'), this.#kinds.get('projected-coordinates')];
    if (projected && projected.count > rows / 2)
      throw new ProblemError(
        'projected-coordinates',
        `its coordinates are projected, and not degrees (${projected.example}). Export it in WGS 84 (EPSG:4326).`,
      );
    if (swapped && swapped.count >= Math.min(rows, 2) && swapped.count > SWAPPED_SHARE * rows)
      throw new ProblemError(
        'swapped-coordinates',
        `its latitudes and longitudes seem to be swapped (${swapped.example}). ${cureForSwap}`,
      );
    if (rows > 0 && this.#bad === rows)
      throw new ProblemError('nothing-drawn', `none of it can be drawn (${this.#told}).`, {
        values: { causes: [...this.#kinds.keys()] },
      });
    const count = this.#count(() => true);
    if (count > MOST_SKIPPED)
      this.notes.add('too-many-skipped', `Of ${count} skipped ${this.#noun}s, the first ${MOST_SKIPPED} are listed.`, {
        values: { count },
      });
  }

  get #told(): string {
    return [...this.#examples.values()].join('; ');
  }

  #sentence(count: number, examples: string): string {
    return `${count} of ${this.kept} ${this.#noun}s ${count > 1 ? 'are' : 'is'} skipped (${examples}).`;
  }

  /** One problem for each cause of skipped rows. */
  get problems(): Problem[] {
    return [...this.#kinds].map(([code, { count, example, rows }]) =>
      problem(code, this.#sentence(count, example), { values: { count, rows } }),
    );
  }

  get summary(): string {
    const hint = this.#kinds.has('swapped-coordinates') ? ' Are some coordinates swapped?' : '';
    return this.#bad === 0 ? '' : this.#sentence(this.#bad, this.#told) + hint;
  }
}
