import { readDates } from '../../core/date.ts';
import { textOf } from '../../core/text.ts';

/** Years, months, quarters and dates, as tables have them in cells and in headings. Times are milliseconds in UTC. */

export interface Period {
  readonly start: number;
  /** The first moment after it. */
  readonly end: number;
  /** As `at` takes it. */
  readonly label: string;
}

export const DAY = 86_400_000;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** `Date.UTC` would take the year 50 for 1950. */
const startOfMonth = (year: number, month = 0): number => new Date(0).setUTCFullYear(year, month, 1);

export const monthsFrom = (year: number, month: number, count: number, label: string): Period => ({
  start: startOfMonth(year, month),
  end: startOfMonth(year, month + count),
  label,
});

function periodOfMoment(start: number, isDay: boolean): Period | undefined {
  if (!(Math.abs(start) < 1e14)) return undefined;
  const iso = new Date(start).toISOString();
  return isDay
    ? { start, end: start + DAY, label: iso.slice(0, 10) }
    : { start, end: start + 1, label: iso.replace(/(:00)?\.000Z$/, 'Z') };
}

const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)/;

/** With the year first, which `readDates` reads in only one way. */
function yearFirst(text: string, isDayFirst: boolean | undefined): string {
  return text.replace(YEAR_LAST, (whole, first: string, _, second: string, year: string) => {
    const full = year.length > 2 ? year : Number(year) + (Number(year) < 50 ? 2000 : 1900);
    return isDayFirst === undefined ? whole : isDayFirst ? `${full}-${second}-${first}` : `${full}-${first}-${second}`;
  });
}

/** Whether 03/04/2026 is in April, by the dates that leave no doubt. With points between, the day is first everywhere. */
export function isDayFirstIn(texts: readonly string[]): boolean | undefined {
  const parts = texts.flatMap((text) => (YEAR_LAST.test(text) ? [YEAR_LAST.exec(text) as string[]] : []));
  if (parts.some(([, first, mark]) => Number(first) > 12 || mark === '.')) return true;
  return parts.some(([, , , second]) => Number(second) > 12) ? false : undefined;
}

export function readPeriod(text: string, isDayFirst?: boolean): Period | undefined {
  let match;
  // The World Bank writes "2021 [YR2021]", R writes X2021, and a column with gaps is saved as 2021.0.
  if ((match = /^(?:[XYF]|YR|FY ?|year[ _]?)?(-?\d{1,5})(?:\.0+| \[YR\d+\])?$/i.exec(text)) && Number(match[1]) < 3000)
    return monthsFrom(Number(match[1]), 0, 12, String(Number(match[1])));
  if ((match = /^(\d{4})(?:[-/]|-?M)(0?[1-9]|1[0-2])$/i.exec(text)))
    return monthsFrom(Number(match[1]), Number(match[2]) - 1, 1, `${match[1]}-${match[2]?.padStart(2, '0')}`);
  if ((match = /^(\d{4})[- ]?Q([1-4])$/i.exec(text.replace(/^(Q\d)[- ](\d{4})$/i, '$2$1'))))
    return monthsFrom(Number(match[1]), 3 * (Number(match[2]) - 1), 3, `${match[1]}-Q${match[2]}`);
  if ((match = /^(\d{4}) ?[-–/] ?(\d{4}|\d\d)$/.exec(text))) return monthsFrom(Number(match[1]), 0, 12, text);
  if ((match = /^([a-z]{3})[a-z]*\.?[ -](\d{4})$/i.exec(text))) {
    const month = MONTHS.indexOf(String(match[1]).toLowerCase()) + 1;
    return month ? readPeriod(`${match[2]}-${month}`) : undefined;
  }
  // Seconds or milliseconds since 1970, as services send them.
  if (/^\d{9,13}(\.\d+)?$/.test(text))
    return periodOfMoment(Math.floor(Number(text) * (Number(text) < 1e11 ? 1000 : 1)), false);
  const [moment, other] = readDates(yearFirst(text, isDayFirst).replace(/^((?:19|20)\d\d)(\d\d)(\d\d)$/, '$1-$2-$3'));
  return moment && !other
    ? periodOfMoment(Date.parse(moment), moment.endsWith('T00:00:00.000Z') && !text.includes(':'))
    : undefined;
}

/** Under a heading such as 5 there may be anything, so only a year of the calendar counts. */
export function periodOfHeading(heading: string, isDayFirst?: boolean): Period | undefined {
  const looksLikeTime =
    /(?<!\d)(1[5-9]|2[01])\d\d(?!\d)|^\d\d?[/.]\d\d?[/.]\d\d$/.test(heading) && !/^\d+\.\d+$/.test(heading);
  return looksLikeTime
    ? (readPeriod(heading, isDayFirst) ??
        (isDayFirst === undefined ? (readPeriod(heading, true) ?? readPeriod(heading, false)) : undefined))
    : undefined;
}

/** A series has no more times than this. Past it they are the moments of events, which need no labels. */
const MAX_PERIODS = 20_000;
const ISO_MOMENT = /^\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;

/** Reads the cells of one column, and keeps the periods that it has seen. */
export class TimeReader {
  /** By their starts. */
  readonly periods = new Map<number, Period>();
  readonly #isDayFirst: boolean | undefined;
  readonly #starts = new Map<unknown, number>();

  constructor(texts: readonly string[]) {
    this.#isDayFirst = isDayFirstIn(texts);
  }

  get hasAllPeriods(): boolean {
    return this.#starts.size < MAX_PERIODS;
  }

  periodOf(text: string): Period | undefined {
    return readPeriod(text, this.#isDayFirst);
  }

  /** The start of the cell's period, or `NaN`. */
  read(cell: unknown): number {
    if (!this.hasAllPeriods && typeof cell === 'string' && ISO_MOMENT.test(cell)) return Date.parse(cell);
    const known = this.#starts.get(cell);
    if (known !== undefined) return known;
    const period = this.periodOf(textOf(cell));
    if (this.hasAllPeriods) {
      this.#starts.set(cell, period?.start ?? NaN);
      if (period) this.periods.set(period.start, period);
    }
    return period?.start ?? NaN;
  }
}
