import { pointVectorsOf } from '../../data/geometry/lines.ts';
import type { Mark } from '../mark.ts';
import { dotBatches } from '../primitives/dots.ts';
import { styled } from '../primitives/paint.ts';
import { nearestPoint } from './pick.ts';

/** Glows would merge into a haze beyond this many points. */
const MOST_GLOWING = 500;

export const pointMark: Mark = {
  groups: ({ features: { point: points } }, { values: { dataColor, pointSize } }) => [
    {
      inputs: [points, dataColor, pointSize],
      build: () => dotBatches(styled(points, pointVectorsOf(points), dataColor, pointSize)),
      look: { glow: points.length <= MOST_GLOWING ? 0.55 : 0 },
    },
  ],
  pick: (ray, { features }, { pointSize }) => nearestPoint(features.point, ray, pointSize),
};
