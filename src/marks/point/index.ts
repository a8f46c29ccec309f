import { clamp } from '../../core/math.ts';
import { pointFeature } from '../../data/feature.ts';
import { cssOf } from '../../data/style/paint.ts';
import { drawnIndices, shownIndices } from '../../data/style/when.ts';
import type { Mark } from '../mark.ts';

/** The share of the planet's box that the circles of one time may cover, if none of them overlapped. */
const INK = 0.2;

/** A circle at each point. Its area is proportional to `size-by`. */
export const point: Mark = {
  name: 'point',
  geometry: 'points',
  isDefault: true,
  channels: {
    size: {
      proportion: 'area',
      opacity: 0.8,
      range: (room, share) => [2.5, Math.max(room * clamp(Math.sqrt(INK * share), 0.025, 0.075), 10)],
    },
  },
  defaultSize({ points, timeline }, { pointSize, room }) {
    const count = points.records.length / (timeline?.isSeries ? timeline.steps.length : 1);
    // The more points show at once, the smaller they are, or thousands would merge into one blot.
    return pointSize ?? clamp(0.45 * room * count ** -0.5, 2, 6);
  },
  legend: { swatch: 'dot' },
  *features(drawing) {
    const { points } = drawing.dataset;
    for (const index of shownIndices(drawing, points)) yield pointFeature(drawing, points, index);
  },
  *labels(drawing) {
    // The painted points are sorted with the largest first.
    const { points } = drawing;
    for (const index of shownIndices(drawing, points))
      yield { feature: pointFeature(drawing, points, index), size: points.sizes[index] as number };
  },
  svg(pen, drawing) {
    const { floats, sizes, paints } = drawing.points;
    for (const index of drawnIndices(drawing, drawing.points))
      pen.dot(floats.subarray(3 * index, 3 * index + 3), sizes[index] as number, cssOf(paints[index] as number));
  },
  loadMeshes: async () => (await import('./meshes.ts')).pointMeshes,
};
