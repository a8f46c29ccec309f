import type { Position } from '../../../core/place.ts';
import type { Pause } from '../../../core/tasks.ts';
import { SegmentList } from '../../geometry/lines.ts';
import { contains, isSeam } from '../../geometry/shapes.ts';
import type { State } from './shown.ts';

/** Each has both ends of its segments, as unit vectors. */
export interface Edges {
  readonly borders: Float32Array;
  readonly coasts: Float32Array;
}

const middleOf = ([west = 0, south = 0, east = 0, north = 0]: Float64Array): Position => [
  (west + east) / 2,
  (south + north) / 2,
];

/** Sorts the states' edges into borders and coasts. */
export async function edgesOf(states: readonly State[], pause: Pause): Promise<Edges> {
  const [borders, coasts] = [new SegmentList(), new SegmentList()];
  const unshared = new Map<number, { edge: Float64Array; owner: State }>();
  for (const owner of states)
    for (const shape of owner.shapes) {
      for (const ring of shape.rings)
        for (let at = 0; at + 2 < ring.length; at += 2) {
          if (isSeam(shape, ring, at)) continue;
          const edge = ring.subarray(at, at + 4);
          const [x, y] = middleOf(edge);
          const key = Math.round(x * 1000) * 1e6 + Math.round(y * 1000);
          if (unshared.delete(key)) borders.addLine(edge);
          else unshared.set(key, { edge, owner });
        }
      await pause();
    }
  // An edge that no other state has is the country's border if it runs through the margin of land.
  for (const [index, { edge, owner }] of [...unshared.values()].entries()) {
    const middle = middleOf(edge);
    (owner.state.margin.some((shape) => contains(shape, middle)) ? borders : coasts).addLine(edge);
    if (index % 256 === 0) await pause();
  }
  return { borders: borders.values, coasts: coasts.values };
}
