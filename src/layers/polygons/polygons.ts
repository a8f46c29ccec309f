import type { Feature } from '../../data/features.ts';
import { tessellationOf } from '../../data/geometry/triangles.ts';
import type { Mark } from '../mark.ts';
import { areaBatches } from '../primitives/areas.ts';
import type { Batch } from '../primitives/batch.ts';
import { lineBatches, strokeOf } from '../primitives/lines.ts';
import { painter } from '../primitives/paint.ts';

const FILL_OPACITY = 0.5;

function batchesOf(polygons: readonly Feature[], usualColor: string): Batch[] {
  const paint = painter(usualColor);
  const fills = polygons.map(({ shapes = [], fill, fillOpacity = FILL_OPACITY }) => ({
    shapes,
    paint: paint(fill, fillOpacity),
  }));
  const outlines = polygons.flatMap(
    (polygon) => polygon.shapes?.flatMap((shape) => strokeOf(tessellationOf(shape).edges, polygon, paint)) ?? [],
  );
  // Where no outline hides their hard edges, polygons get a fringe.
  const needsFringe = polygons.some(({ size, opacity }) => size === 0 || opacity === 0);
  return [...areaBatches(fills, needsFringe), ...lineBatches(outlines)];
}

/** The author's own areas, filled and outlined. */
export const polygonMark: Mark = {
  groups: ({ features: { polygon: polygons } }, { values: { dataColor } }) => [
    { inputs: [polygons, dataColor], build: () => batchesOf(polygons, dataColor) },
  ],
  pick: (ray, { features }) => features.polygon.findLast(({ shapes }) => ray.meets(shapes)),
};
