import { ProblemError } from '../../core/problems.ts';
import { inSlices, type Pause } from '../../core/tasks.ts';
import { textOf } from '../../core/text.ts';
import { whereOf } from '../columns/clauses.ts';
import type { Column } from '../columns/column.ts';
import { fits } from '../columns/headings.ts';
import type { Dataset, Records } from '../dataset.ts';
import { BadRow, listed, quoted, type Notes } from '../errors.ts';
import type { Join } from '../regions/join.ts';
import type { Region } from '../regions/region.ts';
import { whyNoTimesIn } from './audit.ts';
import type { ReadOptions } from './options.ts';
import type { Tally } from './tally.ts';

/**
 * A region can have only one value at a time. This module finds rows that conflict, and the column that tells them
 * apart.
 */

type Joined = Pick<Dataset, 'table' | 'columns' | 'roles' | 'records' | 'regions' | 'timeline'>;

/**
 * The number of conflicting pairs that are compared to find what tells them apart. It is small because each row may need parsing
 * again.
 */
const MAX_COMPARED = 40;

interface Conflict {
  readonly records: readonly [earlier: number, later: number];
  /** The record to drop, if only one of the two was matched to the region through a secondary column. */
  readonly loser: number | undefined;
}

/**
 * Finds conflicts, and `repeats`: records that duplicate another's value. `indirectRows` were matched through a
 * secondary column.
 */
async function conflictsIn({ records, roles, timeline }: Joined, indirectRows: ReadonlySet<number>, pause: Pause) {
  const { row, region, time, born } = records;
  const { regions } = roles.places.join as Join;
  const values = [records.color, records.size, records.look].filter((list) => list !== undefined);
  const holders = new Map<number, Map<number, number>>();
  const conflicts: Conflict[] = [];
  const repeats: number[] = [];
  const isIndirect = (record: number) => indirectRows.has(row[record] as number);
  await inSlices(values.length > 0 ? row.length : 0, pause, (from, to) => {
    for (let record = from; record < to; record++) {
      const own = region?.[record] as number;
      const when = timeline?.isSeries ? (time?.[record] as number) : 0;
      // Skip live rows, which replace the earlier value, and undated rows, which were already reported.
      if (!(own < regions.length) || born?.[record] || Number.isNaN(when)) continue;
      const byRegion = holders.get(when) ?? (holders.set(when, new Map()).get(when) as Map<number, number>);
      const holder = byRegion.get(own);
      if (holder === undefined) byRegion.set(own, record);
      else if (values.every((list) => Object.is(list[holder], list[record]))) repeats.push(record);
      else {
        const loser = isIndirect(holder) === isIndirect(record) ? undefined : isIndirect(holder) ? holder : record;
        if (loser === holder) byRegion.set(own, record);
        conflicts.push({ records: [holder, record], loser });
      }
    }
  });
  return { conflicts, repeats };
}

/**
 * Notes repeated numbers, because three rows of 5 for France could mean 5 or 15. Repeated categories or colours need no
 * note.
 */
function noteRepeats(repeats: readonly number[], { table, records, regions, roles }: Joined, notes: Notes): void {
  const [first] = repeats;
  if (first === undefined || !(roles.size ?? roles.color?.isNumeric)) return;
  const count = new Set(repeats.map((record) => records.row[record])).size;
  const [row, name] = [
    (records.row[first] as number) + table.facts.firstNumber,
    regions[records.region?.[first] as number]?.name,
  ];
  notes.add(
    'repeated-rows',
    `${count} ${count > 1 ? 'rows repeat' : 'row repeats'} the value of an earlier one, as row ${row} does for ${name}. The value is shown once, and not added up.`,
    { values: { count, row } },
  );
}

