import { timed, type Mark } from '../mark.ts';
import { dotBatches } from '../primitives/dots.ts';
import { pointsAt } from './pick.ts';

/** Glows would merge into a haze beyond this many points. */
const MOST_GLOWING = 500;

export const pointMark: Mark = {
  groups(drawing) {
    const { points, scales, options } = drawing;
    if (options.mark === 'bar' || scales.heat) return [];
    // Where a colour or a size means something, the edge has to be sharp.
    const isScaled = Boolean(scales.color ?? scales.size);
    const look = { rim: Number(isScaled), glow: !isScaled && points.records.length <= MOST_GLOWING ? 0.55 : 0 };
    return [timed(drawing, { inputs: [points], build: () => dotBatches(points), look })];
  },
  pick: (ray, drawing) => (drawing.options.mark === 'bar' || drawing.scales.heat ? [] : pointsAt(ray, drawing)),
};
