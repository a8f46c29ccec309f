import { wrap } from '../../core/math.ts';
import { ARC_FLOATS } from '../../data/geometry/lines.ts';
import { partsOf } from '../../data/style/painted.ts';
import { timed, type MarkMeshes } from '../mesh-group.ts';
import { instancedPrimitiveOf } from '../primitives/instances.ts';
import { arcMaterial } from './material.ts';
import { nearestArc } from './pick.ts';
import { ALONG_ARC, fullHeightOf } from './shape.ts';

/** The seconds between one pulse of light along an arc and the next. */
const ARC_PERIOD = 3.2;

export const ARC = instancedPrimitiveOf(arcMaterial, { start: ARC_FLOATS / 2, heading: ARC_FLOATS / 2 }, ALONG_ARC);

export const arcMeshes: MarkMeshes = {
  primitives: [ARC],
  groups(drawing, { values, viewport }) {
    const [{ arcFlow }, arcHeight] = [values, fullHeightOf(values, viewport)];
    const { links, scales } = drawing;
    // The running light changes an arc's colour and width, so it leaves alone whichever of them shows a value.
    const flows = arcFlow !== 0 && !scales.color;
    return partsOf(links).map((part) =>
      timed(drawing, {
        inputs: [part],
        build: () => ARC.batchesOf(part),
        runsOn: flows ? 'arcTime' : undefined,
        animate: (uniforms, { times }) =>
          uniforms.own.set(arcHeight, wrap(times.arcTime / ARC_PERIOD, 1), Number(flows), scales.size ? 0 : 0.5),
      }),
    );
  },
  pick: (ray, drawing, { values, viewport }) => nearestArc(drawing, ray, fullHeightOf(values, viewport)),
};
