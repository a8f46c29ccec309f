import { ProblemError } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import { Columns, type Column } from '../columns/column.ts';
import { Filter } from '../columns/filter.ts';
import { isMissing } from '../columns/numbers.ts';
import { conditionsOf, unmatchedValues } from '../columns/where.ts';
import type { Dataset, Records } from '../dataset.ts';
import { BadRow, Notes, quoted } from '../errors.ts';
import { MAX_SIZE } from '../limits.ts';
import type { Row, Table } from '../table.ts';
import { auditChoices } from './audit.ts';
import { settleConflicts } from './conflicts.ts';
import { timelineOf } from './find-timeline.ts';
import { decimalMarkOf, type ReadOptions } from './options.ts';
import { findPlaces, NOWHERE } from './places.ts';
import { findRoles } from './roles.ts';
import { likelyGeometries, scanPlanOf } from './scan-plan.ts';
import { scanTable } from './scan.ts';
import { Scanner } from './scanner.ts';
import type { Tally } from './tally.ts';

/**
 * Reads a `Table` into a `Dataset`, in three steps: a sample decides what each column means, a scan reads every row, and
 * the whole is then checked. It needs no DOM.
 */

/**
 * Detects a row of units, such as ",degrees_north,degrees_east,m/s", which scientific files often have under their
 * headings.
 */
function isUnitsRow(row: Row, { all }: Columns): boolean {
  const filled = all.filter(({ index }) => !isMissing(textOf(row[index])));
  const overNumbers = ({ index, isNumeric }: Column) => isNumeric && !/^[-\d.]/.test(textOf(row[index]));
  return filled.length > 1 && filled.filter(overNumbers).length > 0.7 * filled.length;
}

/** Decides from a sample of the rows what each column means, and how its cells are written. */
async function interpret(table: Table, options: ReadOptions) {
  const { facts } = table;
  const { pause, where } = options;
  const notes = new Notes();
  notes.include(facts.notes);
  const all = new Columns(facts, await table.sample(pause), decimalMarkOf(options));
  const isEmpty = facts.headings.length === 0 && all.sample.length === 0;
  const conditions = where && !isEmpty ? await conditionsOf(where, table, all, pause) : undefined;
  // Infer the columns' formats only from rows that pass `where`, since other series may be written differently.
  const kept = conditions && all.sample.filter(new Filter(conditions).keeps);
  const columns = kept && kept.length > 20 ? new Columns(facts, kept, decimalMarkOf(options)) : all;
  const places = isEmpty ? NOWHERE : await findPlaces(table, columns, options, notes);
  options.onStates?.(places.join?.regions[0]?.state !== undefined);
  await pause();
  const choices = isEmpty ? { ...options, colorBy: '', sizeBy: '', timeBy: '', nameBy: '' } : options;
  const roles = findRoles(columns, places, choices, notes);
  await pause();
  const plan = scanPlanOf(facts, columns, roles, conditions, options);
  options.onGeometries?.(likelyGeometries(plan, columns));
  for (const column of [plan.hasCategories ? undefined : roles.color, roles.size])
    notes.include(column?.numbers.notes ?? []);
  notes.include((roles.wide?.format ?? roles.time?.times)?.notes ?? []);
  return { all, columns, roles, plan, isEmpty, notes: notes.all };
}

export type Scan = Awaited<ReturnType<typeof interpret>> & { readonly scanner: Scanner };

/** A dataset that is being continued with more rows, and its timeline with the times of those rows. */
interface Continued extends Pick<Dataset, 'timeline'> {
  readonly before: Dataset;
}

