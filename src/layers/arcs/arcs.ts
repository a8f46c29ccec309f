import { wrap } from '../../core/math.ts';
import { ARC_FLOATS, ARC_PIECES, arcFramesOf } from '../../data/geometry/lines.ts';
import type { Mark } from '../mark.ts';
import { instances, pack, primitiveOf, type Packed } from '../primitives/batch.ts';
import { LINE_WIDTH } from '../primitives/lines.ts';
import { styled } from '../primitives/paint.ts';
import { arcMaterial } from './material.ts';
import { nearestArc } from './pick.ts';

/** The seconds that light takes along an arc, and back to its start. */
const ARC_PERIOD = 3.2;

const ALONG_ARC = Array.from({ length: ARC_PIECES + 1 }, (_, piece) => piece / ARC_PIECES);

const geometryOf = (arcs: Packed) => instances(arcs, { start: ARC_FLOATS / 2, heading: ARC_FLOATS / 2 }, ALONG_ARC);

const ARC = primitiveOf(arcMaterial, () =>
  geometryOf(pack([{ floats: new Float32Array(ARC_FLOATS), paint: 0 }], ARC_FLOATS)),
);

/** Great circles, lifted off the ground, with light that runs along them. */
export const arcMark: Mark = {
  groups: ({ features: { arc: arcs } }, { values: { dataColor, arcFlow, arcHeight } }) => [
    {
      inputs: [arcs, dataColor],
      build: () =>
        arcs.length > 0
          ? [{ primitive: ARC, geometry: geometryOf(styled(arcs, arcFramesOf(arcs), dataColor, LINE_WIDTH)) }]
          : [],
      runsOn: arcs.length > 0 && arcFlow !== 0 ? 'arcTime' : undefined,
      animate: (uniforms, { times }) =>
        uniforms.arcs.set(arcHeight, wrap(times.arcTime / ARC_PERIOD, 1), Number(arcFlow !== 0)),
    },
  ],
  pick: (ray, { features }, { arcHeight }) => nearestArc(features.arc, ray, arcHeight),
};
