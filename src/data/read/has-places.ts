import type { ProblemCode } from '../../core/problem-codes.ts';
import { ProblemError } from '../../core/problems.ts';
import type { Table } from '../table.ts';
import type { ReadOptions } from './options.ts';
import { readTable } from './read.ts';

/** After these errors a table has no places. After any other it may well have them, and the author should see that error. */
const PLACELESS: readonly ProblemCode[] = ['no-places', 'nothing-drawn', 'unknown-column', 'no-match'];

/** The attributes that have no bearing on where rows are. */
const PLACES_ONLY = { colorBy: 'none', sizeBy: 'none', timeBy: '', nameBy: '', where: '', at: '', mark: undefined };

/** True if a layer would find the places of at least half of a table's rows. It tells a workbook's data from its notes. */
export async function hasPlaces(table: Table, options: Omit<ReadOptions, 'at'>): Promise<boolean> {
  try {
    const { records, unplaced } = await readTable(table, { ...options, ...PLACES_ONLY });
    return records.row.length > 0 && records.row.length >= unplaced;
  } catch (cause) {
    if (!(cause instanceof ProblemError)) throw cause;
    return !PLACELESS.includes(cause.code);
  }
}
