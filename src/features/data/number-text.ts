import { memoize } from '../../core/memoize.ts';
import type { Period } from '../../core/time.ts';
import type { Column } from '../../data/columns/column.ts';
import { isLabelHeading } from '../../data/columns/headings.ts';
import type { Unit } from '../../data/columns/numbers.ts';

// Formats numbers, units and times in the page's language.

const formats = new Map<string, Intl.NumberFormat>();

/** Formatters are cached, because creating one takes a hundred times as long as using it. */
export function numberText(value: number, lang: string | undefined, options: Intl.NumberFormatOptions): string {
  const key = `${lang} ${JSON.stringify(options)}`;
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(lang, options));
  return (formats.get(key) as Intl.NumberFormat).format(value + 0);
}

export const unitOf = (given: string, column: Column | undefined): Unit | undefined =>
  given ? { text: given, isBefore: false } : column?.isNumeric ? column.numbers.unit : undefined;

/** The text that a unit puts before and after a number. */
export const affixesOf = (unit: Unit | undefined): [before: string, after: string] =>
  !unit
    ? ['', '']
    : unit.isBefore
      ? [unit.text.replace(/\p{L}$/u, '$&\u00a0'), '']
      : ['', /^(%|‰|°$)/.test(unit.text) ? unit.text : ` ${unit.text}`];

export function withUnit(number: string, unit: Unit | undefined): string {
  const [before, after] = affixesOf(unit);
  return number.replace(/^[-−]?/, (sign) => sign + before) + after;
}

const holdsYears = memoize(({ texts }: Column) => texts.every((text) => /^(1\d|20)\d\d$/.test(text)));

/** True if a column's numbers get thousands separators. Years and codes do not. */
export const groups = (column: Column | undefined): boolean =>
  !column || !(isLabelHeading(column.heading) || holdsYears(column));

export function timeText({ start, end, label }: Period, lang: string | undefined): string {
  const options: Intl.DateTimeFormatOptions | undefined =
    /^\d{4}-(0\d|1[0-2])$/.test(label) && end - start < 4e9
      ? { year: 'numeric', month: 'short' }
      : /^\d{4}-\d\d-\d\d/.test(label)
        ? {
            year: 'numeric',
            month: 'short',
            day: 'numeric',
            ...(label.length > 10 && { hour: 'numeric', minute: 'numeric' }),
          }
        : undefined;
  // `start` is in the table's own time zone, whose offset from UTC is at the end of the label.
  const [, zone] = /T.*(Z|[+-]\d\d:\d\d)$/.exec(label) ?? [];
  const suffix = zone ? ` UTC${zone.replace(/Z|:00$/, '').replace(/^(.)0/, '$1')}` : '';
  return options ? new Date(start).toLocaleString(lang, { ...options, timeZone: 'UTC' }) + suffix : label;
}
