import { clamp } from '../../core/math.ts';
import type { Path } from '../../data/dataset.ts';
import type { Drawing } from '../../data/drawing.ts';
import { pathFeature } from '../../data/feature.ts';
import { cssOf } from '../../data/style/paint.ts';
import { drawnIndices, isShown } from '../../data/style/when.ts';
import type { Mark } from '../mark.ts';

const shownPaths = (drawing: Drawing): Path[] => drawing.dataset.paths.filter(({ record }) => isShown(drawing, record));

/** A line on the ground along each path. Its width is proportional to `size-by`. */
export const line: Mark = {
  name: 'line',
  geometry: 'paths',
  isDefault: true,
  channels: { size: { proportion: 'length', range: (room) => [0.75, clamp(room / 70, 4, 10)] } },
  defaultSize: () => 1.75,
  legend: { swatch: 'line', sizeSample: (width) => [22, width] },
  features: (drawing) => shownPaths(drawing).map((path) => pathFeature(drawing, path)),
  labels: (drawing) =>
    shownPaths(drawing).map((path) => ({ feature: pathFeature(drawing, path), size: 4, ends: path.ends })),
  svg(pen, drawing) {
    const { floats, sizes, paints } = drawing.paths;
    for (const index of drawnIndices(drawing, drawing.paths)) {
      const { ends } = drawing.dataset.paths[floats[index] as number] as Path;
      pen.pieces(ends, sizes[index] as number, cssOf(paints[index] as number));
    }
  },
  loadMeshes: async () => (await import('./meshes.ts')).lineMeshes,
};
