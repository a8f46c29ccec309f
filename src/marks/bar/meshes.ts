import type { Packed } from '../../data/style/painted.ts';
import { timed, type MarkMeshes } from '../mesh-group.ts';
import { instances, pack, primitiveOf } from '../primitives/batch.ts';
import { barMaterial } from './material.ts';
import { barAt } from './pick.ts';

const geometryOf = (bars: Packed) => instances(bars, { place: 3 }, [0, 1]);

export const BAR = primitiveOf(barMaterial, () => geometryOf(pack([{ floats: [0, 0, 0], paint: 0 }], 3)));

export const barMeshes: MarkMeshes = {
  groups(drawing) {
    const { points } = drawing;
    return [timed(drawing, { inputs: [points], build: () => [{ primitive: BAR, geometry: geometryOf(points) }] })];
  },
  pick: barAt,
};
