import type { Mark } from '../mark.ts';
import { point } from '../point/index.ts';
import { heatOf } from './heat-of.ts';

/** The density of a layer's points, weighted by `size-by`. The points are still its features, and take its labels. */
export const heat: Mark = {
  name: 'heat',
  geometry: 'points',
  channels: { ownColor: 'heat is coloured by its density. To weigh it by a column, use size-by' },
  defaultSize: point.defaultSize,
  dependsOnZoom: true,
  derive: async (...inputs) => (await import('./density.ts')).HeatMap.of(...inputs),
  legend: { swatch: 'dot', ramp: (drawing) => heatOf(drawing).ramp },
  features: point.features,
  labels: point.labels,
  svg(pen, drawing) {
    const map = heatOf(drawing);
    pen.triangles(map.vertices, map.triangles, map.paintsAt(drawing.range));
  },
  loadMeshes: async () => (await import('./meshes.ts')).heatMeshes,
};
