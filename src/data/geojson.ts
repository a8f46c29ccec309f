import type { Feature as GeoFeature, GeoJSON, Geometry, Position as GeoPosition } from 'geojson';
import { readDegrees } from '../core/degrees.ts';
import { shorten, textOf } from '../core/text.ts';
import { shapeOf } from './geometry/shapes.ts';
import { checkCount, MAX_FEATURES } from './limits.ts';
import { BadRow, Reading } from './reading.ts';

/** GeoJSON, with the simplestyle properties. */

const MARKER_SIZES: Readonly<Record<string, number>> = { small: 4, large: 12 };

function amountOf(input: unknown): number | undefined {
  const amount = parseFloat(textOf(input).replace(',', '.'));
  return amount >= 0 ? amount : undefined;
}

/** Converters from CSV leave numbers as text, and an empty one is not zero. */
const coordinateOf = (input: unknown): number => (typeof input === 'number' ? input : readDegrees(input, 'longitude'));

/** Shapefiles have their fields in capitals. */
const nameOf = (properties: Record<string, unknown>): string | undefined =>
  textOf(properties.name ?? properties.Name ?? properties.NAME ?? properties.title) || undefined;

function readGeometry(geometry: Geometry | null, properties: Record<string, unknown>, reading: Reading): void {
  const name = nameOf(properties);
  const stroked = () => ({
    properties,
    name,
    color: reading.color(properties.stroke ?? properties.color),
    opacity: amountOf(properties['stroke-opacity']),
    size: amountOf(properties['stroke-width']),
  });
  const position = ([longitude, latitude]: GeoPosition) =>
    reading.position(coordinateOf(longitude), coordinateOf(latitude));
  const addPoint = (point: GeoPosition) => {
    const color = reading.color(properties['marker-color'] ?? properties.color);
    const size = amountOf(
      properties.size ?? MARKER_SIZES[textOf(properties['marker-size'])] ?? properties['marker-size'],
    );
    reading.add({ kind: 'point', properties, name, color, size, positions: [position(point)] });
  };
  const addLine = (line: GeoPosition[]) => {
    if (line.length < 2) throw new BadRow('a line with fewer than two positions');
    reading.add({ kind: line.length === 2 ? 'arc' : 'path', ...stroked(), positions: line.map(position) });
  };
  const addPolygons = (polygons: GeoPosition[][][]) => {
    const shapes = polygons
      .filter(([outline = []]) => outline.length > 2)
      .map((rings) => shapeOf(rings.map((ring) => ring.map(position))));
    if (shapes.length === 0) throw new BadRow('a polygon with fewer than three positions');
    const fill = reading.color(properties.fill ?? properties.color);
    reading.add({
      kind: 'polygon',
      ...stroked(),
      fill,
      fillOpacity: amountOf(properties['fill-opacity']),
      shapes,
      positions: [],
    });
  };
  switch (geometry?.type) {
    case 'Point':
      return addPoint(geometry.coordinates);
    case 'MultiPoint':
      return geometry.coordinates.forEach(addPoint);
    case 'LineString':
      return addLine(geometry.coordinates);
    case 'MultiLineString':
      return geometry.coordinates.forEach(addLine);
    case 'Polygon':
      return addPolygons([geometry.coordinates]);
    case 'MultiPolygon':
      return addPolygons(geometry.coordinates);
    case 'GeometryCollection':
      return geometry.geometries.forEach((each) => readGeometry(each, properties, reading));
    default:
      throw new BadRow(
        geometry ? `the unknown geometry type "${shorten(textOf((geometry as Geometry).type), 30)}"` : 'no geometry',
      );
  }
}

export function readGeoJson(root: GeoJSON): Reading {
  const items = (root.type === 'FeatureCollection' ? root.features : [root]) as (GeoFeature | Geometry)[];
  if (!Array.isArray(items)) throw new Error('its FeatureCollection has no list of features.');
  checkCount(items.length, MAX_FEATURES, 'features');
  const reading = new Reading('feature', 'GeoJSON has the longitude first.');
  items.forEach((item, index) =>
    reading.row(index + 1, () =>
      item.type === 'Feature'
        ? readGeometry(item.geometry, item.properties ?? {}, reading)
        : readGeometry(item, {}, reading),
    ),
  );
  return reading.finish();
}
