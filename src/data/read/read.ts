import { ProblemError } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import { Columns, type Column } from '../columns/column.ts';
import { isMissing } from '../columns/numbers.ts';
import { isSum } from '../columns/sum.ts';
import type { Dataset, Records } from '../dataset.ts';
import { BadRow, quoted, SUM_ROW } from '../errors.ts';
import { checkCount, MAX_ROWS, MAX_SIZE } from '../limits.ts';
import type { Row, Table } from '../table.ts';
import { auditChoices } from './audit.ts';
import { decimalMarkOf, fillsRegions, type ReadOptions } from './options.ts';
import { findPlaces, NOWHERE } from './places.ts';
import { RecordReader } from './record-reader.ts';
import { findRoles } from './roles.ts';
import { Tally } from './tally.ts';
import { filterOf } from '../columns/where.ts';
import { settleConflicts } from './conflicts.ts';
import { timelineOf } from './find-timeline.ts';

/** Reads a `Table` into a `Dataset`. It needs no DOM. */

function checkShape(row: Row, width: number): void {
  // Extra cells mean that the row's cells have shifted, for example because of an unquoted decimal comma.
  if (row.length > width && row.slice(width).some(textOf))
    throw new BadRow('malformed-row', 'it has more cells than there are headings');
  if (row.length < width && /\n.*[,;\t|]/.test(textOf(row.at(-1)).slice(0, 2000)))
    throw new BadRow('malformed-row', 'it has a quote that is not closed, and that swallows the rows after it');
}

const isNamedSum = (row: Row): boolean => isSum(textOf(row.find(textOf)));

const UNITS_ROW = new BadRow('units-row', 'it gives the units of the columns');

/**
 * Detects a row of units, such as ",degrees_north,degrees_east,m/s", which scientific files often have under their
 * headings.
 */
function isUnitsRow(row: Row, { all }: Columns): boolean {
  const filled = all.filter(({ index }) => !isMissing(textOf(row[index])));
  const overNumbers = ({ index, isNumeric }: Column) => isNumeric && !/^[-\d.]/.test(textOf(row[index]));
  return filled.length > 1 && filled.filter(overNumbers).length > 0.7 * filled.length;
}

function commonText(column: Column | undefined) {
  let first: unknown;
  let isCommon = true;
  return {
    see(row: Row): void {
      if (column) isCommon &&= row[column.index] === (first ??= row[column.index]);
    },
    text: () => (isCommon && textOf(first)) || undefined,
  };
}

export async function readTable(table: Table, options: ReadOptions): Promise<Dataset> {
  const { facts } = table;
  const { pause } = options;
  const tally = new Tally(facts);
  const { notes } = tally;
  const columns = new Columns(facts, await table.sample(pause), decimalMarkOf(options));
  const isEmpty = facts.headings.length === 0 && columns.sample.length === 0;
  const filter = options.where && !isEmpty ? await filterOf(options.where, table, columns, pause) : undefined;
  // Infer the columns' formats only from rows that pass `where`, since other series may be written differently.
  const kept = filter && columns.sample.filter(filter.keeps);
  const judged = kept && kept.length > 20 ? new Columns(facts, kept, decimalMarkOf(options)) : columns;
  const places = isEmpty ? NOWHERE : await findPlaces(table, judged, options, notes);
  await pause();
  const roles = findRoles(
    judged,
    places,
    isEmpty ? { ...options, colorBy: '', sizeBy: '', timeBy: '', nameBy: '' } : options,
    notes,
  );
  const reader = new RecordReader(table, judged, roles, options, notes);
  const subject = commonText(roles.subject);

  const indirectRows = new Set<number>();
  let latitudes = 0;
  await table.scan((row, index) => {
    if (!row[0] && row.geometry === undefined && !row.some(textOf)) return;
    checkCount(++tally.rows, MAX_ROWS, 'rows');
    if (filter && !filter.keeps(row)) return;
    tally.kept++;
    try {
      if (!row.object && row.length !== facts.headings.length) checkShape(row, facts.headings.length);
      const placed = places.read(row);
      if (Array.isArray(placed)) {
        // Detect a totals row by its latitude being the sum of those above. The name alone is not enough: a place may
        // be called Total.
        if (Math.abs(placed[1] - latitudes) < 0.01 && tally.kept > 2 && isNamedSum(row)) throw SUM_ROW;
        latitudes += placed[1];
      }
      reader.read(row, index, placed);
      if (places.join?.isDirect?.(row) === false) indirectRows.add(index);
      subject.see(row);
    } catch (cause) {
      if (!(cause instanceof BadRow)) throw cause;
      tally.skip(index, isNamedSum(row) ? SUM_ROW : index === 0 && isUnitsRow(row, judged) ? UNITS_ROW : cause);
    }
  }, pause);
  // Do not report unmatched values for live data, since later rows may match them.
  const unmatched = facts.hasAdded ? [] : (filter?.unmatched() ?? []);
  const whyNone = tally.kept === 0 && unmatched[0];
  if (whyNone) throw new ProblemError(whyNone.code, whyNone.message, whyNone);
  notes.include(unmatched);
  if (tally.kept === 0 && !isEmpty && !facts.hasAdded)
    notes.add('no-rows', tally.rows > 0 ? 'None of its rows is left by where.' : 'It has no rows under its headings.');
  tally.check(places.cureForSwap);

  const { records, geometry } = reader;
  const { regions } = geometry;
  const atOrigin = geometry.rowsAtOrigin.size;
  if (atOrigin > 0)
    notes.add(
      'null-island',
      `${atOrigin} of its points ${atOrigin > 1 ? 'are' : 'is'} at exactly 0, 0, which often stands for a place that was not found. Leave them out with where.`,
      { values: { count: atOrigin } },
    );
  const timeline = records.time && (await timelineOf(records, roles, reader.times, reader.placeKeys?.values, pause));
  if (timeline?.isSeries) skipUndated(records, roles.time, tally);
  if (places.join) {
    await settleConflicts({ table, columns: judged, roles, records, regions, timeline }, indirectRows, options, tally);
  }
  const drawable = {
    points: geometry.points.instances,
    links: geometry.links.instances,
    paths: geometry.paths,
    regions,
    fillsRegions: fillsRegions(options),
  };
  auditChoices({ columns: judged, roles, records, timeline, ...drawable }, options, notes);
  const sizes = roles.maySizeBePixels ? records.size : undefined;
  return {
    table,
    options,
    columns: judged,

    roles,
    records,
    looks: reader.looks.looks,
    categories: reader.categories && [...reader.categories.values()].map(({ text }) => text),
    isSizeInPixels: sizes !== undefined && !sizes.some((size) => size > MAX_SIZE),
    ...drawable,
    regionKind: places.join ? (options.shapes ? 'shapes' : 'countries') : 'polygons',
    timeline,
    subject: subject.text(),
    rows: tally.rows,
    skipped: tally.skipped,
    notes: notes.all,
    skipProblems: tally.problems,
    kept: tally.kept,
    unplaced: tally.unplaced,
    skipSummary: tally.summary,
  };
}

function skipUndated({ row, time }: Records, column: Column | undefined, tally: Tally): void {
  const undated = new BadRow('bad-time', `it has no time that can be read under ${quoted(column?.heading ?? '')}`);
  time?.forEach((start, record) => Number.isNaN(start) && tally.skip(row[record] as number, undated));
}
