import type { Feature } from '../../data/features.ts';
import { piecesOfLine } from '../../data/geometry/lines.ts';
import type { Mark } from '../mark.ts';
import { LINE_WIDTH, lineBatches, strokeOf } from '../primitives/lines.ts';
import { painter } from '../primitives/paint.ts';
import { dotAt, type Ray } from '../ray.ts';

function meetsPath(path: Feature, ray: Ray): boolean {
  const ends = piecesOfLine(path.positions);
  const reach = ray.reachOf(path.size ?? LINE_WIDTH);
  for (let at = 0; at < ends.length; at += 6) {
    if (dotAt(ray.front, ends, at) < 0) continue;
    const [from, to] = [ray.radiusAt(ends[at + 1] as number), ray.radiusAt(ends[at + 4] as number)];
    if (
      ray.distanceTo(
        from * dotAt(ray.right, ends, at),
        from * dotAt(ray.up, ends, at),
        to * dotAt(ray.right, ends, at + 3),
        to * dotAt(ray.up, ends, at + 3),
      ) < reach
    )
      return true;
  }
  return false;
}

/** Lines on the ground. */
export const pathMark: Mark = {
  groups: ({ features: { path: paths } }, { values: { dataColor } }) => [
    {
      inputs: [paths, dataColor],
      build() {
        const paint = painter(dataColor);
        return lineBatches(paths.flatMap((path) => strokeOf(piecesOfLine(path.positions), path, paint)));
      },
    },
  ],
  pick: (ray, { features }) => features.path.findLast((path) => meetsPath(path, ray)),
};
