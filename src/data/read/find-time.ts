import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { rankOf } from '../columns/headings.ts';
import { mayBeTime } from '../columns/time-format.ts';
import type { Places } from './places.ts';

/** Guesses which column holds each row's time. */

/** Headings for when a row was edited or a person was born, not when the mapped event happened. */
const ABOUT_THE_ROW = /updat|modif|birth|edit|retriev|download/i;

/**
 * True if the column holds times. Under a vague heading such as "Data" or "Time", numbers such as 12 or 45355 do not
 * count.
 */
function hasTimes(column: Column): boolean {
  const { heading, times } = column;
  if (rankOf(heading, 'time') === 0) return times.share > 0.8;
  if (times.style.digits === 'serial' && !/date|datum|fecha|day|month/i.test(heading)) return false;
  return times.share > 0.8 && column.shareOf((text) => /^-?\d{1,3}(\.\d+)?$/.test(text)) < 0.2;
}

/** True if the column's cells are clearly times, whatever its heading. */
export const looksLikeTimes = (column: Column): boolean => column.shareOf(mayBeTime) === 1 && column.times.share === 1;

export function repeatsRegions({ join }: Places, { sample }: Columns): boolean {
  const cells = sample.map((row) => textOf(row[join?.columns[0]?.index ?? -1])).filter(Boolean);
  return new Set(cells).size < cells.length;
}

/** The columns that could hold the time, most likely first. */
export function findTimes(columns: Columns, places: Places, isFree: (column: Column) => boolean): Column[] {
  const named = columns.fitting('time').filter((column) => isFree(column) && hasTimes(column));
  if (named.length > 0) return named;
  // Numbers that merely look like years count only if regions repeat, so that something must tell their rows apart.
  const takesNumbers = repeatsRegions(places, columns);
  const unnamed = columns.all.filter(
    (column) =>
      isFree(column) &&
      !ABOUT_THE_ROW.test(column.heading) &&
      looksLikeTimes(column) &&
      (takesNumbers || !column.isNumeric),
  );
  return unnamed.length === 1 || unnamed.every(({ isNumeric }) => !isNumeric) ? unnamed : [];
}
