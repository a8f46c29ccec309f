import type { Column } from '../../../data/columns/column.ts';
import type { Dataset } from '../../../data/dataset.ts';
import type { ReadValues } from '../../../data/read/options.ts';
import type { Row } from '../../../data/table.ts';
import type { Sheet } from './write.ts';

/**
 * Column types are inferred from the whole table, so removing rows and columns can change how it is read. This module
 * lists the attributes and rewritings that make the original reading explicit.
 */

/** Layer attributes by property name. An empty string removes the attribute. */
export type Settings = Partial<Record<Extract<keyof ReadValues, `${string}By` | 'where' | 'decimal'>, string>>;

export interface UsedRow {
  readonly row: Row;
  readonly record: number;
}

export const DECIMALS: readonly Settings[] = [{}, { decimal: 'point' }, { decimal: 'comma' }];

/**
 * Sets of attributes to try, from fewest to most: nothing, `none` for each unused role, and then every role's column by
 * name.
 */
export function rolesOf({ roles, options }: Dataset): Settings[] {
  const { places, name, color, ownColor, size, time, wide } = roles;
  const unset = Object.entries({ nameBy: name, colorBy: color ?? ownColor, sizeBy: size, timeBy: time ?? wide }).filter(
    ([role]) => !options[role as keyof Settings],
  );
  const none = Object.fromEntries(unset.flatMap(([role, column]) => (column ? [] : [[role, 'none']])));
  const { place, latitude, longitude } = places.columns;
  const columns = {
    nameBy: roles.secondName ? undefined : name,
    colorBy: color,
    timeBy: time,
    ...(place ? { placeBy: place } : latitude !== longitude && { latitudeBy: latitude, longitudeBy: longitude }),
  };
  const named = Object.entries(columns).flatMap(([role, column]) => (column ? [[role, column.heading]] : []));
  return [{}, none, { ...none, ...Object.fromEntries(named) }];
}

export const sheetOf = (rows: readonly UsedRow[], columns: readonly Column[]): Sheet => ({
  headings: columns.map(({ heading }) => heading),
  rows: rows.map(({ row }) => ({ cells: columns.map(({ index }) => row[index]), geometry: row.geometry })),
});

/**
 * Rewrites rows with ISO 8601 times and with coordinates beside place names, so that each row can be read without the
 * others.
 */
export function spelledOut(
  { roles, records, timeline }: Dataset,
  rows: readonly UsedRow[],
  columns: readonly Column[],
): { sheet: Sheet; settings: Settings } {
  const { point, ends } = roles.places;
  const [from, to] = ends.map((end) => (end === point ? undefined : end));
  const located = Object.entries({ '': point?.isByName ? point : undefined, from_: from, to_: to }).flatMap(
    ([prefix, locator]) => (locator ? { prefix, locator } : []),
  );
  const labels = new Map(timeline?.isSeries ? timeline.steps.map(({ start, label }) => [start, label]) : []);
  function timeOf(record: number): string {
    const start = records.time?.[record] ?? NaN;
    return Number.isNaN(start)
      ? ''
      : (labels.get(start) ?? new Date(start).toISOString().replace('T00:00:00.000Z', ''));
  }
  const sheet = {
    headings: [
      ...located.flatMap(({ prefix }) => [`${prefix}longitude`, `${prefix}latitude`]),
      ...columns.map(({ heading }) => heading),
    ],
    rows: rows.map(({ row, record }) => ({
      cells: [
        ...located.flatMap(({ locator }): unknown[] => locator.read(row)?.slice(0, 2) ?? ['', '']),
        ...columns.map(({ index }) => (index === roles.time?.index ? timeOf(record) : row[index])),
      ],
      geometry: row.geometry,
    })),
  };
  return { sheet, settings: { ...(point?.isByName && { placeBy: '' }), ...(to && { fromBy: '', toBy: '' }) } };
}
