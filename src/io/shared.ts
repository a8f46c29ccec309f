/**
 * Every GPU or network resource lives until a signal aborts. That one rule covers cancelling, freeing and sharing,
 * and it nests: a texture holds its download simply by passing its own signal on.
 */

export function onAbort(signal: AbortSignal, action: () => void): void {
  if (signal.aborted) action();
  else signal.addEventListener('abort', action, { once: true });
}

export function disposedWith<T extends { dispose(): unknown }>(signal: AbortSignal, resource: T): T {
  onAbort(signal, () => resource.dispose());
  return resource;
}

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
      this.#entries.delete(key);
      life.abort();
    });
    return entry.value;
  }
}

/** One `T` for each owner, made on first use. */
export function memoize<Owner extends object, T>(create: (owner: Owner) => T): (owner: Owner) => T {
  const made = new WeakMap<Owner, T>();
  return (owner) => {
    if (!made.has(owner)) made.set(owner, create(owner));
    return made.get(owner) as T;
  };
}

export function objectUrl(blob: Blob, life: AbortSignal): string {
  const url = URL.createObjectURL(blob);
  onAbort(life, () => URL.revokeObjectURL(url));
  return url;
}
