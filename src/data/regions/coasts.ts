import { wrap } from '../../core/math.ts';
import type { Pause } from '../../core/tasks.ts';
import { SegmentList } from '../geometry/lines.ts';
import { isSeam } from '../geometry/shapes.ts';
import type { Outlines } from './outlines.ts';

// Finds the coasts in the countries' outlines, so that they need no file of their own. An edge that two countries share
// is a border, and any other is the shore of a sea or a lake. One country may have a single straight edge where its
// neighbours have two, so edges are compared in steps: from one point of the outlines' grid to the next that they pass.

const commonDivisor = (a: number, b: number): number => (b ? commonDivisor(b, a % b) : Math.abs(a));

type Land = Pick<Outlines, 'countries' | 'grid'>;

/** Calls `visit` for each step of every edge but the seams, with a key that is the same from either side. */
async function forEachStep(
  { countries, grid }: Land,
  pause: Pause,
  visit: (key: number, x: number, y: number, east: number, north: number, isLast: boolean) => void,
): Promise<void> {
  for (const shape of countries.flatMap(({ shapes }) => shapes)) {
    for (const ring of shape.rings) {
      const onGrid = (index: number) => Math.round((ring[index] as number) * grid);
      for (let at = 0; at + 2 < ring.length; at += 2) {
        if (isSeam(shape, ring, at)) continue;
        let [x, y] = [onGrid(at), onGrid(at + 1)];
        const count = commonDivisor(onGrid(at + 2) - x, onGrid(at + 3) - y);
        const [east, north] = [(onGrid(at + 2) - x) / count, (onGrid(at + 3) - y) / count];
        for (let left = count; left > 0; left--, x += east, y += north)
          visit(wrap(2 * x + east, 720 * grid) + 720 * grid * (2 * y + north), x, y, east, north, left === 1);
      }
    }
    await pause();
  }
}

/** Both ends of each segment of the coasts, as unit vectors. `longest` is the most degrees that one spans. */
export async function coastsOf(outlines: Land, pause: Pause, longest?: number): Promise<Float32Array> {
  const unshared = new Set<number>();
  await forEachStep(outlines, pause, (key) => unshared.delete(key) || unshared.add(key));

  const { grid } = outlines;
  const ends = new SegmentList();
  let start: [longitude: number, latitude: number] | undefined;
  const endAt = (x: number, y: number) => {
    if (start) ends.addLine([...start, x / grid, y / grid], longest);
    start = undefined;
  };
  await forEachStep(outlines, pause, (key, x, y, east, north, isLast) => {
    if (!unshared.has(key)) return endAt(x, y);
    start ??= [x / grid, y / grid];
    if (isLast) endAt(x + east, y + north);
  });
  return ends.values;
}
