import { memoizeLast } from '../../core/memoize.ts';
import { slicer } from '../../core/tasks.ts';
import type { Dataset } from '../../data/dataset.ts';
import { tessellate } from '../../data/geometry/tessellation.ts';
import type { Outlines } from '../../data/regions/outlines.ts';
import { marginsIn, shapesIn } from '../../data/regions/region.ts';
import { withStates } from '../../data/regions/states/base-outlines.ts';
import { edgesOf, type Edges } from '../../data/regions/states/edges.ts';
import { statesOf, type State } from '../../data/regions/states/shown.ts';
import { missingChunk } from '../../io/code.ts';
import { Resource, type ResourceListener } from '../../io/resource.ts';

let requests = 0;

/** Puts the layers' states into the base map, in place of their countries. */
export class StateOutlines {
  /** The states' borders and coasts. They are needed only if the planet draws coasts, or no layer fills the states. */
  readonly edges: Resource<Edges & { states: readonly State[] }>;
  readonly #statesOf = memoizeLast((...datasets: Dataset[]) => datasets.flatMap(statesOf));
  readonly #withStates = memoizeLast((outlines: Outlines | undefined, states: readonly State[], edges?: Edges) =>
    outlines && states.length > 0 ? withStates(outlines, states, edges) : outlines,
  );
  readonly #requestFor = memoizeLast((states: readonly State[]) => ({
    identity: 'states',
    size: ++requests,
    async load(until: AbortSignal) {
      const pause = slicer(until, 8);
      await tessellate([...shapesIn(states), ...marginsIn(states)], { pause });
      return { states, ...(await edgesOf(states, pause)) };
    },
    describe: (cause: unknown) => missingChunk('data', cause),
  }));

  constructor(listener: ResourceListener) {
    this.edges = new Resource(listener);
  }

  /** Returns the same object until something changes. */
  update(outlines: Outlines | undefined, datasets: readonly Dataset[]): Outlines | undefined {
    const ofStates = datasets.filter(({ regionKind }) => regionKind === 'states');
    const states = this.#statesOf(...ofStates);
    const areFilled = ofStates.every(({ fillsRegions }) => fillsRegions);
    const needsEdges = outlines && states.length > 0 && (outlines.coasts || !areFilled);
    const request = this.#requestFor(states);
    this.edges.want(needsEdges ? request : undefined);
    const { value } = this.edges;
    // Shapes that no layer fills have no triangles until their edges have loaded.
    return this.#withStates(outlines, areFilled ? states : (value?.states ?? NO_STATES), value);
  }
}

const NO_STATES: readonly State[] = [];
