const STAGED = 128;

/** A typed array that grows. A million rows as objects would take ten times the memory, and keep the collector busy. */
export class TypedList<Values extends Float32Array | Float64Array | Uint32Array> {
  length = 0;
  readonly #Values: new (length: number) => Values;
  #values: Values;
  /** The newest numbers. They are of one type in every list, since a `push()` that serves three takes twice as long. */
  readonly #staged = new Float64Array(STAGED);

  constructor(Values: new (length: number) => Values) {
    this.#Values = Values;
    this.#values = new Values(STAGED);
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
      // Room that is never written to takes no memory, and each copy takes time.
      const larger = new this.#Values(4 * at);
      larger.set(this.#values);
      this.#values = larger;
    }
    this.#values.set(this.#staged, at);
  }
}
