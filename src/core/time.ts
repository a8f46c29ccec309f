import { monthNamed } from './months.ts';
import { DAY, MINUTE, readTimeOfDay } from './time-of-day.ts';

/**
 * The one grammar of times, for cells, headings, `where`, `at` and `date`. Some spellings have several meanings, and a
 * `TimeStyle` says which is meant. A table works out its style from a whole column.
 */

export interface Period {
  /** Milliseconds since 1970, on the clock of the style that read it. */
  readonly start: number;
  /** The first moment after it. */
  readonly end: number;
  /** Its usual spelling, which `at` takes. */
  readonly label: string;
}

export interface WrittenTime extends Period {
  readonly unit: 'year' | 'months' | 'week' | 'day' | 'moment';
  /** Of a time with a zone: the milliseconds by which its clock is ahead of UTC. */
  readonly offset?: number | undefined;
  /** True if its year has two digits, so that its century comes from the style. */
  readonly hasShortYear?: boolean;
}

export interface TimeStyle {
  /** Whether 03/04/2026 is in April. */
  readonly isDayFirst: boolean;
  /** What the 11 in 2010-11 is. */
  readonly afterYear: 'month' | 'week' | 'year';
  /** What a long number is: 2024030510 by the calendar, seconds or milliseconds since 1970, or a spreadsheet's count of days. */
  readonly digits: 'calendar' | 'epoch' | 'serial';
  /** The latest year that two digits can stand for. With none, such years are not read. */
  readonly latestYear: number | undefined;
  /** The milliseconds by which the clock of the result is ahead of UTC. A time with no zone is already on that clock. */
  readonly offset: number;
  /** True if times stand for their whole day, as in a column where each is at midnight. */
  readonly isDaily: boolean;
}

export const PLAIN_STYLE: TimeStyle = {
  isDayFirst: true,
  afterYear: 'month',
  digits: 'calendar',
  latestYear: undefined,
  offset: 0,
  isDaily: false,
};

const LONGEST_TEXT = 120;
/** Spreadsheets count days from 30 December 1899. */
const SERIAL_OF_1970 = 25_569;
/** A bare number below this is a year. */
const YEAR_LIMIT = 3000;

const two = (number: number): string => String(number).padStart(2, '0');

/** `Date.UTC` would take the year 50 for 1950. */
const startOfDay = (year: number, month = 1, day = 1): number => new Date(0).setUTCFullYear(year, month - 1, day);

export const yearsFrom = (year: number, count = 1, label = String(year)): WrittenTime => ({
  start: startOfDay(year),
  end: startOfDay(year + count),
  label,
  unit: 'year',
});

export function monthsFrom(year: number, month: number, count = 1, label = two(month)): WrittenTime | undefined {
  if (!(month >= 1 && month <= 12)) return undefined;
  const [start, end] = [startOfDay(year, month), startOfDay(year, month + count)];
  return { start, end, label: `${year}-${label}`, unit: 'months' };
}

/** As in ISO 8601, a week begins on Monday, and the first has 4 January in it. */
function weekOf(year: number, week: number): WrittenTime | undefined {
  if (!(week >= 1 && week <= 53)) return undefined;
  const fourth = startOfDay(year, 1, 4);
  const start = fourth + (7 * (week - 1) - ((new Date(fourth).getUTCDay() + 6) % 7)) * DAY;
  return { start, end: start + 7 * DAY, label: `${year}-W${two(week)}`, unit: 'week' };
}

/** The day that a time lies in. */
export function dayAt(time: number): WrittenTime {
  const start = Math.floor(time / DAY) * DAY;
  return { start, end: start + DAY, label: new Date(start).toISOString().slice(0, 10), unit: 'day' };
}

/** `start` is on a clock that is `offset` ahead of UTC. */
export function momentAt(start: number, offset: number): WrittenTime {
  const minutes = Math.abs(offset) / MINUTE;
  const zone = offset === 0 ? 'Z' : `${offset < 0 ? '-' : '+'}${two(Math.floor(minutes / 60))}:${two(minutes % 60)}`;
  const label = new Date(start).toISOString().replace(/((:00)?\.000)?Z$/, zone);
  return { start, end: start + 1, label, unit: 'moment' };
}

