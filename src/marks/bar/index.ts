import { cssOf } from '../../data/style/paint.ts';
import { drawnIndices } from '../../data/style/when.ts';
import type { Mark } from '../mark.ts';
import { point } from '../point/index.ts';
import { heightOfBar } from './height.ts';
import { BAR_WIDTH } from './measures.ts';

/** A bar that rises straight up from each point. Its length is proportional to `size-by`. */
export const bar: Mark = {
  name: 'bar',
  geometry: 'points',
  channels: { size: { proportion: 'length', isRequired: true, range: (room) => [2, 0.1 * room] } },
  defaultSize: (_, { room }) => room / 20,
  height: () => 0.3,
  legend: { swatch: 'dot', sizeSample: (length) => [length + BAR_WIDTH, BAR_WIDTH] },
  features: point.features,
  *labels(drawing) {
    for (const { feature } of point.labels(drawing)) yield { feature, size: 4 };
  },
  svg(pen, drawing) {
    const { floats, sizes, paints } = drawing.points;
    const project = pen.view.projection.projector(pen.view);
    for (const index of drawnIndices(drawing, drawing.points)) {
      const foot = floats.subarray(3 * index, 3 * index + 3);
      const height = heightOfBar(project, foot, 0, (sizes[index] as number) / pen.view.radius);
      pen.line([[foot], [foot, height]], BAR_WIDTH, cssOf(paints[index] as number));
    }
  },
  loadMeshes: async () => (await import('./meshes.ts')).barMeshes,
};
