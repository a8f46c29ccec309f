import { checkCount, MAX_KEYS } from '../limits.ts';
import type { KeyPath, Row } from '../table.ts';
import { isFeature, isGeometry, isPlainObject, type Fields } from './geojson.ts';

/** Turns objects and GeoJSON features into rows of cells. */

const NO_FIELDS: Fields = {};

function fieldsOf(item: unknown): Fields {
  if (isFeature(item)) return isPlainObject(item.properties) ? item.properties : NO_FIELDS;
  return isPlainObject(item) && !isGeometry(item) ? item : NO_FIELDS;
}

/** A GeoJSON feature's `id`, which is treated as one of its properties. */
const idOf = (item: unknown): unknown => (isFeature(item) ? item.id : undefined);

/** Maps each heading to its path in the row objects. Nested objects add columns such as `location.lat`. */
export type KeyPaths = Map<string, KeyPath>;

/** Adds the headings that these items have to `keys`. */
export function addKeys(keys: KeyPaths, items: readonly unknown[]): void {
  for (const item of items) {
    const fields = fieldsOf(item);
    for (const key in fields) {
      const value = fields[key];
      if (isPlainObject(value) && !isGeometry(value))
        for (const inner in value) keys.set(`${key}.${inner}`, [key, inner]);
      else if (!keys.has(key)) keys.set(key, [key]);
    }
    if (idOf(item) !== undefined && !keys.has('id')) keys.set('id', ['id']);
    checkCount(keys.size, MAX_KEYS, 'columns');
  }
}

type NewRow = unknown[] & { object?: Fields; geometry?: unknown; born?: number | undefined };

/** Returns a function that makes an item's row, with a cell for each of `paths`. `born` is for rows that are added live. */
export function rowMakerOf(paths: readonly (KeyPath | undefined)[], features: boolean | undefined) {
  const idColumn = paths.findIndex((path) => path?.join() === 'id');
  return (item: unknown, born?: number): Row => {
    const object = fieldsOf(item);
    const row: NewRow = paths.map(
      (path) => path && (path.length === 1 ? object[path[0]] : (object[path[0]] as Fields | undefined)?.[path[1]]),
    );
    if (idColumn >= 0) row[idColumn] ??= idOf(item);
    row.object = object;
    row.geometry = isFeature(item) ? (item.geometry ?? null) : features || isGeometry(item) ? item : undefined;
    row.born = born;
    return row as Row;
  };
}
