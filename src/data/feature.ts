import { placeOfVector, type Place, type Position } from '../core/place.ts';
import { textOf } from '../core/text.ts';
import type { Values } from '../spec/parameters.ts';
import type { Column } from './columns/column.ts';
import type { Instances, Path } from './dataset.ts';
import type { Drawing } from './drawing.ts';
import { codeOf, type Region } from './regions/region.ts';
import type { Row } from './table.ts';

/** The `kind` that `featureAt()` and the feature events give. */
export type FeatureKind = 'point' | 'arc' | 'path' | 'polygon' | 'country' | 'region';

/** Something on the globe that a user can point at. Features are made on demand from a layer's records. */
export interface Feature {
  readonly kind: FeatureKind;
  /** The layer. A country or state that no layer has a row for has no drawing, and -1 as its record. */
  readonly drawing?: Drawing;
  readonly record: number;
  readonly region?: Pick<Region, 'name' | 'code' | 'state'> | undefined;
  /** True if the feature joins two places. If its row also has a point, the row's name belongs to the point. */
  readonly isLink?: boolean;
  /** The place for the feature's tooltip, label and focus ring. */
  anchor(): Place;
  /** How far the anchor is above the ground, in planet radii. */
  altitude?(values: Values, view: { readonly flatness: number }): number;
}

const regionOfRecord = ({ dataset }: Drawing, record: number): Region | undefined =>
  dataset.regions[dataset.records.region?.[record] ?? -1];

const placeOf = ([longitude, latitude]: Position): Place => ({ latitude, longitude });

export function pointFeature(drawing: Drawing, { floats, records }: Instances, index: number): Feature {
  const record = records[index] as number;
  const region = drawing.dataset.fillsRegions ? undefined : regionOfRecord(drawing, record);
  return { kind: 'point', drawing, record, region, anchor: () => placeOfVector(floats, 3 * index) };
}

export const pathFeature = (drawing: Drawing, { record, ends }: Path): Feature => ({
  kind: 'path',
  drawing,
  record,
  anchor: () => placeOfVector(ends, 6 * Math.floor(ends.length / 12)),
});

export function regionFeature(drawing: Drawing, record: number): Feature {
  const region = regionOfRecord(drawing, record) as Region;
  return {
    kind: region.state ? 'region' : region.code ? 'country' : 'polygon',
    drawing,
    record,
    region,
    anchor: () => placeOf(region.middle),
  };
}

export const countryFeature = (region: Pick<Region, 'name' | 'code'>, middle: () => Position): Feature => ({
  kind: 'country',
  record: -1,
  region,
  anchor: () => placeOf(middle()),
});

/** A state that its layer has no row for. */
export const stateFeature = (region: Region): Feature => ({
  kind: 'region',
  record: -1,
  region,
  anchor: () => placeOf(region.middle),
});

export const rowOf = ({ drawing, record }: Pick<Feature, 'drawing' | 'record'>): Row | undefined =>
  drawing?.dataset.table.row(drawing.dataset.records.row[record] as number);

/** Also true across two readings of a layer, so that the hovered feature stays hovered when rows are added. */
export function isSameFeature(a: Feature | undefined, b: Feature | undefined): boolean {
  if (!a || !b || a.kind !== b.kind || a.drawing?.key !== b.drawing?.key || a.region?.name !== b.region?.name)
    return a === b;
  return a.drawing?.dataset.origin === b.drawing?.dataset.origin
    ? a.record === b.record
    : rowOf(a)?.object !== undefined && rowOf(a)?.object === rowOf(b)?.object;
}

export function nameOf(feature: Omit<Feature, 'kind' | 'anchor'>): string {
  const { drawing, isLink, region } = feature;
  const roles = drawing?.dataset.roles;
  const point = isLink && roles?.places.point;
  const namesPoint = point && textOf(rowOf(feature)?.[(point.columns[0] as Column).index]);
  const names = roles?.name && !namesPoint ? [roles.name, roles.secondName] : [];
  return names.map((column) => column && textOf(rowOf(feature)?.[column.index])).find(Boolean) ?? region?.name ?? '';
}

/**
 * The cell that colours or sizes a feature. In a table with a column for each time, that is the cell of the feature's
 * time.
 */
export function cellOf(feature: Feature, role: 'color' | 'size'): unknown {
  const { roles, records } = (feature.drawing as Drawing).dataset;
  const isWide = roles[role] === roles.wide?.values;
  const column = isWide
    ? roles.wide?.times.find(({ period }) => period.start === records.time?.[feature.record])?.column
    : roles[role];
  return column && rowOf(feature)?.[column.index];
}

/** The number or category that colours a feature, or else the number that sizes it. */
export function valueOf({ drawing, record }: Feature): number | string | undefined {
  if (!drawing) return undefined;
  const { records, categories, isSizeInPixels } = drawing.dataset;
  const value = (records.color ?? (isSizeInPixels ? undefined : records.size))?.[record] ?? NaN;
  return Number.isNaN(value) ? undefined : (categories?.[value] ?? value);
}

/**
 * The numbers that were parsed from a row's text, under their documented names: `latitude`, `size`, `value` and so on.
 */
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
  if (!drawing || !row) return { code: codeOf(region), name: region?.name };
  const { headings } = drawing.dataset.table.facts;
  const own = row.object ?? {
    ...Object.fromEntries(headings.map((heading, index) => [heading, textOf(row[index])])),
    ...numbersIn(feature, row),
  };
  const [name, value] = [nameOf(feature), valueOf(feature)];
  if (codeOf(region)) return { ...own, code: codeOf(region), name, ...(value !== undefined && { value }) };
  // A script gets back the same object that it passed in, unless a name has to be added.
  return name && own.name === undefined ? { ...own, name } : own;
}
