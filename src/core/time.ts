import { monthNamed } from './months.ts';
import { DAY, MINUTE, readTimeOfDay } from './time-of-day.ts';

/**
 * The date and time parser that cells, column names, `where`, `at` and `date` all share. Some formats are ambiguous,
 * and a `TimeStyle` says how to read them. For a table, the style is inferred from the whole column.
 */

export interface Period {
  /** Milliseconds since 1970, shifted by the `offset` of the style that parsed the time. */
  readonly start: number;
  /** The first millisecond after the period. */
  readonly end: number;
  /** The period in its standard format, which `at` accepts. */
  readonly label: string;
}

export interface WrittenTime extends Period {
  readonly unit: 'year' | 'months' | 'week' | 'day' | 'moment';
  /** The offset from UTC in milliseconds, if the text had a time zone. */
  readonly offset?: number | undefined;
  /** True if the year had twoDigits digits, so its century was taken from the style. */
  readonly hasShortYear?: boolean;
}

export interface TimeStyle {
  /** True if 03/04/2026 means 3 April, and false if it means March 4. */
  readonly isDayFirst: boolean;
  /** What the 11 in 2010-11 means. */
  readonly afterYear: 'month' | 'week' | 'year';
  /**
   * What a long number means: a date such as 2024030510, Unix time in seconds or milliseconds, or a spreadsheet's day
   * number.
   */
  readonly digits: 'calendar' | 'epoch' | 'serial';
  /** The latest year that a twoDigits-digit year can mean. If `undefined`, twoDigits-digit years are rejected. */
  readonly latestYear: number | undefined;
  /**
   * The UTC offset, in milliseconds, that results are converted to. Times without a zone are assumed to have this
   * offset.
   */
  readonly offset: number;
  /** True if each time stands for its whole day, as in a column where all times are at midnight. */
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
/** The day number of 1 January 1970 in spreadsheets, which count from 30 December 1899. */
export const SERIAL_OF_1970 = 25_569;
/** A plain number below this limit is read as a year. */
const YEAR_LIMIT = 3000;

const twoDigits = (number: number): string => String(number).padStart(2, '0');

/** Midnight UTC on a date. Avoids `Date.UTC`, which would read the year 50 as 1950. */
const startOfDay = (year: number, month = 1, day = 1): number => new Date(0).setUTCFullYear(year, month - 1, day);

export const yearsFrom = (year: number, count = 1, label = String(year)): WrittenTime => ({
  start: startOfDay(year),
  end: startOfDay(year + count),
  label,
  unit: 'year',
});

export function monthsFrom(year: number, month: number, count = 1, label = twoDigits(month)): WrittenTime | undefined {
  if (!(month >= 1 && month <= 12)) return undefined;
  const [start, end] = [startOfDay(year, month), startOfDay(year, month + count)];
  return { start, end, label: `${year}-${label}`, unit: 'months' };
}

/** An ISO 8601 week: weeks start on Monday, and week 1 contains 4 January. */
function weekOf(year: number, week: number): WrittenTime | undefined {
  if (!(week >= 1 && week <= 53)) return undefined;
  const fourth = startOfDay(year, 1, 4);
  const start = fourth + (7 * (week - 1) - ((new Date(fourth).getUTCDay() + 6) % 7)) * DAY;
  return { start, end: start + 7 * DAY, label: `${year}-W${twoDigits(week)}`, unit: 'week' };
}

/** The day that contains `time`. */
export function dayAt(time: number): WrittenTime {
  const start = Math.floor(time / DAY) * DAY;
  return { start, end: start + DAY, label: new Date(start).toISOString().slice(0, 10), unit: 'day' };
}

/** A single instant. `start` is a local time, `offset` milliseconds ahead of UTC. */
export function momentAt(start: number, offset: number): WrittenTime {
  const minutes = Math.abs(offset) / MINUTE;
  const zone =
    offset === 0 ? 'Z' : `${offset < 0 ? '-' : '+'}${twoDigits(Math.floor(minutes / 60))}:${twoDigits(minutes % 60)}`;
  const label = new Date(start).toISOString().replace(/((:00)?\.000)?Z$/, zone);
  return { start, end: start + 1, label, unit: 'moment' };
}

function timeAt(local: number, hasClock: boolean, offset: number | undefined, style: TimeStyle): WrittenTime {
  if (style.isDaily || (!hasClock && offset === undefined)) return dayAt(local);
  return { ...momentAt(local + style.offset - (offset ?? style.offset), style.offset), offset };
}

/** Parses a year of twoDigits or four digits, and passes it to `read`. */
function inYear(digits: string, { latestYear }: TimeStyle, read: (year: number) => WrittenTime | undefined) {
  if (digits.length > 2) return +digits >= 1000 && +digits <= YEAR_LIMIT ? read(+digits) : undefined;
  const time = latestYear === undefined ? undefined : read(latestYear - ((latestYear - +digits) % 100));
  return time && { ...time, hasShortYear: true };
}

/** Builds a date from its parts. `digits` is the year, and `rest` is the text after the date, which may hold a time. */
const dateFromParts = (digits: string, month: number, day: number, rest: string, style: TimeStyle) =>
  inYear(digits, style, (year) => {
    const midnight = startOfDay(year, month, day);
    const time = new Date(midnight).getUTCMonth() === month - 1 ? readTimeOfDay(rest, midnight) : undefined;
    return time && timeAt(midnight + (time.clock ?? 0), time.clock !== undefined, time.offset, style);
  });

/**
 * Interprets a form such as 2010-11: a month, a week, or a year that runs from 2010 into 2011, depending on the style.
 */
function yearAndNumber(year: number, number: number, { afterYear }: TimeStyle): WrittenTime | undefined {
  if (afterYear === 'month') return monthsFrom(year, number);
  if (afterYear === 'week') return weekOf(year, number);
  const count = (number - (year % 100) + 100) % 100;
  return count > 0 && count <= 10 ? yearsFrom(year, count, `${year}-${twoDigits(number)}`) : undefined;
}

function readLongNumber(text: string, style: TimeStyle): WrittenTime | undefined {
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
  return day ? dateFromParts(year, +month, +day, clock ? `t${clock}` : '', style) : yearAndNumber(+year, +month, style);
}

type Spelling = readonly [RegExp, (style: TimeStyle, ...parts: string[]) => WrittenTime | undefined];

const WEEKDAY = String.raw`(?:\p{L}+\.?,? )?`;
const ORDINAL = String.raw`(\d\d?)(?:st|nd|rd|th|er|\.)?`;
const YEAR = String.raw`(\d{4}|\d\d)(?![\d:])`;
const MONTH = String.raw`(\p{L}{3,10})\.?`;
const pattern = (source: string): RegExp => new RegExp(`^${source}$`, 'u');

/** The supported formats, each with its parser. They are tried in order on the lower-case text. */
const SPELLINGS: readonly Spelling[] = [
  // 2024-03-05, 2024/3/5 10:30 and 2024年3月5日
  [
    /^(\d{4})[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)(?!\d)[日.]?(.*)$/,
    (style, y, m, d, rest) => dateFromParts(y, +m, +d, rest, style),
  ],
  // 20240305T1030Z
  [/^(\d{4})(\d\d)(\d\d)([t ].*)$/, (style, y, m, d, rest) => dateFromParts(y, +m, +d, rest, style)],
  // 05/03/2024, 3/5/24 10:30 and 5.3.2024
  [
    pattern(String.raw`(\d\d?)([-/.]) ?(\d\d?)\2 ?${YEAR}(.*)`),
    (style, a, _, b, y, rest) =>
      style.isDayFirst ? dateFromParts(y, +b, +a, rest, style) : dateFromParts(y, +a, +b, rest, style),
  ],
  // A year. The World Bank writes "2021 [YR2021]", R writes X2021, and pandas saves a column with gaps as 2021.0.
  [
    /^(?:[xyf]|yr|[fc]y ?|year[ _]?)?(-?\d{1,5})(?:\.0+| \[yr\d+\]|年)?$/,
    (_, y) => (+y < YEAR_LIMIT ? yearsFrom(+y) : undefined),
  ],
  [/^(-?\d{4,14}(?:\.\d+)?)$/, (style, digits) => readLongNumber(digits, style)],
  // 300 BC is stored as the year -300.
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
    (style, d, m, y, rest) => dateFromParts(y, monthNamed(m), +d, rest, style),
  ],
  // March 4, 2024
  [
    pattern(`${WEEKDAY}${MONTH}[ -]${ORDINAL},?[ -]${YEAR}(.*)`),
    (style, m, d, y, rest) => dateFromParts(y, monthNamed(m), +d, rest, style),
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

/** Every UTC day or instant that a `date` attribute could mean: none if it is invalid, and twoDigits for 03/04/2026. */
export function readDates(text: string): WrittenTime[] {
  const [first, second] = [true, false].map((isDayFirst) => readTime(text, { ...PLAIN_STYLE, isDayFirst }));
  const readings = first?.start === second?.start ? [first] : [first, second];
  return readings.filter((time): time is WrittenTime => time?.unit === 'day' || time?.unit === 'moment');
}