function timeAt(local: number, hasClock: boolean, offset: number | undefined, style: TimeStyle): WrittenTime {
  if (style.isDaily || (!hasClock && offset === undefined)) return dayAt(local);
  return { ...momentAt(local + style.offset - (offset ?? style.offset), style.offset), offset };
}

/** Reads the year, and passes it to `read`. */
function inYear(digits: string, { latestYear }: TimeStyle, read: (year: number) => WrittenTime | undefined) {
  if (digits.length > 2) return +digits >= 1000 && +digits <= YEAR_LIMIT ? read(+digits) : undefined;
  const time = latestYear === undefined ? undefined : read(latestYear - ((latestYear - +digits) % 100));
  return time && { ...time, hasShortYear: true };
}

/** `rest` is the text after the day. */
const dateOf = (digits: string, month: number, day: number, rest: string, style: TimeStyle) =>
  inYear(digits, style, (year) => {
    const midnight = startOfDay(year, month, day);
    const time = new Date(midnight).getUTCMonth() === month - 1 ? readTimeOfDay(rest, midnight) : undefined;
    return time && timeAt(midnight + (time.clock ?? 0), time.clock !== undefined, time.offset, style);
  });

/** 2010-11 is a month, a week, or a year that runs from 2010 into 2011. */
function yearAndNumber(year: number, number: number, { afterYear }: TimeStyle): WrittenTime | undefined {
  if (afterYear === 'month') return monthsFrom(year, number);
  if (afterYear === 'week') return weekOf(year, number);
  const count = (number - (year % 100) + 100) % 100;
  return count > 0 && count <= 10 ? yearsFrom(year, count, `${year}-${two(number)}`) : undefined;
}

function longNumberOf(text: string, style: TimeStyle): WrittenTime | undefined {
  const number = Number(text);
  if (style.digits === 'serial') {
    const local = 1000 * Math.round((number - SERIAL_OF_1970) * (DAY / 1000));
    return number > 0 && number < 80_000 ? timeAt(local, !Number.isInteger(number), undefined, style) : undefined;
  }
  if (style.digits === 'epoch') {
    const size = Math.abs(number);
    return size >= 1e8 && size < 1e13
      ? timeAt(Math.floor(number * (size < 1e11 ? 1000 : 1)), true, 0, style)
      : undefined;
  }
  const [, year, month = '', day, clock] =
    /^(1[5-9]\d\d|2[01]\d\d)(\d\d)(\d\d)?((?:\d\d){1,3})?(?:\.0+)?$/.exec(text) ?? [];
  if (!year) return undefined;
  return day ? dateOf(year, +month, +day, clock ? `t${clock}` : '', style) : yearAndNumber(+year, +month, style);
}

type Spelling = readonly [RegExp, (style: TimeStyle, ...parts: string[]) => WrittenTime | undefined];

const WEEKDAY = String.raw`(?:\p{L}+\.?,? )?`;
const ORDINAL = String.raw`(\d\d?)(?:st|nd|rd|th|er|\.)?`;
const YEAR = String.raw`(\d{4}|\d\d)(?![\d:])`;
const MONTH = String.raw`(\p{L}{3,10})\.?`;
const pattern = (source: string): RegExp => new RegExp(`^${source}$`, 'u');

