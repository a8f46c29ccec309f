import type { Feature, Geometry } from 'geojson';
import { textOf } from '../../core/text.ts';

/** A row's own fields, or a GeoJSON feature's properties. */
export type Fields = Readonly<Record<string, unknown>>;

export const isPlainObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);

const typeOf = (value: unknown): unknown => (value as Fields | null | undefined)?.type;

const GEOMETRY_TYPE = /^((Multi)?(Point|LineString|Polygon)|GeometryCollection)$/;

export const isGeometry = (value: unknown): value is Geometry =>
  typeOf(value) !== undefined &&
  isPlainObject(value) &&
  GEOMETRY_TYPE.test(textOf(value.type)) &&
  ('coordinates' in value || 'geometries' in value);

export const isFeature = (value: unknown): value is Feature => typeOf(value) === 'Feature';