/** Throws if the table is wrong as a whole, and otherwise notes what the author should know about its rows. */
function checkRows({ all, roles, plan, isEmpty, scanner }: Scan, notes: Notes): void {
  const { tally, reader, geometries, filter } = scanner;
  const { conditions, facts } = plan;
  notes.include([...geometries.notes, ...reader.looks.notes, ...reader.notes]);
  // Do not report unmatched values for live data, since later rows may match them.
  const unmatched = conditions && filter && !facts.hasAdded ? unmatchedValues(conditions, filter.matched, all) : [];
  const whyNone = tally.kept === 0 && unmatched[0];
  if (whyNone) throw new ProblemError(whyNone.code, whyNone.message, whyNone);
  notes.include(unmatched);
  if (tally.kept === 0 && !isEmpty && !facts.hasAdded)
    notes.add('no-rows', tally.rows > 0 ? 'None of its rows is left by where.' : 'It has no rows under its headings.');
  tally.check(roles.places.cureForSwap, notes);
  const count = reader.geometry.rowsAtOrigin;
  if (count > 0)
    notes.add(
      'null-island',
      `${count} of its points ${count > 1 ? 'are' : 'is'} at exactly 0, 0, which often stands for a place that was not found. Leave them out with where.`,
      { values: { count } },
    );
}

export async function datasetOf(
  table: Table,
  scan: Scan,
  options: ReadOptions,
  continued?: Continued,
): Promise<Dataset> {
  const { columns, roles, plan, scanner } = scan;
  const { tally, reader, indirectRows, subjects } = scanner;
  const { records, geometry } = reader;
  const { regions } = geometry;
  const notes = new Notes();
  notes.include(scan.notes);
  checkRows(scan, notes);
  const timeline = continued
    ? continued.timeline
    : await timelineOf(records, roles, reader.times, reader.placeKeys, options.pause);
  if (timeline?.isSeries) skipUndated(records, roles.time, tally);
  if (plan.join)
    await settleConflicts({ table, columns, roles, records, regions, timeline }, indirectRows, options, tally, notes);
  const drawable = {
    points: geometry.points.instances,
    links: geometry.links.instances,
    paths: geometry.paths,
    regions,
    fillsRegions: plan.fillsRegions,
  };
  auditChoices({ columns, roles, records, timeline, ...drawable }, options, notes);
  const sizes = roles.maySizeBePixels ? records.size?.subarray(continued?.before.records.row.length) : undefined;
  return {
    origin: continued?.before.origin ?? {},
    table,
    options,
    columns,
    roles,
    records,
    looks: reader.looks.all,
    categories: reader.categories,
    isSizeInPixels:
      sizes !== undefined && (continued?.before.isSizeInPixels ?? true) && !sizes.some((size) => size > MAX_SIZE),
    ...drawable,
    regionKind: plan.join ? (options.shapes ? 'shapes' : regions[0]?.state ? 'states' : 'countries') : 'polygons',
    timeline,
    subject: (subjects.size === 1 && textOf([...subjects][0])) || undefined,
    rows: tally.rows,
    skipped: tally.skipped,
    notes: notes.all,
    skipProblems: tally.problems,
    kept: tally.kept,
    unplaced: tally.unplaced,
    skipSummary: tally.summary,
  };
}

export async function scanned(table: Table, options: ReadOptions): Promise<Scan> {
  try {
    const interpretation = await interpret(table, options);
    const { plan, columns } = interpretation;
    const scanner = new Scanner(plan, table.expectedRows, { isUnitsRow: (row) => isUnitsRow(row, columns) });
    await scanTable(table, plan, scanner, options);
    return { ...interpretation, scanner };
  } catch (cause) {
    // The coordinates of large GeoJSON are first parsed here, a block at a time.
    if (cause instanceof SyntaxError) table.source?.check?.();
    throw cause;
  }
}

export const readTable = async (table: Table, options: ReadOptions): Promise<Dataset> =>
  datasetOf(table, await scanned(table, options), options);

function skipUndated({ row, time }: Records, column: Column | undefined, tally: Tally): void {
  const undated = new BadRow('bad-time', `it has no time that can be read under ${quoted(column?.heading ?? '')}`);
  time?.forEach((start, record) => Number.isNaN(start) && tally.skip(row[record] as number, undated));
}
