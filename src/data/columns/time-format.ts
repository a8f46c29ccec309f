import { problem, type Problem } from '../../core/problems.ts';
import { DAY, MINUTE } from '../../core/time-of-day.ts';
import { PLAIN_STYLE, readTime, type TimeStyle, type WrittenTime } from '../../core/time.ts';
import { quoted } from '../errors.ts';
import { wordsOf } from './headings.ts';
import { isMissing } from './numbers.ts';

/** Works out how the times of one column are written, from all of its cells together. */

export interface TimeFormat {
  readonly style: TimeStyle;
  /** Reads a cell of the column. */
  read(text: string): WrittenTime | undefined;
  /** The share of its cells that are times, of those that have a value. */
  readonly share: number;
  /** Whether it writes years before the common era as "300 BC". */
  readonly hasEras: boolean;
  /** What had to be assumed. */
  readonly notes: readonly Problem[];
}

/** A run of two-digit years that begins in the past and ends within so many years is a plan, and not a century old. */
const PLANNED_YEARS = 5;

const DAY_AND_MONTH = /^\d\d?[-/.] ?\d\d?[-/.] ?\d\d/;
const YEAR_AND_NUMBER = /^(\d{4} ?[-–/] ?\d\d?|\d{6}|\d\d?[-/.]\d{4})$/;
const LONG_NUMBER = /^-?\d{4,}(\.\d+)?$/;

const timesOf = (texts: readonly string[], style: TimeStyle): WrittenTime[] =>
  texts.flatMap((text) => readTime(text, style) ?? []);

/** The choices under which most of the texts can be read, in the order given. */
function bestChoices<Key extends keyof TimeStyle>(
  texts: readonly string[],
  style: TimeStyle,
  key: Key,
  choices: readonly TimeStyle[Key][],
): TimeStyle[Key][] {
  const counts = choices.map((choice) => timesOf(texts, { ...style, [key]: choice }).length);
  return choices.filter((_, index) => counts[index] === Math.max(...counts));
}

/** Judges dates such as 03/04/2026. It is sure where some cell, such as 13/04/2026, can be read in only one way. */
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
  // Where points part the numbers, the day comes first in every country.
  if (texts.every((text) => /^\d+\./.test(text))) return { isDayFirst: true, doubt: undefined };

  // The first of each month is far more usual than the first days of January, and a table is usually in order.
  const scoreOf = (starts: typeof dayFirst) => {
    const steps = starts.slice(1).map((start, index) => Math.sign(Number(start) - Number(starts[index])));
    const isMonthly = starts.every((start) => new Date(Number(start)).getUTCDate() === 1);
    const span = Math.abs(Number(starts.at(-1)) - Number(starts[0]));
    return 4 * Number(isMonthly) + 2 * Number(new Set(steps).size === 1) + Number(span > 0 && span <= 12 * DAY);
  };
  const looksAmerican = texts.some((text) => /^\d\/|\/\d\/|[ap]m$/i.test(text));
  return { isDayFirst: (scoreOf(dayFirst) - scoreOf(monthFirst) || (looksAmerican ? -1 : 1)) > 0, doubt };
}

/** Judges times such as 2010-11. */
function afterYearOf(texts: readonly string[], style: TimeStyle, heading: string): TimeStyle['afterYear'] {
  if (texts.length === 0) return 'month';
  const possible = bestChoices(texts, style, 'afterYear', ['year', 'month', 'week']);
  const words = wordsOf(heading);
  if (possible.includes('week') && /\b(weeks?|wk|kw|woche|semaine|semana)\b|week$/.test(words)) return 'week';
  if (possible.includes('month') && /month|monat|mois|\bmes/.test(words)) return 'month';
  const areYearLong = timesOf(texts, { ...style, afterYear: 'year' }).every(
    ({ start, end }) => end - start < 367 * DAY,
  );
  const saysYears = texts.length > 1 || /year|season|\bfy\b|jahr|annee|saison/.test(words);
  if (possible.includes('year') && areYearLong && saysYears) return 'year';
  // 2000-05 and 2005-10 can also be runs of five years, and 2022-13 can only be a week.
  return (['month', 'year', 'week'] as const).find((choice) => possible.includes(choice)) ?? 'month';
}

