import { problem, type Problem } from '../../core/problems.ts';
import { DAY, MINUTE } from '../../core/time-of-day.ts';
import { PLAIN_STYLE, readTime, type TimeStyle, type WrittenTime } from '../../core/time.ts';
import { quoted } from '../errors.ts';
import { wordsOf } from './headings.ts';
import { isMissing } from './numbers.ts';

/** Infers a column's date format from all of its cells together. */

export interface TimeFormat {
  readonly style: TimeStyle;
  /** Parses a cell of the column. */
  read(text: string): WrittenTime | undefined;
  /** The fraction of the column's non-missing cells that are times. */
  readonly share: number;
  /** True if the column has years written like "300 BC". */
  readonly hasEras: boolean;
  /** Notes about what had to be assumed, such as the century. */
  readonly notes: readonly Problem[];
}

/**
 * Two-digit years that start in the past and end at most this many years from now are read as upcoming, not as a
 * century ago.
 */
const PLANNED_YEARS = 5;

const DAY_AND_MONTH = /^\d\d?[-/.] ?\d\d?[-/.] ?\d\d/;
const YEAR_AND_NUMBER = /^(\d{4} ?[-–/] ?\d\d?|\d{6}|\d\d?[-/.]\d{4})$/;
const LONG_NUMBER = /^-?\d{4,}(\.\d+)?$/;

const parseTimes = (texts: readonly string[], style: TimeStyle): WrittenTime[] =>
  texts.flatMap((text) => readTime(text, style) ?? []);

/** The values of one style setting with which the most texts parse, in the order of `choices`. */
function bestChoices<Key extends keyof TimeStyle>(
  texts: readonly string[],
  style: TimeStyle,
  key: Key,
  choices: readonly TimeStyle[Key][],
): TimeStyle[Key][] {
  const counts = choices.map((choice) => parseTimes(texts, { ...style, [key]: choice }).length);
  return choices.filter((_, index) => counts[index] === Math.max(...counts));
}

/**
 * Decides whether the day comes first in dates such as 03/04/2026. `doubt` is an ambiguous cell, unless one such as
 * 13/04/2026 settles the order.
 */
function dayOrderOf(texts: readonly string[], style: TimeStyle): { isDayFirst: boolean; doubt: string | undefined } {
  const [dayFirst, monthFirst] = [true, false].map((isDayFirst) =>
    texts.map((text) => readTime(text, { ...style, isDayFirst })?.start),
  ) as [(number | undefined)[], (number | undefined)[]];
  const onlyAs = (own: typeof dayFirst, other: typeof dayFirst) =>
    own.filter((start, index) => start !== undefined && other[index] === undefined).length;
  const [needDay, needMonth] = [onlyAs(dayFirst, monthFirst), onlyAs(monthFirst, dayFirst)];
  const doubt = texts.find((_, index) => Math.abs(Number(dayFirst[index]) - Number(monthFirst[index])) > 0);
  if (needDay + needMonth > 0)
    return { isDayFirst: needDay >= needMonth, doubt: needDay > 0 && needMonth > 0 ? doubt : undefined };
  // Every country that separates dates with points puts the day first.
  if (texts.every((text) => /^\d+\./.test(text))) return { isDayFirst: true, doubt: undefined };

  // Prefer the order that makes the dates the first of each month, then the one that makes them sorted, then close
  // together.
  const scoreOf = (starts: typeof dayFirst) => {
    const steps = starts.slice(1).map((start, index) => Math.sign(Number(start) - Number(starts[index])));
    const isMonthly = starts.every((start) => new Date(Number(start)).getUTCDate() === 1);
    const span = Math.abs(Number(starts.at(-1)) - Number(starts[0]));
    return 4 * Number(isMonthly) + 2 * Number(new Set(steps).size === 1) + Number(span > 0 && span <= 12 * DAY);
  };
  const looksAmerican = texts.some((text) => /^\d\/|\/\d\/|[ap]m$/i.test(text));
  return { isDayFirst: (scoreOf(dayFirst) - scoreOf(monthFirst) || (looksAmerican ? -1 : 1)) > 0, doubt };
}

/** Decides whether the 11 in times such as 2010-11 is a month, a week or the next year. */
function afterYearOf(texts: readonly string[], style: TimeStyle, heading: string): TimeStyle['afterYear'] {
  if (texts.length === 0) return 'month';
  const possible = bestChoices(texts, style, 'afterYear', ['year', 'month', 'week']);
  const words = wordsOf(heading);
  if (possible.includes('week') && /\b(weeks?|wk|kw|woche|semaine|semana)\b|week$/.test(words)) return 'week';
  if (possible.includes('month') && /month|monat|mois|\bmes/.test(words)) return 'month';
  const areYearLong = parseTimes(texts, { ...style, afterYear: 'year' }).every(
    ({ start, end }) => end - start < 367 * DAY,
  );
  const saysYears = texts.length > 1 || /year|season|\bfy\b|jahr|annee|saison/.test(words);
  if (possible.includes('year') && areYearLong && saysYears) return 'year';
  // Take the first reading that fits: 2005-10 may be a month or a five-year period, and 2022-13 can only be a week.
  return (['month', 'year', 'week'] as const).find((choice) => possible.includes(choice)) ?? 'month';
}

const yearOf = ({ start }: WrittenTime): number => new Date(start).getUTCFullYear();

