import { partsOf } from '../../data/style/painted.ts';
import { timed, type MarkMeshes } from '../mesh-group.ts';
import { DOT } from '../primitives/dots.ts';
import { pointsAt } from './pick.ts';

/** With more points than this, their glows would merge into a haze. */
const MOST_GLOWING = 500;

export const pointMeshes: MarkMeshes = {
  primitives: [DOT],
  groups(drawing) {
    const { points, scales } = drawing;
    // A point whose colour or size shows a value needs a sharp edge, so it gets a rim and no glow.
    const isScaled = Boolean(scales.color ?? scales.size);
    const look = { rim: Number(isScaled), glow: !isScaled && points.records.length <= MOST_GLOWING ? 0.55 : 0 };
    return partsOf(points).map((part) => timed(drawing, { inputs: [part], build: () => DOT.batchesOf(part), look }));
  },
  pick: (ray, drawing) => pointsAt(ray, drawing),
};
