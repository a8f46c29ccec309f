import { onAbort } from '../core/abort.ts';

/** Things that many planets may use at once: made for the first, and ended after the last. */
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

  /** The next user gets a new one. Those who have the old one keep it. */
  forget(key: string): void {
    this.#entries.delete(key);
  }
}
