import type { MarkMeshes } from '../mesh-group.ts';
import { pointsAt } from '../point/pick.ts';
import { AREA, meshBatches } from '../primitives/areas.ts';
import { heatOf } from './heat-of.ts';
import { HEAT_RADIUS } from './measures.ts';

export const heatMeshes: MarkMeshes = {
  primitives: [AREA],
  groups(drawing) {
    const map = heatOf(drawing);
    const build = () => meshBatches(map.vertices, map.triangles);
    return [{ inputs: [map], build, palette: map.paintsAt(drawing.range), tint: [1, 1, 1, drawing.opacity] }];
  },
  // The pointer finds the nearest of the points that make the heat.
  pick: (ray, drawing) => pointsAt(ray, drawing, 2 * HEAT_RADIUS),
};
