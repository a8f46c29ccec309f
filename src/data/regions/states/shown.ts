import { memoize } from '../../../core/memoize.ts';
import type { Dataset } from '../../dataset.ts';
import type { Shape } from '../../geometry/shapes.ts';
import { FARTHEST_FRAMED, type Region, type StateFacts } from '../region.ts';

// Which of a dataset's states are on the map, and which of them the view frames.

export type State = Region & { readonly state: StateFacts; readonly shapes: readonly Shape[] };

/** The states that have a row. */
const listedIn = memoize(({ regions, records }: Dataset): State[] =>
  [...new Set(records.region)].flatMap((index) => (regions[index]?.state ? (regions[index] as State) : [])),
);

/** All the states of the dataset's countries, apart from optional ones that have no row. */
export const statesOf = memoize((dataset: Dataset): State[] => {
  const listed = new Set(dataset.regionKind === 'states' ? listedIn(dataset) : []);
  return listed.size === 0
    ? []
    : (dataset.regions as State[]).filter((region) => region.state && (!region.state.isOptional || listed.has(region)));
});

/** The shapes that the view has to show: each country's mainland, and those of its near islands that have a row. */
export function framedShapesOf(dataset: Dataset): Shape[] {
  const listed = listedIn(dataset);
  const near = listed.filter(({ state }) => state.distance <= FARTHEST_FRAMED);
  const mainland = statesOf(dataset).filter(({ state }) => state.distance === 0);
  return [...new Set(near.length > 0 ? [...mainland, ...near] : listed)].flatMap(({ state }) => state.mainShapes);
}
