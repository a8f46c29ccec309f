import { csvFormatRows } from 'd3-dsv';
import type { Feature, Geometry } from 'geojson';
import { textOf } from '../../../core/text.ts';

/** Serialises rows as CSV, JSON or GeoJSON. */

export type FileFormat = 'csv' | 'json' | 'geojson';

export interface Sheet {
  readonly headings: readonly string[];
  readonly rows: readonly { readonly cells: readonly unknown[]; readonly geometry?: Geometry | null | undefined }[];
}

const withoutAltitudes = (coordinates: unknown): unknown =>
  !Array.isArray(coordinates)
    ? coordinates
    : Array.isArray(coordinates[0])
      ? coordinates.map(withoutAltitudes)
      : coordinates.slice(0, 2);

/** A geometry without its altitudes and custom members, which are not drawn. */
function bareGeometry(geometry: Geometry | null | undefined): Geometry | null {
  if (!geometry) return null;
  const { type } = geometry;
  return (
    type === 'GeometryCollection'
      ? { type, geometries: geometry.geometries.map(bareGeometry) }
      : { type, coordinates: withoutAltitudes(geometry.coordinates) }
  ) as Geometry;
}

export const geoJsonOf = (features: readonly Partial<Pick<Feature<Geometry | null>, 'geometry' | 'properties'>>[]) =>
  JSON.stringify({
    type: 'FeatureCollection',
    features: features.map(({ geometry, properties }) => ({
      type: 'Feature',
      properties,
      geometry: bareGeometry(geometry),
    })),
  });

/** A sheet as rows of text, with the headings as the first row. */
export const gridOf = ({ headings, rows }: Sheet): string[][] => [
  [...headings],
  ...rows.map(({ cells }) => cells.map(textOf)),
];

export function write(sheet: Sheet, format: FileFormat): string {
  if (format === 'csv') return `${csvFormatRows(gridOf(sheet))}\n`;
  const features = sheet.rows.map(({ cells, geometry = null }) => ({
    properties: Object.fromEntries(sheet.headings.map((heading, index) => [heading, cells[index]])),
    geometry,
  }));
  return format === 'geojson' ? geoJsonOf(features) : JSON.stringify(features.map(({ properties }) => properties));
}
