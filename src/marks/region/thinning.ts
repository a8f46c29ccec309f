import { clamp, RADIANS_PER_DEGREE } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import type { Region } from '../../data/regions/region.ts';

/** An outline keeps its full width once the typical region is this many times as wide. */
const FULL_FROM = 20;

/** The median ratio of a region's width in degrees to its outline's width in CSS pixels. */
const typicalRoomOf = memoize((regions: readonly Region[]) =>
  memoize((widths: ReadonlyMap<number, number>) => {
    const rooms: number[] = [];
    widths.forEach((width, index) => width > 0 && rooms.push((regions[index] as Region).extent / width));
    return new Float64Array(rooms).sort()[rooms.length >> 1] ?? Infinity;
  }),
);

/**
 * The factor on the outlines' widths that keeps them from hiding the colours of small regions, such as counties on a
 * phone. It is the same for a whole layer, so that its lines look alike. `radius` is the globe's, in CSS pixels.
 */
export function thinningOf(regions: readonly Region[], widths: ReadonlyMap<number, number>, radius: number): number {
  const room = typicalRoomOf(regions)(widths) * RADIANS_PER_DEGREE * radius;
  // Outlines thin faster than regions shrink, so they cover a smaller share of smaller regions.
  return clamp(room / FULL_FROM, 0, 1) ** 1.5;
}
