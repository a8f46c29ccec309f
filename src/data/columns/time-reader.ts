import type { Pause } from '../../core/tasks.ts';
import { textOf } from '../../core/text.ts';
import { readTime, type Period, type TimeStyle } from '../../core/time.ts';

/** The most distinct times that a time series can have. Beyond this they are event timestamps, which need no labels. */
const MAX_PERIODS = 20_000;
/** Matches timestamps that `Date.parse()` reads as the full grammar does, and ten times as fast. It would accept 30 February. */
const ISO_MOMENT =
  /^[12]\d{3}-(?!02-29|02-3|(0[469]|11)-31)\d\d-\d\dT([01]\d|2[0-3]):\d\d(:[0-5]\d(\.\d{1,3})?)?(Z|[+-]\d\d:\d\d)$/;

/** Parses the time cells of one column, and remembers the distinct ones. */
export class TimeReader {
  readonly #style: TimeStyle;
  readonly #starts = new Map<unknown, number>();

  constructor(style: TimeStyle) {
    this.#style = style;
  }

  /** False once there have been too many distinct cells to remember. */
  get hasAllCells(): boolean {
    return this.#starts.size < MAX_PERIODS;
  }

  get cells(): unknown[] {
    return [...this.#starts.keys()];
  }

  /** The start of the cell's period, or `NaN` if the cell is not a time. */
  read(cell: unknown): number {
    const isIso = () => !this.#style.isDaily && typeof cell === 'string' && ISO_MOMENT.test(cell);
    const known = this.hasAllCells || !isIso() ? this.#starts.get(cell) : undefined;
    if (known !== undefined) return known;
    const start = isIso()
      ? Date.parse(cell as string) + this.#style.offset
      : (readTime(textOf(cell), this.#style)?.start ?? NaN);
    if (this.hasAllCells) this.#starts.set(cell, start);
    return start;
  }

  /** The periods of all the cells that were read, by their start, or `undefined` if there were too many. */
  async periods(pause: Pause): Promise<Map<number, Period> | undefined> {
    if (!this.hasAllCells) return undefined;
    const periods = new Map<number, Period>();
    for (const cell of this.cells) {
      const period = readTime(textOf(cell), this.#style);
      if (period) periods.set(period.start, period);
      await pause();
    }
    return periods;
  }
}
