import { textOf } from '../../core/text.ts';
import type { Column, Columns } from '../columns/column.ts';
import { rankOf } from '../columns/headings.ts';
import { mayBeTime } from '../columns/time-format.ts';
import type { Places } from './places.ts';

/** Guesses which column has the times of a table's rows. */

/** These say when a row was edited, or a person born, and not when the thing on the map happened. */
const ABOUT_THE_ROW = /updat|modif|birth|edit|retriev|download/i;

/** Under "Data" or "Time", 12 may be anything, and so may 45355. */
function hasTimes(column: Column): boolean {
  const { heading, times } = column;
  if (rankOf(heading, 'time') === 0) return times.share > 0.8;
  if (times.style.digits === 'serial' && !/date|datum|fecha|day|month/i.test(heading)) return false;
  return times.share > 0.8 && column.shareOf((text) => /^-?\d{1,3}(\.\d+)?$/.test(text)) < 0.2;
}

/** Whether its cells are times whatever its heading says. */
export const looksLikeTimes = (column: Column): boolean => column.shareOf(mayBeTime) === 1 && column.times.share === 1;

export function repeatsRegions({ join }: Places, { sample }: Columns): boolean {
  const cells = sample.map((row) => textOf(row[join?.columns[0]?.index ?? -1])).filter(Boolean);
  return new Set(cells).size < cells.length;
}

/** The columns that could be the time, the likeliest first. */
export function findTimes(columns: Columns, places: Places, isFree: (column: Column) => boolean): Column[] {
  const named = columns.fitting('time').filter((column) => isFree(column) && hasTimes(column));
  if (named.length > 0) return named;
  // Bare numbers that could be years are taken only where something must tell a region's rows apart.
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
