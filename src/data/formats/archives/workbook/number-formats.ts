import { SERIAL_OF_1970 } from '../../../../core/time.ts';
import { DAY } from '../../../../core/time-of-day.ts';
import type { Member } from '../contents.ts';
import { plainText, visitXml } from './xml-part.ts';

/** A workbook stores dates and percentages as plain numbers. Only a cell's number format tells what its number means. */

export type NumberKind = 'number' | 'percent' | 'year' | 'month' | 'day' | 'moment' | 'time';

/** The formats that a workbook may use without defining them, by their ids. Those from 27 on are East Asian and Thai. */
const BUILT_IN: Readonly<Partial<Record<NumberKind, readonly number[]>>> = {
  percent: [9, 10, 67, 68],
  month: [17, 74],
  day: [14, 15, 16, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58, 71, 72, 73, 81],
  moment: [22, 77],
  time: [18, 19, 20, 21, 32, 33, 45, 46, 47, 75, 76, 78, 79, 80],
};

/** The days from the start of the 1900 date system to that of the 1904 one, which old Macs used. */
const DAYS_TO_1904 = 1462;
/** Excel counts a 29 February 1900, which never was. */
const FALSE_LEAP_DAY = 60;
const SERIAL_OF_YEAR_10000 = 2_958_466;
const ISO_LENGTHS = { year: 4, month: 7, day: 10, moment: 19 };

/** The kind of a format such as `0.0%` or `dd/mm/yyyy`. */
function kindOfFormat(format: string): NumberKind {
  // Quoted and escaped letters, padding, colours, conditions and locales say nothing about the number.
  const code = format.toLowerCase().replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general|am\/pm/g, '');
  const [positive = ''] = code.split(';');
  if (positive.includes('%')) return 'percent';
  if (/[#?]|(?<!s\.0*)0/.test(positive)) return 'number';
  const hasTime = /[hs]/.test(positive);
  if (/[dy]/.test(positive) && hasTime) return 'moment';
  if (hasTime) return 'time';
  if (positive.includes('d')) return 'day';
  return positive.includes('m') ? 'month' : positive.includes('y') ? 'year' : 'number';
}

const builtInKind = (id: number): NumberKind =>
  (Object.keys(BUILT_IN) as NumberKind[]).find((kind) => BUILT_IN[kind]?.includes(id)) ?? 'number';

/** The kind of number that each of a workbook's cell styles shows. */
export async function kindsOfStyles(styles: Member): Promise<NumberKind[]> {
  const defined = new Map<number, NumberKind>();
  const kinds: NumberKind[] = [];
  let list = '';
  await visitXml(styles, {
    open(tag, attributes) {
      if (tag === 'numFmts' || tag === 'cellXfs') list = tag;
      else if (list === 'numFmts' && tag === 'numFmt')
        defined.set(Number(attributes().numFmtId), kindOfFormat(plainText(attributes().formatCode).slice(0, 255)));
      else if (list === 'cellXfs' && tag === 'xf') {
        const id = Number(attributes().numFmtId);
        kinds.push(defined.get(id) ?? builtInKind(id));
      }
    },
    close(tag) {
      if (tag === list) list = '';
    },
  });
  return kinds;
}

/** Excel shows 15 digits, which hides that 0.1 + 0.2 is stored as 0.30000000000000004. */
const rounded = (number: number): number => Number(number.toPrecision(15));

const isoOf = (days: number): string => new Date(1000 * Math.round((days * DAY) / 1000)).toISOString();

/** A stored number as a cell: a number, or a text such as `12.5%` or `2024-03-05`, as in a CSV file. */
export function cellOfNumber(stored: string, kind: NumberKind, isFrom1904: boolean): number | string {
  const number = Number(stored);
  if (!Number.isFinite(number)) return stored;
  if (kind === 'percent') return `${rounded(100 * number)}%`;
  if (kind === 'number' || number < 0 || number >= SERIAL_OF_YEAR_10000 - DAYS_TO_1904 * Number(isFrom1904))
    return stored.length > 15 && !Number.isInteger(number) ? rounded(number) : number;
  // A cell that shows only a time holds a time of day, a duration, or else a whole date.
  if (kind === 'time' && number < 366) {
    const time = isoOf(number);
    return `${String(Math.floor(Date.parse(time) / (DAY / 24))).padStart(2, '0')}${time.slice(13, 19)}`;
  }
  const serial = isFrom1904 ? number + DAYS_TO_1904 : number < FALSE_LEAP_DAY ? number + 1 : number;
  return isoOf(serial - SERIAL_OF_1970)
    .slice(0, ISO_LENGTHS[kind === 'time' ? 'moment' : kind])
    .replace('T', ' ');
}