const yearOf = ({ start }: WrittenTime): number => new Date(start).getUTCFullYear();

/** The latest year that two digits stand for. The column's years are kept in one run, which does not end in the future. */
function latestYearOf(times: readonly WrittenTime[], thisYear: number): number {
  const full = times.filter(({ hasShortYear }) => !hasShortYear).map(yearOf);
  // A spreadsheet leaves dates before 1900 as text, and rewrites the later ones with two digits.
  if (full.length > 0 && Math.max(...full) < 1900) return 1999;
  const years = [...new Set(times.map((time) => yearOf(time) % 100))].sort((a, b) => a - b);
  const gaps = years.map((year, index) => (years[index + 1] ?? (years[0] as number) + 100) - year);
  const gap = Math.max(...gaps);
  const ahead = ((years[gaps.indexOf(gap)] as number) - (thisYear % 100) + 100) % 100;
  const isPlan = ahead <= PLANNED_YEARS && 100 - gap >= ahead && 100 - gap <= 2 * PLANNED_YEARS;
  if (isPlan) return thisYear + ahead;
  // Cells that were not sampled may lie a little past the run.
  return Math.min(thisYear + ahead - 100 + Math.floor(gap / 2), thisYear);
}

/** The offset of the column's own clock. Times from all over the world have none in common, and are put in UTC. */
function offsetOf(times: readonly WrittenTime[]): number {
  const offsets = times.flatMap(({ offset }) => offset ?? []).sort((a, b) => a - b);
  const isOneZone = Number(offsets.at(-1)) - Number(offsets[0]) <= 60 * MINUTE;
  return isOneZone ? (offsets[offsets.length >> 1] as number) : 0;
}

/** `heading` is that of the column, or nothing where the texts are themselves headings. */
export function timeFormatOf(cells: readonly string[], heading: string, now = Date.now()): TimeFormat {
  const texts = cells.filter((text) => !isMissing(text));
  const like = (pattern: RegExp) => texts.filter((text) => pattern.test(text));
  const thisYear = new Date(now).getUTCFullYear();

  let style: TimeStyle = { ...PLAIN_STYLE, latestYear: thisYear };
  const { isDayFirst, doubt } = dayOrderOf(like(DAY_AND_MONTH), style);
  style = { ...style, isDayFirst, afterYear: afterYearOf(like(YEAR_AND_NUMBER), style, heading) };
  const [digits = 'calendar'] = bestChoices(like(LONG_NUMBER), style, 'digits', ['calendar', 'epoch', 'serial']);
  style = { ...style, digits };

  const times = timesOf(texts, style);
  const moments = times.filter(({ unit }) => unit === 'moment');
  const shortYear = texts.find((text) => /\d\D+\d|\p{L}/u.test(text) && readTime(text, style)?.hasShortYear);
  style = {
    ...style,
    latestYear: shortYear ? latestYearOf(times, thisYear) : thisYear,
    offset: offsetOf(moments),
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

/** Reads a time that an author has typed in `at` or `where`: as the column writes its own, or else in any usual way. */
export function readTypedTime(text: string, { style }: TimeFormat): WrittenTime | undefined {
  const own = { ...style, isDaily: false };
  const others = [{ afterYear: 'month', digits: 'calendar' }, { digits: 'epoch' }] as const;
  return [own, ...others.map((other) => ({ ...own, ...other }))].flatMap((each) => readTime(text, each) ?? [])[0];
}

/** A heading such as 5 may be anything, so it counts as a time only with a likely year, or in the shape of a date. */
const LIKE_A_TIME =
  /(?<!\d)(1[5-9]|2[01])\d\d((0\d|1[0-2])([0-3]\d)?)?(?!\d)|^\d\d?[-/.]\d\d?[-/.]\d\d$|\p{L}{3}\.?(-| ['’])\d\d$/u;

export const mayBeTime = (text: string): boolean =>
  text.length < 60 && LIKE_A_TIME.test(text) && !/^\d+\.\d+$/.test(text);

/** Whether a heading, or a cell under a heading that says nothing, is a time in some style. */
export const isPlainlyTime = (text: string): boolean => mayBeTime(text) && timeFormatOf([text], '').share === 1;
