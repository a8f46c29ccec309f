import type { Path } from '../../data/dataset.ts';
import type { Drawing } from '../../data/drawing.ts';
import { pathFeature } from '../../data/feature.ts';
import { drapedEnds } from '../../data/geometry/drape.ts';
import { exactEnds } from '../../data/geometry/tessellation.ts';
import type { FrameState } from '../../render/planet/frame-state.ts';
import { timed, type MarkMeshes } from '../mesh-group.ts';
import type { Run } from '../primitives/batch.ts';
import { LINE } from '../primitives/lines.ts';
import { isDrawn, type Ray } from '../ray.ts';

function meetsPath(ends: Float32Array, ray: Ray, reach: number): boolean {
  for (let at = 0; at < ends.length; at += 6) {
    const { x, y, depth = 1, isOccluded } = ray.project(ends, at);
    if (isOccluded && depth > 0) continue;
    const to = ray.project(ends, at + 3);
    if (ray.distanceInDepth(x, y, depth, to.x, to.y, to.depth ?? 1) < reach) return true;
  }
  return false;
}

const pathAt = ({ dataset, paths }: Drawing, index: number): Path =>
  dataset.paths[paths.floats[index] as number] as Path;

const endsOf = ({ ends }: Path, { data }: FrameState): Float32Array =>
  drapedEnds((data?.exact && exactEnds.get(ends)) ?? ends, data?.drape);

function runsOf(drawing: Drawing, frame: FrameState): Run[] {
  const { paints, sizes, whens } = drawing.paths;
  return [...sizes].flatMap((size, index) =>
    size > 0
      ? {
          floats: endsOf(pathAt(drawing, index), frame),
          paint: paints[index] as number,
          size,
          when: whens?.[2 * index] ?? 0,
          born: whens?.[2 * index + 1] ?? 0,
        }
      : [],
  );
}

export const lineMeshes: MarkMeshes = {
  primitives: [LINE],
  groups: (drawing, frame) => [
    timed(drawing, {
      inputs: [drawing.paths, frame.data?.exact, frame.data?.drape],
      build: () => LINE.batchesOfRuns(runsOf(drawing, frame)),
    }),
  ],
  pick(ray, drawing, frame) {
    const index = drawing.paths.sizes.findLastIndex(
      (size, each) =>
        isDrawn(drawing, drawing.paths, each) &&
        meetsPath(endsOf(pathAt(drawing, each), frame), ray, ray.reachOf(size)),
    );
    return index < 0 ? [] : [pathFeature(drawing, pathAt(drawing, index))];
  },
};
