import type { MultiPolygon, Polygon } from 'geojson';
import { feature, mesh } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import type { Outlines, Position } from './features.ts';
import { shapeOf } from './geometry/shapes.ts';

type Atlas = Topology<{ countries: GeometryCollection<{ name: string }> }>;

/** The package's own countries, as `.config/countries.js` writes them. */
export const readOutlines = (atlas: Atlas): Outlines => ({
  countries: feature(atlas, atlas.objects.countries).features.map(({ id = '', properties: { name }, geometry }) => {
    const { type, coordinates } = geometry as Polygon | MultiPolygon;
    const polygons = (type === 'Polygon' ? [coordinates] : coordinates) as unknown as Position[][][];
    return { code: String(id), name, shapes: polygons.map(shapeOf) };
  }),
  borders: mesh(atlas, atlas.objects.countries, (a, b) => a !== b && (a.id !== b.id || !a.id))
    .coordinates as unknown as Position[][],
});
