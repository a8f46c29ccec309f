import { placeOfVector } from '../../../core/place.ts';
import type { Pause } from '../../../core/tasks.ts';
import { contains } from '../../geometry/shapes.ts';
import { TypedList } from '../../typed-list.ts';
import { coastsOf } from '../coasts.ts';
import type { State } from './shown.ts';

/** The longest segment, in degrees. It is short enough for the closest view. */
const LONGEST = 0.25;

/**
 * The coasts of the states of each map, which replace their countries' in the base map. They are the edges that no two
 * states share, apart from those in the margin along a border with another country.
 */
export async function coastsOfStates(maps: readonly (readonly State[])[], pause: Pause): Promise<Float32Array> {
  const coasts = new TypedList(Float32Array);
  for (const states of maps)
    for (const [code, { grid, margin }] of new Map(states.map(({ state }) => [state.country, state]))) {
      const shapes = states.flatMap(({ state, shapes }) => (state.country === code ? shapes : []));
      const edges = await coastsOf({ countries: [{ code, name: '', shapes }], grid }, pause, LONGEST);
      for (let at = 0; at < edges.length; at += 6) {
        const ends = edges.subarray(at, at + 6);
        const { longitude, latitude } = placeOfVector(
          [0, 1, 2].map((axis) => ((ends[axis] as number) + (ends[axis + 3] as number)) / 2),
        );
        if (!margin.some((shape) => contains(shape, [longitude, latitude]))) for (const part of ends) coasts.push(part);
        if (at % 1200 === 0) await pause();
      }
    }
  return coasts.values;
}
