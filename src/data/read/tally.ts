import type { SkippedRow } from '../dataset.ts';
import { DataError, type BadRow } from '../errors.ts';
import type { TableFacts } from '../table.ts';

/** A share of rows with swapped coordinates that no slip of the hand explains. */
const SWAPPED_SHARE = 0.1;
export const MOST_SKIPPED = 10_000;
const MOST_TOLD = 3;

/** Accounts for the rows of one file, and refuses a file that is bad as a whole. */
export class Tally {
  rows = 0;
  /** Those that `where` keeps. */
  kept = 0;
  readonly skipped: SkippedRow[] = [];
  readonly notes: Set<string>;
  readonly #facts: TableFacts;
  readonly #counts = { bad: 0, sum: 0, swapped: 0, projected: 0 };
  /** The first row for each of the first few reasons, and for each symptom. */
  readonly #examples = new Map<string, string>();
  readonly #symptoms = new Map<string, string>();

  constructor(facts: TableFacts) {
    this.#facts = facts;
    this.notes = new Set(facts.notes);
  }

  get #noun(): string {
    return this.#facts.features ? 'feature' : 'row';
  }

  nameOf(index: number): string {
    return `${this.#noun} ${index + this.#facts.firstNumber}`;
  }

  skip(index: number, { reason, symptom }: BadRow): void {
    if (this.skipped.length < MOST_SKIPPED) this.skipped.push({ row: index + this.#facts.firstNumber, reason });
    if (symptom) this.#counts[symptom]++;
    if (symptom === 'sum') return;
    this.#counts.bad++;
    const example = () => `${this.nameOf(index)}: ${reason}`;
    if (symptom && !this.#symptoms.has(symptom)) this.#symptoms.set(symptom, example());
    if (this.#examples.size < MOST_TOLD && !this.#examples.has(reason)) this.#examples.set(reason, example());
  }

  check(cureForSwap: string): void {
    const { bad, sum, swapped, projected } = this.#counts;
    const rows = this.kept - sum;
    if (projected > rows / 2)
      throw new DataError(
        `its coordinates are projected, and not degrees (${this.#symptoms.get('projected')}). Export it in WGS 84 (EPSG:4326).`,
      );
    if (swapped > 0 && swapped >= Math.min(rows, 2) && swapped > SWAPPED_SHARE * rows)
      throw new DataError(
        `its latitudes and longitudes seem to be swapped (${this.#symptoms.get('swapped')}). ${cureForSwap}`,
      );
    if (bad > 0 && bad === rows) throw new DataError(`none of it can be drawn (${this.#told}).`);
    if (bad + sum > MOST_SKIPPED)
      this.notes.add(`Of ${bad + sum} skipped ${this.#noun}s, the first ${MOST_SKIPPED} are listed.`);
  }

  get #told(): string {
    return [...this.#examples.values()].join('; ');
  }

  get summary(): string {
    const { bad, swapped } = this.#counts;
    const hint = swapped > 0 ? ' Are some coordinates swapped?' : '';
    return bad === 0
      ? ''
      : `${bad} of ${this.kept} ${this.#noun}s ${bad > 1 ? 'are' : 'is'} skipped (${this.#told}).${hint}`;
  }
}
