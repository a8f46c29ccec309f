import type { Column } from '../../../data/columns/column.ts';
import type { Dataset } from '../../../data/dataset.ts';
import { isStyleHeading, lookColumnsOf } from '../../../data/read/looks.ts';

/** The columns that a layer uses: for places, names, colours, sizes, times and styles, and in its `tooltip`. */
export function usedColumnsOf({ columns, roles, subject }: Dataset, tooltip: string): Column[] {
  const hasStyles = lookColumnsOf(columns, undefined).some((index) => index >= 0);
  const used: (Column | undefined)[] = [
    ...roles.places.reads,
    roles.name,
    roles.secondName,
    roles.color,
    roles.ownColor,
    roles.size,
    roles.time,
    ...(roles.wide?.times.map(({ column }) => column) ?? []),
    subject === undefined ? undefined : roles.subject,
    ...columns.all.filter(({ heading }) => hasStyles && isStyleHeading(heading)),
    ...[...tooltip.matchAll(/\{([^{}]+)\}/g)].map(([, name = '']) => columns.find(name)),
  ];
  return columns.all.filter(({ index }) => used.some((column) => column?.index === index));
}

/** Maps the index of each drawn row to its first record. Rows of all times count, since they all affect the scales. */
export function usedRowsOf({ records }: Dataset): Map<number, number> {
  const rows = new Map<number, number>();
  records.row.forEach((row, record) => rows.has(row) || rows.set(row, record));
  return rows;
}
