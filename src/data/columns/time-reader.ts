import { textOf } from '../../core/text.ts';
import type { Period } from '../../core/time.ts';
import type { TimeFormat } from './time-format.ts';

/** The most distinct times that a time series can have. Beyond this they are event timestamps, which need no labels. */
const MAX_PERIODS = 20_000;
const ISO_MOMENT = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;

/** Parses the time cells of one column, and collects the distinct periods. */
export class TimeReader {
  /** The periods seen so far, keyed by their start. */
  readonly periods = new Map<number, Period>();
  readonly format: TimeFormat;
  readonly #starts = new Map<unknown, number>();

  constructor(format: TimeFormat) {
    this.format = format;
  }

  get hasAllPeriods(): boolean {
    return this.#starts.size < MAX_PERIODS;
  }

  /** The start of the cell's period, or `NaN` if the cell is not a time. */
  read(cell: unknown): number {
    const { offset, isDaily } = this.format.style;
    if (!this.hasAllPeriods && !isDaily && typeof cell === 'string' && ISO_MOMENT.test(cell))
      return Date.parse(cell) + offset;
    const known = this.#starts.get(cell);
    if (known !== undefined) return known;
    const period = this.format.read(textOf(cell));
    if (this.hasAllPeriods) {
      this.#starts.set(cell, period?.start ?? NaN);
      if (period) this.periods.set(period.start, period);
    }
    return period?.start ?? NaN;
  }
}
