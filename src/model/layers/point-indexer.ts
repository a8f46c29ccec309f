import { slicer } from '../../core/tasks.ts';
import type { PointGrid } from '../../data/geometry/point-grid.ts';

/** Indexing waits for the points' first frames, and then works in slices that do not delay any. */
const DELAY_MS = 100;
const SLICE_MS = 8;

/** Sorts a layer's points into their grid in the background, so that picking is quick. */
export class PointIndexer {
  #grid: PointGrid | undefined;
  #end = new AbortController();

  /** Stops work on any other grid. */
  follow(grid: PointGrid | undefined): void {
    if (grid === this.#grid) return;
    this.#grid = grid;
    this.#end.abort();
    const { signal } = (this.#end = new AbortController());
    // Sorting fails only if it is aborted.
    if (grid) setTimeout(() => signal.aborted || grid.sort(slicer(signal, SLICE_MS)).catch(() => {}), DELAY_MS);
  }
}
