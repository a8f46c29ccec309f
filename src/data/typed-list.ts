const STAGED = 128;

/**
 * A growable typed array. A million rows as objects would take ten times the memory, and burden the garbage collector.
 */
export class TypedList<Values extends Float32Array | Float64Array | Uint32Array> {
  readonly #Values: new (length: number) => Values;
  #values: Values;
  #storedCount = 0;
  /**
   * A buffer for the newest numbers. It has the same type in every list, because a polymorphic `push()` is twice as
   * slow.
   */
  readonly #staged = new Float64Array(STAGED);
  #stagedCount = 0;

  /** `expected` is the initial capacity. It can be generous, since pages that are never written use no memory. */
  constructor(Values: new (length: number) => Values, expected = 0) {
    this.#Values = Values;
    this.#values = new Values(Math.ceil(expected));
  }

  get length(): number {
    return this.#storedCount + this.#stagedCount;
  }

  /** A view of the numbers so far. Numbers that are added later do not change it. */
  get values(): Values {
    this.#flush();
    return this.#values.subarray(0, this.#storedCount) as Values;
  }

  push(value: number): void {
    this.#staged[this.#stagedCount++] = value;
    if (this.#stagedCount === STAGED) this.#flush();
  }

  push3(x: number, y: number, z: number): void {
    this.push(x);
    this.push(y);
    this.push(z);
  }

  append(values: ArrayLike<number>): void {
    this.#flush();
    this.#store(values);
  }

  #flush(): void {
    this.#store(this.#stagedCount === STAGED ? this.#staged : this.#staged.subarray(0, this.#stagedCount));
    this.#stagedCount = 0;
  }

  #store(values: ArrayLike<number>): void {
    const count = this.#storedCount + values.length;
    if (count > this.#values.length) {
      const larger = new this.#Values(Math.max(2 * this.#values.length, count));
      larger.set(this.#values.subarray(0, this.#storedCount));
      this.#values = larger;
    }
    this.#values.set(values, this.#storedCount);
    this.#storedCount = count;
  }
}

/** Adds `offset` to each of the indices, in place. */
export function shifted(indices: Uint32Array, offset: number): Uint32Array {
  for (let at = 0; at < indices.length; at++) (indices[at] as number) += offset;
  return indices;
}
