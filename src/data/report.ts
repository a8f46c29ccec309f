import type { Problem } from '../core/problems.ts';
import type { SkippedRow } from './dataset.ts';
import type { Drawing } from './drawing.ts';
import { isShown, ownRecordsOf } from './style/when.ts';

export type ColumnRole = 'latitude' | 'longitude' | 'place' | 'from' | 'to' | 'name' | 'color' | 'size' | 'time';

/** A summary of how a layer read its file. */
export interface LayerReport {
  /** The number of non-empty rows, including those that were skipped or filtered out. */
  readonly rows: number;
  /** The number of features drawn at the current time. */
  readonly drawn: number;
  /** The heading of the column that was used for each role. */
  readonly columns: Partial<Record<ColumnRole, string>>;
  /** Every time in the data, in the format that `at` accepts. */
  readonly times: readonly string[];
  readonly skipped: readonly SkippedRow[];
  /** The messages of all `problems` except the skipped rows. */
  readonly notes: readonly string[];
  readonly problems: readonly Problem[];
}

export const notesOf = ({ dataset, notes, timeNotes }: Drawing): Problem[] => [
  ...dataset.notes,
  ...notes,
  ...timeNotes,
];

function countOf(drawing: Drawing): number {
  const { points, links, paths, timeline, records } = drawing.dataset;
  const showsAll = !timeline && records.dropped.size === 0;
  const shown = (all: Uint32Array) =>
    showsAll ? all.length : all.reduce((count, record) => count + Number(isShown(drawing, record)), 0);
  return (
    shown(points.records) +
    shown(links.records) +
    paths.filter(({ record }) => isShown(drawing, record)).length +
    ownRecordsOf(drawing).length
  );
}

export function reportOf(drawing: Drawing): LayerReport {
  const { roles, rows, skipped, timeline } = drawing.dataset;
  const { places, name, color, ownColor, size, time, wide } = roles;
  const shown = wide?.times.find(({ period }) => period.start === drawing.moment?.period.start)?.column;
  const columns = Object.entries({ ...places.columns, name, color: color ?? ownColor, size, time: time ?? shown });
  return {
    rows,
    drawn: countOf(drawing),
    columns: Object.fromEntries(
      columns.flatMap(([role, column]) =>
        column ? [[role, (column === wide?.values ? shown : column)?.heading]] : [],
      ),
    ),
    times: timeline?.steps.map(({ label }) => label) ?? [],
    skipped,
    notes: notesOf(drawing).map(({ message }) => message),
    problems: [...drawing.dataset.skipProblems, ...notesOf(drawing)],
  };
}
