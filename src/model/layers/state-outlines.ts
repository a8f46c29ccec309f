import { memoizeLast } from '../../core/memoize.ts';
import { slicer } from '../../core/tasks.ts';
import type { Dataset } from '../../data/dataset.ts';
import { tessellate } from '../../data/geometry/tessellation.ts';
import type { Outlines } from '../../data/regions/outlines.ts';
import { marginsIn, shapesIn } from '../../data/regions/region.ts';
import { withStates, type Edges } from '../../data/regions/states/base-outlines.ts';
import { coastsOfStates } from '../../data/regions/states/coasts.ts';
import { statesOf, type State } from '../../data/regions/states/shown.ts';
import { TypedList } from '../../data/typed-list.ts';
import { missingChunk } from '../../io/code.ts';
import { Resource, type ResourceListener } from '../../io/resource.ts';

const NO_STATES: readonly State[] = [];
let requests = 0;

/** A layer that fills states draws their borders. Under points and bars, the base map does. */
async function edgesOf(datasets: readonly Dataset[], hasCoasts: boolean, until: AbortSignal): Promise<Edges> {
  const pause = slicer(until, 8);
  const unfilled = datasets.filter(({ fillsRegions }) => !fillsRegions).flatMap(statesOf);
  await tessellate([...shapesIn(unfilled), ...marginsIn(unfilled)], { pause });
  const borders = new TypedList(Float32Array);
  for (const { tessellation } of shapesIn(unfilled)) borders.append(tessellation?.edges ?? []);
  return {
    borders: borders.values,
    coasts: hasCoasts ? await coastsOfStates(datasets.map(statesOf), pause) : undefined,
  };
}

/** Puts the layers' states into the base map, in place of their countries. */
export class StateOutlines {
  /** The states' borders and coasts. They are needed only if the planet draws coasts, or a layer does not fill its states. */
  readonly edges: Resource<Edges & { states: readonly State[] }>;
  readonly #statesOf = memoizeLast((...datasets: Dataset[]) => datasets.flatMap(statesOf));
  readonly #withStates = memoizeLast((outlines: Outlines | undefined, states: readonly State[], edges?: Edges) =>
    outlines && states.length > 0 ? withStates(outlines, states, edges) : outlines,
  );
  readonly #requestFor = memoizeLast((hasCoasts: boolean, ...datasets: Dataset[]) => ({
    identity: 'states',
    size: ++requests,
    load: async (until: AbortSignal) => ({
      states: datasets.flatMap(statesOf),
      ...(await edgesOf(datasets, hasCoasts, until)),
    }),
    describe: (cause: unknown) => missingChunk('data', cause),
  }));

  constructor(listener: ResourceListener) {
    this.edges = new Resource(listener);
  }

  /** Returns the same object until something changes. */
  update(outlines: Outlines | undefined, datasets: readonly Dataset[]): Outlines | undefined {
    const ofStates = datasets.filter(({ regionKind }) => regionKind === 'states');
    const states = this.#statesOf(...ofStates);
    const [areFilled, hasCoasts] = [ofStates.every(({ fillsRegions }) => fillsRegions), outlines?.coasts !== undefined];
    const request = this.#requestFor(hasCoasts, ...ofStates);
    this.edges.want(outlines && states.length > 0 && (hasCoasts || !areFilled) ? request : undefined);
    const { value } = this.edges;
    // Shapes that no layer fills have no triangles until their edges have loaded.
    return this.#withStates(outlines, areFilled ? states : (value?.states ?? NO_STATES), value);
  }
}
