import { direction } from '../core/math.ts';
import type { Drawing } from './drawing.ts';
import { alongArc, ARC_FLOATS } from './geometry/lines.ts';
import { TypedList } from './typed-list.ts';

/**
 * The ground that layers cover, across all of their times: unit vectors, and the codes of the countries that they fill.
 */
export function groundOfLayers(
  drawings: readonly Drawing[],
  others: readonly number[],
): { vectors: Float32Array; countries: string[] } {
  const vectors = new TypedList(Float32Array);
  const countries = new Set<string>();
  const add = (numbers: ArrayLike<number>) => {
    for (let at = 0; at < numbers.length; at++) vectors.push(numbers[at] as number);
  };
  add(others);
  for (const { points, links, paths, regions, records, fillsRegions } of drawings.map(({ dataset }) => dataset)) {
    add(points.floats);
    for (const { ends } of paths) add(ends);
    for (let at = 0; at < links.floats.length; at += ARC_FLOATS)
      for (const share of [0, 0.5, 1]) add(alongArc(links.floats, at, share));
    for (const index of new Set(fillsRegions ? records.region : [])) {
      const { code, shapes = [] } = regions[index] ?? {};
      if (code) countries.add(code);
      for (const { rings } of shapes) for (const position of rings[0] ?? []) add(direction(position[0], position[1]));
    }
  }
  return { vectors: vectors.values, countries: [...countries] };
}