/**
 * The latest year that a two-digit year can mean. Chosen so that the column's years form one run that does not end far
 * in the future.
 */
function latestYearOf(times: readonly WrittenTime[], thisYear: number): number {
  const full = times.filter(({ hasShortYear }) => !hasShortYear).map(yearOf);
  // Spreadsheets leave dates before 1900 as text, and rewrite later ones with two digits, so those are in the 1900s.
  if (full.length > 0 && Math.max(...full) < 1900) return 1999;
  const years = [...new Set(times.map((time) => yearOf(time) % 100))].sort((a, b) => a - b);
  const gaps = years.map((year, index) => (years[index + 1] ?? (years[0] as number) + 100) - year);
  const gap = Math.max(...gaps);
  const ahead = ((years[gaps.indexOf(gap)] as number) - (thisYear % 100) + 100) % 100;
  const isPlan = ahead <= PLANNED_YEARS && 100 - gap >= ahead && 100 - gap <= 2 * PLANNED_YEARS;
  if (isPlan) return thisYear + ahead;
  // Allow a margin after the run, for cells that were not sampled.
  return Math.min(thisYear + ahead - 100 + Math.floor(gap / 2), thisYear);
}

/** The UTC offset that the column's times share, allowing for daylight saving. 0 if they come from different zones. */
function sharedOffset(times: readonly WrittenTime[]): number {
  const offsets = times.flatMap(({ offset }) => offset ?? []).sort((a, b) => a - b);
  const isOneZone = Number(offsets.at(-1)) - Number(offsets[0]) <= 60 * MINUTE;
  return isOneZone ? (offsets[offsets.length >> 1] as number) : 0;
}

/** Infers a column's time format. `heading` is the column's heading, or empty if the texts are themselves headings. */
export function timeFormatOf(cells: readonly string[], heading: string, now = Date.now()): TimeFormat {
  const texts = cells.filter((text) => !isMissing(text));
  const like = (pattern: RegExp) => texts.filter((text) => pattern.test(text));
  const thisYear = new Date(now).getUTCFullYear();

  let style: TimeStyle = { ...PLAIN_STYLE, latestYear: thisYear };
  const { isDayFirst, doubt } = dayOrderOf(like(DAY_AND_MONTH), style);
  style = { ...style, isDayFirst, afterYear: afterYearOf(like(YEAR_AND_NUMBER), style, heading) };
  const [digits = 'calendar'] = bestChoices(like(LONG_NUMBER), style, 'digits', ['calendar', 'epoch', 'serial']);
  style = { ...style, digits };

  const times = parseTimes(texts, style);
  const moments = times.filter(({ unit }) => unit === 'moment');
  const shortYear = texts.find((text) => /\d\D+\d|\p{L}/u.test(text) && readTime(text, style)?.hasShortYear);
  style = {
    ...style,
    latestYear: shortYear ? latestYearOf(times, thisYear) : thisYear,
    offset: sharedOffset(moments),
    isDaily: moments.length > 1 && moments.every(({ start, offset = 0 }) => (start + offset) % DAY === 0),
  };

  const read = (text: string) => readTime(text, style);
  const note = (code: Problem['code'], cell: string | undefined, why: string, advice: string): Problem[] => {
    const label = cell && read(cell)?.label;
    if (!cell || !label) return [];
    const subject = heading ? `${quoted(cell)} under ${quoted(heading)}` : `The heading ${quoted(cell)}`;
    const values = { column: heading || cell, cell, readAs: label };
    return [problem(code, `${subject} ${why}, and is read as ${label}. ${advice}`, { values })];
  };
  const serial = digits === 'serial' ? like(/^\d{5}/)[0] : undefined;
  return {
    style,
    read,
    share: times.length / texts.length,
    hasEras: times.some(({ label }) => label.endsWith('BC')),
    notes: [
      ...note('ambiguous-date', doubt, 'could have the day or the month first', 'To be sure, write the year first.'),
      ...note('assumed-century', shortYear, 'has no century', 'To be sure, write years with four digits.'),
      ...note('ambiguous-date', serial, 'is taken for a spreadsheet’s count of days', 'To be sure, save it as a date.'),
    ],
  };
}

/**
 * Parses a time that the author typed in `at` or `where`: in the column's format if possible, or else in any common
 * one.
 */
export function readTypedTime(text: string, { style }: TimeFormat): WrittenTime | undefined {
  const own = { ...style, isDaily: false };
  const others = [{ afterYear: 'month', digits: 'calendar' }, { digits: 'epoch' }] as const;
  return [own, ...others.map((other) => ({ ...own, ...other }))].flatMap((each) => readTime(text, each) ?? [])[0];
}

/**
 * Matches text that has a plausible year or the shape of a date. A heading such as 5 could mean anything, so it does
 * not match.
 */
const LIKE_A_TIME =
  /(?<!\d)(1[5-9]|2[01])\d\d((0\d|1[0-2])([0-3]\d)?)?(?!\d)|^\d\d?[-/.]\d\d?[-/.]\d\d$|\p{L}{3}\.?(-| ['’])\d\d$/u;

export const mayBeTime = (text: string): boolean =>
  text.length < 60 && LIKE_A_TIME.test(text) && !/^\d+\.\d+$/.test(text);

/** True if a heading or a cell can be recognised as a time by itself, without help from its column. */
export const isPlainlyTime = (text: string): boolean => mayBeTime(text) && timeFormatOf([text], '').share === 1;
