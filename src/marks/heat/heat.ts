import { HEAT_RADIUS } from '../../data/style/measures.ts';
import type { Mark } from '../mark.ts';
import { pointsAt } from '../point/pick.ts';
import { meshBatches } from '../primitives/areas.ts';

/** The density of a layer's points. What is picked is the nearest of them. */
export const heatMark: Mark = {
  groups: ({ scales: { heat }, heatPaints, opacity }) =>
    heat
      ? [
          {
            inputs: [heat],
            build: () => meshBatches(heat.vertices, heat.triangles),
            palette: heatPaints,
            tint: [1, 1, 1, opacity],
          },
        ]
      : [],
  pick: (ray, drawing) => (drawing.scales.heat ? pointsAt(ray, drawing, 2 * HEAT_RADIUS) : []),
};
