import { wrap } from '../../core/math.ts';
import { ARC_FLOATS, ARC_PIECES } from '../../data/geometry/lines.ts';
import type { Packed } from '../../data/style/marks.ts';
import { timed, type Mark } from '../mark.ts';
import { instances, pack, primitiveOf } from '../primitives/batch.ts';
import { arcMaterial } from './material.ts';
import { nearestArc } from './pick.ts';

/** The seconds that light takes along an arc, and back to its start. */
const ARC_PERIOD = 3.2;

const ALONG_ARC = Array.from({ length: ARC_PIECES + 1 }, (_, piece) => piece / ARC_PIECES);

const geometryOf = (arcs: Packed) => instances(arcs, { start: ARC_FLOATS / 2, heading: ARC_FLOATS / 2 }, ALONG_ARC);

export const ARC = primitiveOf(arcMaterial, () =>
  geometryOf(pack([{ floats: new Float32Array(ARC_FLOATS), paint: 0 }], ARC_FLOATS)),
);

/** Great circles, lifted off the ground, with light that runs along them. */
export const arcMark: Mark = {
  groups(drawing, { values: { arcFlow, arcHeight } }) {
    const { arcs, scales } = drawing;
    // Running light would change the colour and the width, which may mean something.
    const flows = arcFlow !== 0 && !scales.color;
    return [
      timed(drawing, {
        inputs: [arcs],
        build: () => (arcs.records.length > 0 ? [{ primitive: ARC, geometry: geometryOf(arcs) }] : []),
        runsOn: flows ? 'arcTime' : undefined,
        animate: (uniforms, { times }) =>
          uniforms.arcs.set(arcHeight, wrap(times.arcTime / ARC_PERIOD, 1), Number(flows), scales.size ? 0 : 0.5),
      }),
    ];
  },
  pick: (ray, drawing, { values }) => nearestArc(drawing, ray, values.arcHeight),
};
