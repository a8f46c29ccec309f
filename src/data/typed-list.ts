/** A typed array that grows. A million rows as objects would take ten times the memory, and keep the collector busy. */
export class TypedList<Values extends Float32Array | Float64Array | Uint32Array> {
  length = 0;
  readonly #Values: new (length: number) => Values;
  #values: Values;

  constructor(Values: new (length: number) => Values) {
    this.#Values = Values;
    this.#values = new Values(64);
  }

  get values(): Values {
    return this.#values.subarray(0, this.length) as Values;
  }

  push(value: number): void {
    if (this.length === this.#values.length) {
      const larger = new this.#Values(2 * this.length);
      larger.set(this.#values);
      this.#values = larger;
    }
    this.#values[this.length++] = value;
  }
}