/** Each is tried in turn on the text in lower case. */
const SPELLINGS: readonly Spelling[] = [
  // 2024-03-05, 2024/3/5 10:30 and 2024年3月5日
  [
    /^(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)(?!\d)[日.]?(.*)$/,
    (style, y, m, d, rest) => dateOf(y, +m, +d, rest, style),
  ],
  // 20240305T1030Z
  [/^(\d{4})(\d\d)(\d\d)([t ].*)$/, (style, y, m, d, rest) => dateOf(y, +m, +d, rest, style)],
  // 05/03/2024, 3/5/24 10:30 and 5.3.2024
  [
    pattern(String.raw`(\d\d?)([-/.]) ?(\d\d?)\2 ?${YEAR}(.*)`),
    (style, a, _, b, y, rest) => (style.isDayFirst ? dateOf(y, +b, +a, rest, style) : dateOf(y, +a, +b, rest, style)),
  ],
  // The World Bank writes "2021 [YR2021]", R writes X2021, and a column with gaps is saved as 2021.0.
  [
    /^(?:[xyf]|yr|[fc]y ?|year[ _]?)?(-?\d{1,5})(?:\.0+| \[yr\d+\]|年)?$/,
    (_, y) => (+y < YEAR_LIMIT ? yearsFrom(+y) : undefined),
  ],
  [/^(-?\d{4,14}(?:\.\d+)?)$/, (style, digits) => longNumberOf(digits, style)],
  // 300 BC counts as the year -300.
  [/^(\d{1,5}) ?b\.?c\.?(?:e\.?)?$/, (_, y) => yearsFrom(-y, 1, `${+y} BC`)],
  [/^(?:a\.?d\.? ?(\d{1,4})|(\d{1,4}) ?(?:a\.?d|c\.?e)\.?)$/, (_, before, after) => yearsFrom(+(before || after))],
  [/^(\d{3}0)['’]?s$/, (_, y) => yearsFrom(+y, 10, `${y}s`)],
  [/^(?:fy ?)?(\d{4}) ?[-/] ?(\d{4})$/, (_, y, last) => yearsFrom(+y, Math.max(+last - +y, 1), `${y}-${last}`)],
  [/^fy ?(\d{4}) ?[-/] ?(\d\d)$/, (style, y, next) => yearAndNumber(+y, +next, { ...style, afterYear: 'year' })],
  [/^(\d{4}) ?[-/] ?(\d\d?)$/, (style, y, number) => yearAndNumber(+y, +number, style)],
  [/^(\d{4})(?:-?m|年)(\d\d?)月?$/, (_, y, m) => monthsFrom(+y, +m)],
  [/^(\d\d?)[-/.](\d{4})$/, (style, m, y) => inYear(y, style, (year) => yearAndNumber(year, +m, style))],
  [/^(\d{4})[- ]?q([1-4])$/, (_, y, q) => monthsFrom(+y, 3 * +q - 2, 3, `Q${q}`)],
  [/^q([1-4])[- /](\d{4})$/, (_, q, y) => monthsFrom(+y, 3 * +q - 2, 3, `Q${q}`)],
  [/^(\d{4})[- ]?[hs]([12])$/, (_, y, half) => monthsFrom(+y, 6 * +half - 5, 6, `H${half}`)],
  [/^(\d{4})[- ]?(?:k?w|week )(\d\d?)$/, (_, y, week) => weekOf(+y, +week)],
  [/^(?:k?w|week) ?(\d\d?)(?:[-/]|,? )(\d{4})$/, (_, week, y) => weekOf(+y, +week)],
  // 4 March 2024, 4-Mar-24 and 4 de marzo de 2024
  [
    pattern(`${WEEKDAY}${ORDINAL}[ /-](?:de |of )?${MONTH},?[ /-](?:de )?${YEAR}(.*)`),
    (style, d, m, y, rest) => dateOf(y, monthNamed(m), +d, rest, style),
  ],
  // March 4, 2024
  [
    pattern(`${WEEKDAY}${MONTH}[ -]${ORDINAL},?[ -]${YEAR}(.*)`),
    (style, m, d, y, rest) => dateOf(y, monthNamed(m), +d, rest, style),
  ],
  // March 2024, Jan-24 and 2024 Mar
  [
    pattern(`${MONTH}(?:,? (?:de )?(?=\\d{4})|-| ['’])${YEAR}`),
    (style, m, y) => inYear(y, style, (year) => monthsFrom(year, monthNamed(m))),
  ],
  [pattern(String.raw`(\d{4})[ -]${MONTH}`), (_, y, m) => monthsFrom(+y, monthNamed(m))],
];

export function readTime(written: string, style: TimeStyle): WrittenTime | undefined {
  if (written.length > LONGEST_TEXT) return undefined;
  const text = written.trim().toLowerCase().replace(/[−–‑]/g, '-').replace(/\s+/g, ' ');
  for (const [spelling, read] of SPELLINGS) {
    const parts = spelling.exec(text)?.slice(1);
    const time = parts && read(style, ...parts.map((part = '') => part));
    if (time) return time;
  }
  return undefined;
}

/** The days or moments in UTC that a `date` attribute could mean: none for what is not a date, and two for 03/04/2026. */
export function readDates(text: string): WrittenTime[] {
  const [first, second] = [true, false].map((isDayFirst) => readTime(text, { ...PLAIN_STYLE, isDayFirst }));
  const readings = first?.start === second?.start ? [first] : [first, second];
  return readings.filter((time): time is WrittenTime => time?.unit === 'day' || time?.unit === 'moment');
}
