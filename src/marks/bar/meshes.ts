import { timed, type MarkMeshes } from '../mesh-group.ts';
import { instancedPrimitiveOf } from '../primitives/instances.ts';
import { barMaterial } from './material.ts';
import { barAt } from './pick.ts';

export const BAR = instancedPrimitiveOf(barMaterial, { place: 3 }, [0, 1]);

export const barMeshes: MarkMeshes = {
  groups(drawing) {
    const { points } = drawing;
    return [timed(drawing, { inputs: [points], build: () => BAR.batchesOf(points) })];
  },
  pick: barAt,
};
