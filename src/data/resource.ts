import { messageOf, type PlanetError } from '../core/errors.ts';

/** Holds one loaded thing. The old one stays until the new one is there, and a new request aborts the one in flight. */
export class Resource<T> {
  value: T | undefined;
  failure: PlanetError | undefined;
  pending: Promise<void> | undefined;
  #key: unknown;
  #loading: AbortController | undefined;
  #held: AbortController | undefined;
  readonly #onSettled: (failure?: PlanetError) => void;

  constructor(onSettled: (failure?: PlanetError) => void) {
    this.#onSettled = onSettled;
  }

  want(key: unknown, load: (until: AbortSignal) => Promise<T>, describe: (why: string) => PlanetError): void {
    if (key === this.#key) return;
    this.forget();
    this.#key = key;
    if (key) this.pending = this.#load(load, describe);
    else this.release();
  }

  /** Ends the request, so that the same one is made anew. The value stays. */
  forget(): void {
    this.#loading?.abort();
    this.failure = this.pending = this.#loading = this.#key = undefined;
  }

  release(): void {
    this.forget();
    this.#hold(undefined, undefined);
  }

  async #load(load: (until: AbortSignal) => Promise<T>, describe: (why: string) => PlanetError): Promise<void> {
    const lease = (this.#loading = new AbortController());
    const [outcome] = await Promise.allSettled([load(lease.signal)]);
    if (lease.signal.aborted) return;
    this.#loading = this.pending = undefined;
    if (outcome.status === 'fulfilled') this.#hold(lease, outcome.value);
    else {
      lease.abort();
      this.failure = describe(messageOf(outcome.reason));
    }
    this.#onSettled(this.failure);
  }

  #hold(lease: AbortController | undefined, value: T | undefined): void {
    this.#held?.abort();
    this.#held = lease;
    this.value = value;
  }
}
