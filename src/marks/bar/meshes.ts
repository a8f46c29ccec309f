import { partsOf } from '../../data/style/painted.ts';
import { timed, type MarkMeshes } from '../mesh-group.ts';
import { pointPrimitiveOf } from '../primitives/instances.ts';
import { barMaterial } from './material.ts';
import { barAt } from './pick.ts';

export const BAR = pointPrimitiveOf(barMaterial, [0, 1]);

export const barMeshes: MarkMeshes = {
  primitives: [BAR],
  groups(drawing) {
    const { points } = drawing;
    return partsOf(points).map((part) => timed(drawing, { inputs: [part], build: () => BAR.batchesOf(part) }));
  },
  pick: barAt,
};
