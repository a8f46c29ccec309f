import { parseItems } from './blocks.ts';
import { isFeature, isGeometry } from './geojson.ts';

/**
 * Makes the preview of a block of GeoJSON: its features without their coordinates. That is all that the page needs to
 * choose columns and to fill a tooltip.
 */

interface Preview {
  readonly text: string;
  readonly items: readonly unknown[];
}

const COORDINATES = /"coordinates"\s*:\s*(?=\[)/g;

const geometryOf = (item: unknown): unknown => (isFeature(item) ? item.geometry : item);

/** Returns the text around the lists that are named `coordinates`. There is one piece more than there are lists. */
function textAroundCoordinates(text: string): string[] {
  const pieces: string[] = [];
  let from = 0;
  for (COORDINATES.lastIndex = 0; COORDINATES.test(text); COORDINATES.lastIndex = from) {
    const start = COORDINATES.lastIndex;
    pieces.push(text.slice(from, start));
    // A list of numbers ends at the last bracket before the end of its object, or before the next key.
    const [quote, brace] = [text.indexOf('"', start), text.indexOf('}', start)];
    from = Math.max(text.lastIndexOf(']', quote < 0 ? brace : Math.min(quote, brace)) + 1, start);
  }
  return [...pieces, text.slice(from)];
}

/**
 * Cuts the coordinates out of the text, which is several times as fast as parsing them. Returns `undefined` unless each
 * list that was cut is the coordinates of an item's own geometry. A fault among the coordinates goes unnoticed until
 * they are scanned.
 */
export function previewByCutting(whole: string, isLines: boolean): Preview | undefined {
  const pieces = textAroundCoordinates(whole);
  const text = pieces.join('[]');
  try {
    const items = parseItems(text, isLines);
    const emptied = items
      .map(geometryOf)
      .filter((each) => isGeometry(each) && 'coordinates' in each && Array.isArray(each.coordinates));
    return emptied.length === pieces.length - 1 ? { text, items } : undefined;
  } catch {
    return undefined;
  }
}

function withoutCoordinates(item: unknown): unknown {
  if (isGeometry(item)) return { type: item.type, coordinates: [] };
  return isFeature(item) ? { ...item, geometry: withoutCoordinates(item.geometry) } : item;
}

/** The preview of a block that has been parsed whole. */
export const previewOfItems = (items: readonly unknown[]): string =>
  JSON.stringify(items.map(withoutCoordinates)).slice(1, -1);
