import { onAbort } from '../core/abort.ts';

/**
 * A reference-counted cache of values that planets share. A value is created for its first user, and aborted after its
 * last.
 */
export class Shared<T> {
  readonly #entries = new Map<string, { value: T; users: number; life: AbortController }>();

  use(key: string, until: AbortSignal, create: (life: AbortSignal) => T): T {
    until.throwIfAborted();
    const existing = this.#entries.get(key);
    const life = existing?.life ?? new AbortController();
    const entry = existing ?? { value: create(life.signal), users: 0, life };
    this.#entries.set(key, entry);
    entry.users++;
    onAbort(until, () => {
      if (--entry.users > 0) return;
      if (this.#entries.get(key) === entry) this.#entries.delete(key);
      life.abort();
    });
    return entry.value;
  }

  /** Makes the next `use()` of this key create a new value. Current users keep the old one. */
  forget(key: string): void {
    this.#entries.delete(key);
  }
}
