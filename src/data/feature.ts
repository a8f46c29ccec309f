import { placeOfVector, type Place, type Position } from '../core/place.ts';
import { textOf } from '../core/text.ts';
import type { Column } from './columns/column.ts';
import type { Instances, Path } from './dataset.ts';
import { isShown, type Drawing } from './drawing.ts';
import { ARC_FLOATS, topOfArc } from './geometry/lines.ts';
import type { Region } from './regions/region.ts';
import type { Row } from './table.ts';

/** A feature is something on the globe that can be pointed at. It is made when it is asked for, from its record. */

export type FeatureKind = 'point' | 'arc' | 'path' | 'polygon' | 'country';

export interface Anchor extends Place {
  /** The share of `arc-height` that it stands above the ground. */
  readonly rise?: number;
}

export interface Feature {
  readonly kind: FeatureKind;
  /** A country that no layer has a row for has neither. */
  readonly drawing?: Drawing;
  readonly record: number;
  readonly region?: Pick<Region, 'name' | 'code'> | undefined;
  /** Where to point at it. */
  anchor(): Anchor;
}

const regionOfRecord = ({ dataset }: Drawing, record: number): Region | undefined =>
  dataset.regions[dataset.records.region?.[record] ?? -1];

const placeOf = ([longitude, latitude]: Position): Place => ({ latitude, longitude });

export function pointFeature(drawing: Drawing, { floats, records }: Instances, index: number): Feature {
  const record = records[index] as number;
  const region = drawing.dataset.fillsRegions ? undefined : regionOfRecord(drawing, record);
  return { kind: 'point', drawing, record, region, anchor: () => placeOfVector(floats, 3 * index) };
}

export const arcFeature = (drawing: Drawing, { floats, records }: Instances, index: number): Feature => ({
  kind: 'arc',
  drawing,
  record: records[index] as number,
  anchor: () => topOfArc(floats, ARC_FLOATS * index),
});

export const pathFeature = (drawing: Drawing, { record, ends }: Path): Feature => ({
  kind: 'path',
  drawing,
  record,
  anchor: () => placeOfVector(ends, 6 * Math.floor(ends.length / 12)),
});

export function regionFeature(drawing: Drawing, record: number): Feature {
  const region = regionOfRecord(drawing, record) as Region;
  return { kind: region.code ? 'country' : 'polygon', drawing, record, region, anchor: () => placeOf(region.middle) };
}

export const countryFeature = (region: Pick<Region, 'name' | 'code'>, middle: () => Position): Feature => ({
  kind: 'country',
  record: -1,
  region,
  anchor: () => placeOf(middle()),
});

/** Those that show, in the order of the file. */
export function* featuresOf(drawing: Drawing): Generator<Feature> {
  const { points, arcs, paths, records } = drawing.dataset;
  for (let index = 0; index < points.records.length; index++)
    if (isShown(drawing, points.records[index] as number)) yield pointFeature(drawing, points, index);
  for (let index = 0; index < arcs.records.length; index++)
    if (isShown(drawing, arcs.records[index] as number)) yield arcFeature(drawing, arcs, index);
  for (const path of paths) if (isShown(drawing, path.record)) yield pathFeature(drawing, path);
  const own = drawing.regionRecords.filter((record, region) => records.region?.[record] === region);
  for (const record of own.sort()) yield regionFeature(drawing, record);
}

export const rowOf = ({ drawing, record }: Feature): Row | undefined =>
  drawing?.dataset.table.row(drawing.dataset.records.row[record] as number);

/** A layer that gets new rows is read again, and what the pointer is on should stay what it was. */
export function isSameFeature(a: Feature | undefined, b: Feature | undefined): boolean {
  if (!a || !b || a.kind !== b.kind || a.drawing?.key !== b.drawing?.key || a.region?.name !== b.region?.name)
    return a === b;
  return a.drawing?.dataset === b.drawing?.dataset
    ? a.record === b.record
    : rowOf(a)?.object !== undefined && rowOf(a)?.object === rowOf(b)?.object;
}

export function nameOf(feature: Feature): string {
  const { drawing, kind, region } = feature;
  const roles = drawing?.dataset.roles;
  // Beside a point, the name is the point's.
  const isOwn =
    roles?.name &&
    !(
      kind === 'arc' &&
      roles.places.point &&
      textOf(rowOf(feature)?.[(roles.places.point.columns[0] as Column).index])
    );
  const names = isOwn ? [roles.name, roles.secondName] : [];
  return names.map((column) => column && textOf(rowOf(feature)?.[column.index])).find(Boolean) ?? region?.name ?? '';
}

/** The cell that a role has for a feature. In a table with a column for each time, it is that of its time. */
export function cellOf(feature: Feature, role: 'color' | 'size'): unknown {
  const { roles, records } = (feature.drawing as Drawing).dataset;
  const isWide = roles[role] === roles.wide?.values;
  const column = isWide
    ? roles.wide?.times.find(({ period }) => period.start === records.time?.[feature.record])?.column
    : roles[role];
  return column && rowOf(feature)?.[column.index];
}

/** The number or category that colours it, else the number that sizes it. */
export function valueOf({ drawing, record }: Feature): number | string | undefined {
  if (!drawing) return undefined;
  const { records, categories, isSizeInPixels } = drawing.dataset;
  const value = (records.color ?? (isSizeInPixels ? undefined : records.size))?.[record] ?? NaN;
  return Number.isNaN(value) ? undefined : (categories?.[value] ?? value);
}

/** What a table's own text stands for, under the headings that the manual gives. */
function numbersIn({ drawing, record }: Feature, row: Row): Record<string, number> {
  const { roles, records, categories } = (drawing as Drawing).dataset;
  const { point, ends } = roles.places;
  const numbers: Record<string, number> = {};
  for (const [prefix, locator] of [
    ['', point],
    ['from_', ends[0]],
    ['to_', ends[1]],
  ] as const) {
    const position = locator?.read(row);
    if (position) [numbers[`${prefix}longitude`], numbers[`${prefix}latitude`]] = position;
  }
  if (roles.maySizeBePixels) numbers.size = (records.size as Float64Array)[record] as number;
  if (roles.color?.heading === 'value' && !categories)
    numbers.value = (records.color as Float64Array)[record] as number;
  return Object.fromEntries(Object.entries(numbers).filter(([, number]) => !Number.isNaN(number)));
}

export function propertiesOf(feature: Feature): Readonly<Record<string, unknown>> {
  const { drawing, region } = feature;
  const row = rowOf(feature);
  if (!drawing || !row) return { code: region?.code, name: region?.name };
  const { headings } = drawing.dataset.table.facts;
  const own = row.object ?? {
    ...Object.fromEntries(headings.map((heading, index) => [heading, textOf(row[index])])),
    ...numbersIn(feature, row),
  };
  const [name, value] = [nameOf(feature), valueOf(feature)];
  if (region?.code) return { ...own, code: region.code, name, ...(value !== undefined && { value }) };
  // A script gets back the very object that it gave, where that says it all.
  return name && own.name === undefined ? { ...own, name } : own;
}