/** The error for conflicting rows. It names the column that tells most of them apart, and suggests a `where`. */
function conflictError(conflicts: readonly Conflict[], dataset: Joined, where: string): ProblemError {
  const { table, columns, roles, records, regions } = dataset;
  const pairs = conflicts
    .slice(0, MAX_COMPARED)
    .map((each) => each.records.map((record) => table.row(records.row[record] as number)));
  const values = [roles.color, roles.size, roles.ownColor, ...(roles.wide?.times.map(({ column }) => column) ?? [])];
  const scoreOf = (column: Column) => {
    const told = pairs.filter(([a, b]) => textOf(a?.[column.index]) !== textOf(b?.[column.index])).length;
    // Break ties in favour of text over numeric codes, and then of columns with fewer distinct values.
    return (
      told &&
      told + Number(column === roles.subject) / 2 + Number(!column.isNumeric) / 4 + 1 / (8 * column.texts.length)
    );
  };
  const [best] = columns.all
    .filter((column) => !values.includes(column))
    .map((column) => ({ column, score: scoreOf(column) }))
    .sort((a, b) => b.score - a.score);
  const [first, second] = (conflicts[0] as Conflict).records;
  const numbers = [first, second].map((record) => (records.row[record] as number) + table.facts.firstNumber);
  const place = regions[records.region?.[first] as number]?.name;
  const cause = `it has several values for ${place}, as in rows ${numbers.join(' and ')}`;
  if (!best?.score)
    return new ProblemError(
      'conflicting-values',
      `${cause}, and no column tells them apart. Keep one, or add them up.`,
    );
  const { heading, texts, index } = best.column;
  if (!dataset.timeline && (fits(heading, 'time') || best.column === roles.time))
    return new ProblemError('bad-time', `${cause}, because ${whyNoTimesIn(best.column)}.`, {
      attribute: 'time-by',
      values: { column: heading },
    });
  const isPlace = roles.places.taken.includes(best.column);
  const text = textOf(pairs[0]?.[isPlace ? 1 : 0]?.[index]);
  const example = whereOf([{ heading, operator: isPlace ? '!=' : '=', text }]);
  return new ProblemError(
    'conflicting-values',
    `${cause}. They differ in ${quoted(heading)}${isPlace ? '' : `, which has ${listed(texts, 20)}`}. Choose with where="${example}".`,
    {
      attribute: 'where',
      values: { column: heading, condition: example, place },
      fix: { where: [where, example].filter(Boolean).join('; ') },
    },
  );
}

/**
 * Skips conflicting records. If neither of a pair is more reliable, both go, and the region has no value at that time.
 */
async function dropConflicts(
  conflicts: readonly Conflict[],
  { row, region, dropped }: Records,
  regions: readonly Region[],
  tally: Tally,
  pause: Pause,
): Promise<void> {
  const told = new Set<number>();
  await inSlices(conflicts.length, pause, (from, to) => {
    for (const { records, loser } of conflicts.slice(from, to)) {
      const bad = new BadRow(
        'conflicting-values',
        `another row has another value for ${regions[region?.[records[0]] as number]?.name}`,
      );
      for (const record of loser === undefined ? records : [loser]) {
        dropped.add(record);
        if (!told.has(row[record] as number)) tally.skip(row[record] as number, bad);
        told.add(row[record] as number);
      }
    }
  });
}

/** Throws if rows conflict at the time that is shown. Conflicts at other times only skip those rows. */
export async function settleConflicts(
  dataset: Joined,
  indirectRows: ReadonlySet<number>,
  { at, where, pause }: ReadOptions,
  tally: Tally,
  notes: Notes,
): Promise<void> {
  const { records, regions, timeline } = dataset;
  const { conflicts, repeats } = await conflictsIn(dataset, indirectRows, pause);
  const shown = timeline?.isSeries ? timeline.momentAt(at).period.start : undefined;
  const fatal = conflicts.filter(
    (each) => each.loser === undefined && (shown === undefined || records.time?.[each.records[0]] === shown),
  );
  if (fatal.length > 0) throw conflictError(fatal, dataset, where);
  await dropConflicts(conflicts, records, regions, tally, pause);
  noteRepeats(repeats, dataset, notes);
}
