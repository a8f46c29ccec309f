import type { Drawing } from './drawing.ts';
import { alongArc, ARC_FLOATS, pushVector } from './geometry/lines.ts';
import type { Shape } from './geometry/shapes.ts';
import { framedShapesOf } from './regions/states/shown.ts';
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
  const add = (numbers: ArrayLike<number>) => vectors.append(numbers);
  add(others);
  const addShapes = (shapes: readonly Shape[]) => {
    for (const [outline = []] of shapes.map(({ rings }) => rings))
      for (let at = 0; at < outline.length; at += 2)
        pushVector(vectors, outline[at] as number, outline[at + 1] as number);
  };
  for (const { dataset } of drawings) {
    const { points, links, paths, regions, records, fillsRegions, regionKind } = dataset;
    // As points, states are framed by their shapes too, or the map would cut the outer ones in half.
    if (regionKind === 'states') {
      addShapes(framedShapesOf(dataset));
      continue;
    }
    add(points.floats);
    for (const { ends } of paths) add(ends);
    for (let at = 0; at < links.floats.length; at += ARC_FLOATS)
      for (const share of [0, 0.5, 1]) add(alongArc(links.floats, at, share));
    for (const index of new Set(fillsRegions ? records.region : [])) {
      const { code, shapes = [] } = regions[index] ?? {};
      if (code) countries.add(code);
      addShapes(shapes);
    }
  }
  return { vectors: vectors.values, countries: [...countries] };
}
