import { wktToGeoJSON } from 'betterknown';
import type { Geometry } from 'geojson';

/** Well-known text, as PostGIS and QGIS write it in a cell. */
export function geometryOfWkt(text: string): Geometry | null {
  // The library wants to project whatever names its system. Coordinates that are not degrees are told by their size.
  return wktToGeoJSON(text.replace(/^SRID=\d+;\s*/i, '')) as Geometry | null;
}
