import type { MultiPolygon, Polygon } from 'geojson';
import { feature, mesh } from 'topojson-client';
import type { GeometryCollection, Topology } from 'topojson-specification';
import type { Position } from '../../core/place.ts';
import { piecesOfLines } from '../geometry/lines.ts';
import { shapeOf, type Shape } from '../geometry/shapes.ts';

export interface Country {
  /** ISO alpha-2; empty for land that has none. Several may have the same. */
  readonly code: string;
  readonly name: string;
  readonly shapes: readonly Shape[];
}

export interface Outlines {
  readonly countries: readonly Country[];
  /** Both ends of each piece. */
  readonly borders: Float32Array;
}

type Atlas = Topology<{ countries: GeometryCollection<{ name: string }> }>;

/** The package's own countries, as `.config/countries.js` writes them. */
export const readOutlines = (atlas: Atlas): Outlines => ({
  countries: feature(atlas, atlas.objects.countries).features.map(({ id = '', properties: { name }, geometry }) => {
    const { type, coordinates } = geometry as Polygon | MultiPolygon;
    const polygons = (type === 'Polygon' ? [coordinates] : coordinates) as unknown as Position[][][];
    return { code: String(id), name, shapes: polygons.map((rings) => shapeOf(rings)) };
  }),
  borders: piecesOfLines(
    mesh(atlas, atlas.objects.countries, (a, b) => a !== b && (a.id !== b.id || !a.id))
      .coordinates as unknown as Position[][],
  ),
});
