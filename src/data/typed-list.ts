const STAGED = 128;

/**
 * A growable typed array. A million rows as objects would take ten times the memory, and burden the garbage collector.
 */
export class TypedList<Values extends Float32Array | Float64Array | Uint32Array> {
  length = 0;
  readonly #Values: new (length: number) => Values;
  #values: Values;
  /**
   * A buffer for the newest numbers. It has the same type in every list, because a polymorphic `push()` is twice as
   * slow.
   */
  readonly #staged = new Float64Array(STAGED);

  /** `expected` is the initial capacity. It can be generous, since pages that are never written use no memory. */
  constructor(Values: new (length: number) => Values, expected = 0) {
    this.#Values = Values;
    this.#values = new Values(STAGED * Math.ceil((expected + 1) / STAGED));
  }

  get values(): Values {
    this.#store(this.length - (this.length % STAGED));
    return this.#values.subarray(0, this.length) as Values;
  }

  push(value: number): void {
    this.#staged[this.length++ % STAGED] = value;
    if (this.length % STAGED === 0) this.#store(this.length - STAGED);
  }

  #store(at: number): void {
    if (at === this.#values.length) {
      const larger = new this.#Values(2 * at);
      larger.set(this.#values);
      this.#values = larger;
    }
    this.#values.set(this.#staged, at);
  }
}
