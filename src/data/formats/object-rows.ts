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
  // Rows mostly have the same keys in the same order, and comparing with the last row's is quicker than a look-up.
  const lastKeys: string[] = [];
  for (const item of items) {
    const fields = fieldsOf(item);
    let place = 0;
    for (const key in fields) {
      const value = fields[key];
      if (isPlainObject(value) && !isGeometry(value))
        for (const inner in value) keys.set(`${key}.${inner}`, [key, inner]);
      else if (lastKeys[place++] !== key) {
        lastKeys[place - 1] = key;
        if (!keys.has(key)) keys.set(key, [key]);
      }
    }
    if (fields !== item && idOf(item) !== undefined && !keys.has('id')) keys.set('id', ['id']);
    checkCount(keys.size, MAX_KEYS, 'columns');
  }
}

type NewRow = unknown[] & { object?: Fields; geometry?: unknown; born?: number | undefined };

/**
 * Returns a function that makes an item's row, with a cell for each of `paths`. `born` is for rows that are added live.
 * `spare` is a row that the same function has made before, and may now overwrite.
 */
export function rowMakerOf(paths: readonly (KeyPath | undefined)[], features: boolean | undefined) {
  const idColumn = paths.findIndex((path) => path?.join() === 'id');
  const plainKeys = paths.map((path) => (path?.length === 1 ? path[0] : undefined));
  const blank = paths.map(() => undefined);
  return (item: unknown, born?: number, spare?: Row): Row => {
    const object = fieldsOf(item);
    const row = (spare ?? blank.slice()) as NewRow;
    let column = 0;
    // While the keys come in the order of the columns, `for...in` reads their values without looking them up.
    for (const key in object) {
      if (key !== plainKeys[column]) break;
      row[column++] = object[key];
    }
    for (; column < paths.length; column++) {
      const path = paths[column];
      row[column] = path && (path.length === 1 ? object[path[0]] : (object[path[0]] as Fields | undefined)?.[path[1]]);
    }
    if (idColumn >= 0) row[idColumn] ??= idOf(item);
    row.object = object;
    if (object === item) row.geometry = features ? item : undefined;
    else row.geometry = isFeature(item) ? (item.geometry ?? null) : features || isGeometry(item) ? item : undefined;
    row.born = born;
    return row as Row;
  };
}
