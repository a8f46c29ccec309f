import { clamp, type Vector } from '../../core/math.ts';
import { inSlices, type Pause } from '../../core/tasks.ts';

/** A uniform 3D grid over the points' bounding box, so that picking tests hundreds of points instead of a million. */
export class PointGrid {
  readonly #side: number;
  readonly #low = [1, 1, 1];
  /** The number of cells per unit of length, along each axis. */
  readonly #density = [0, 0, 0];
  /** The index in `#order` at which each cell's points start. */
  readonly #starts: Uint32Array;
  readonly #order: Uint32Array;

  readonly #vectors: Float32Array;
  #isSorted = false;

  constructor(vectors: Float32Array) {
    const count = vectors.length / 3;
    this.#vectors = vectors;
    this.#side = clamp(Math.round(Math.sqrt(count) / 12), 1, 96);
    this.#starts = new Uint32Array(this.#side ** 3 + 2);
    this.#order = new Uint32Array(count);
    // A few thousand points estimate the bounding box well enough. Points outside it go into the outermost cells.
    const stride = 3 * Math.ceil(count / 4000);
    for (const axis of [0, 1, 2]) {
      let [low, high] = [1, -1];
      for (let at = axis; at < vectors.length; at += stride)
        [low, high] = [Math.min(low, vectors[at] as number), Math.max(high, vectors[at] as number)];
      this.#low[axis] = low;
      this.#density[axis] = this.#side / Math.max(high - low, 1e-6);
    }
  }

  /** Sorts the points into cells in the background. Until it finishes, a search visits every point. */
  async sort(pause: Pause): Promise<void> {
    const [vectors, starts, order] = [this.#vectors, this.#starts, this.#order];
    const cells = new Uint32Array(order.length);
    await inSlices(order.length, pause, (from, to) => {
      for (let index = from; index < to; index++) {
        const at = 3 * index;
        const row = this.#cellOf(vectors[at] as number, 0) * this.#side + this.#cellOf(vectors[at + 1] as number, 1);
        const cell = (cells[index] = row * this.#side + this.#cellOf(vectors[at + 2] as number, 2));
        (starts[cell + 2] as number)++;
      }
    });
    for (let cell = 2; cell < starts.length; cell++) (starts[cell] as number) += starts[cell - 1] as number;
    await inSlices(order.length, pause, (from, to) => {
      for (let index = from; index < to; index++) order[(starts[(cells[index] as number) + 1] as number)++] = index;
    });
    this.#isSorted = true;
  }

  #cellOf(value: number, axis: number): number {
    return clamp(
      Math.floor((value - (this.#low[axis] as number)) * (this.#density[axis] as number)),
      0,
      this.#side - 1,
    );
  }

  /**
   * Visits every point in the box between two corners, and possibly some outside it. `count` is the number of points by
   * now. Those that were added after the grid was made are all visited.
   */
  search(count: number, low: readonly number[], high: readonly number[], visit: (index: number) => void): void {
    for (let index = this.#isSorted ? this.#order.length : 0; index < count; index++) visit(index);
    if (!this.#isSorted) return;
    const [from, to] = [low, high].map((corner) =>
      corner.map((value, axis) => this.#cellOf(value, axis)),
    ) as unknown as [Vector, Vector];
    for (let x = from[0]; x <= to[0]; x++) {
      for (let y = from[1]; y <= to[1]; y++) {
        const row = (x * this.#side + y) * this.#side;
        for (let at = this.#starts[row + from[2]] as number; at < (this.#starts[row + to[2] + 1] as number); at++)
          visit(this.#order[at] as number);
      }
    }
  }
}
