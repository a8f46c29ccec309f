import type { ProblemCode } from '../../core/problem-codes.ts';
import { problem, ProblemError, type Problem } from '../../core/problems.ts';
import type { SkippedRow } from '../dataset.ts';
import type { BadRow, Notes } from '../errors.ts';
import type { TableFacts } from '../table.ts';

/** If more than this fraction of rows has swapped coordinates, the whole file is assumed to be swapped. */
const SWAPPED_SHARE = 0.1;
export const MOST_SKIPPED = 10_000;
const MOST_EXAMPLES = 3;

/** Rows skipped for these reasons were never meant to be drawn, so they do not count as missing from the globe. */
const HARMLESS: readonly ProblemCode[] = ['sum-row', 'total-row', 'units-row', 'no-value'];
/** Rows skipped for these reasons are part of a spreadsheet's layout, and cause no warning. */
const LAYOUT: readonly ProblemCode[] = ['sum-row', 'units-row'];

/** A row that was skipped, by its index in the table. */
export interface Skip extends Pick<BadRow, 'code' | 'reason'> {
  readonly index: number;
}

/** Counts a file's rows and why any were skipped. Rejects a file that is wrong as a whole. */
export class Tally {
  rows = 0;
  /** The number of rows that `where` keeps. */
  kept = 0;
  readonly #facts: Pick<TableFacts, 'features' | 'firstNumber'>;
  /** The first rows that were skipped. */
  readonly #skips: Skip[] = [];
  readonly #kinds = new Map<ProblemCode, { count: number; readonly first: Skip }>();
  /** An example row for each of the first few distinct reasons. */
  readonly #examples = new Map<string, Skip>();

  constructor(facts: Pick<TableFacts, 'features' | 'firstNumber'>) {
    this.#facts = facts;
  }

  get #noun(): string {
    return this.#facts.features ? 'feature' : 'row';
  }

  get skipped(): SkippedRow[] {
    return this.#skips.map(({ index, reason }) => ({ row: index + this.#facts.firstNumber, reason }));
  }

  get part() {
    const { rows, kept } = this;
    return { rows, kept, skips: this.#skips, kinds: [...this.#kinds.values()], examples: [...this.#examples.values()] };
  }

  skip(index: number, { code, reason }: BadRow): void {
    const skip = { index, code, reason };
    this.#list(skip);
    this.#countKind(skip, 1);
    this.#keepExample(skip);
  }

  /** Adds the counts of another tally, whose first row has the index `firstRow` in the table. */
  append({ rows, kept, skips, kinds, examples }: Tally['part'], firstRow: number): void {
    const moved = (skip: Skip): Skip => ({ ...skip, index: firstRow + skip.index });
    this.rows += rows;
    this.kept += kept;
    for (const skip of skips) this.#list(moved(skip));
    for (const { first, count } of kinds) this.#countKind(moved(first), count);
    for (const example of examples) this.#keepExample(moved(example));
  }

  #list(skip: Skip): void {
    if (this.#skips.length < MOST_SKIPPED) this.#skips.push(skip);
  }

  #countKind(first: Skip, count: number): void {
    const kind = this.#kinds.get(first.code);
    if (kind) kind.count += count;
    else this.#kinds.set(first.code, { count, first });
  }

  #keepExample(skip: Skip): void {
    if (this.#examples.size < MOST_EXAMPLES && !this.#examples.has(skip.reason) && !LAYOUT.includes(skip.code))
      this.#examples.set(skip.reason, skip);
  }

  #describe({ index, reason }: Skip): string {
    return `${this.#noun} ${index + this.#facts.firstNumber}: ${reason}`;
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

  check(cureForSwap: string, notes: Notes): void {
    const rows = this.kept - this.#count((code) => LAYOUT.includes(code));
    const [swapped, projected] = [this.#kinds.get('swapped-coordinates'), this.#kinds.get('projected-coordinates')];
    if (projected && projected.count > rows / 2)
      throw new ProblemError(
        'projected-coordinates',
        `its coordinates are projected, and not degrees (${this.#describe(projected.first)}). Export it in WGS 84 (EPSG:4326).`,
      );
    if (swapped && swapped.count >= Math.min(rows, 2) && swapped.count > SWAPPED_SHARE * rows)
      throw new ProblemError(
        'swapped-coordinates',
        `its latitudes and longitudes seem to be swapped (${this.#describe(swapped.first)}). ${cureForSwap}`,
      );
    if (rows > 0 && this.#bad === rows)
      throw new ProblemError('nothing-drawn', `none of it can be drawn (${this.#told}).`, {
        values: { causes: [...this.#kinds.keys()] },
      });
    const count = this.#count(() => true);
    if (count > MOST_SKIPPED)
      notes.add('too-many-skipped', `Of ${count} skipped ${this.#noun}s, the first ${MOST_SKIPPED} are listed.`, {
        values: { count },
      });
  }

  get #told(): string {
    return [...this.#examples.values()].map((skip) => this.#describe(skip)).join('; ');
  }

  #sentence(count: number, examples: string): string {
    return `${count} of ${this.kept} ${this.#noun}s ${count > 1 ? 'are' : 'is'} skipped (${examples}).`;
  }

  /** One problem for each cause of skipped rows. */
  get problems(): Problem[] {
    return [...this.#kinds].map(([code, { count, first }]) => {
      const rows = this.#skips.flatMap((skip) => (skip.code === code ? skip.index + this.#facts.firstNumber : []));
      return problem(code, this.#sentence(count, this.#describe(first)), { values: { count, rows } });
    });
  }

  get summary(): string {
    const hint = this.#kinds.has('swapped-coordinates') ? ' Are some coordinates swapped?' : '';
    return this.#bad === 0 ? '' : this.#sentence(this.#bad, this.#told) + hint;
  }
}
