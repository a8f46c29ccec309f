import { piecesOfLines } from '../../geometry/lines.ts';
import type { Shape } from '../../geometry/shapes.ts';
import type { Outlines } from '../outlines.ts';
import type { State } from './shown.ts';

// The states' outlines are finer than the base map's, whose coasts and borders would show beside them as slivers.

/** The states' own lines. Each has both ends of its segments, as unit vectors. */
export interface Edges {
  readonly borders: Float32Array | undefined;
  readonly coasts: Float32Array | undefined;
}

const pointKey = (ends: Float32Array, at: number): number =>
  (ends[at] as number) + Math.PI * (ends[at + 1] as number) + Math.E * (ends[at + 2] as number);

/** The segments that do not run between two of the points, and then those of `more`. */
function segmentsOff(points: ReadonlySet<number>, ends: Float32Array, more: ArrayLike<number> = []): Float32Array {
  const kept = new Float32Array(ends.length + more.length);
  let length = 0;
  for (let at = 0; at < ends.length; at += 6)
    if (!points.has(pointKey(ends, at)) || !points.has(pointKey(ends, at + 3)))
      for (let part = 0; part < 6; part++) kept[length++] = ends[at + part] as number;
  kept.set(more, length);
  return kept.subarray(0, length + more.length);
}

/** The base map with the states' own shapes and `edges` in place of their countries'. */
export function withStates(outlines: Outlines, states: readonly State[], edges?: Edges): Outlines {
  const shapesByLand = new Map<string, Set<Shape>>();
  const add = (code: string, shapes: readonly Shape[]) => {
    const all = shapesByLand.get(code) ?? new Set();
    for (const shape of shapes) all.add(shape);
    shapesByLand.set(code, all);
  };
  for (const { state, shapes } of states) {
    add(state.land, shapes);
    add(state.country, state.margin);
  }
  const replaced = outlines.countries.filter(({ code }) => shapesByLand.has(code));
  const ends = piecesOfLines(replaced.flatMap(({ shapes }) => shapes.flatMap(({ rings }) => rings)));
  const points = new Set<number>();
  for (let at = 0; at < ends.length; at += 3) points.add(pointKey(ends, at));
  const finer = [...shapesByLand].flatMap(([code, shapes]) => {
    const name = replaced.find((country) => country.code === code)?.name;
    return name === undefined ? [] : { code, name, shapes: [...shapes] };
  });
  return {
    ...outlines,
    countries: [...outlines.countries.filter((country) => !replaced.includes(country)), ...finer],
    ownCountries: outlines.countries,
    borders: segmentsOff(points, outlines.borders, edges?.borders),
    coasts: outlines.coasts && segmentsOff(points, outlines.coasts, edges?.coasts),
  };
}
