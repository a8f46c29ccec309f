import { wktToGeoJSON } from 'betterknown';
import type { Geometry } from 'geojson';

/** Parses well-known text (WKT), as PostGIS and QGIS write it in a cell. */
export function geometryOfWkt(text: string): Geometry | null {
  // Remove the SRID, which would make the library try to reproject. Projected coordinates are detected later, by their
  // size.
  return wktToGeoJSON(text.replace(/^SRID=\d+;\s*/i, '')) as Geometry | null;
}
