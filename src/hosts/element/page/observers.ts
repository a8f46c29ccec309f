// Shares one browser observer among all planets, because a page of a thousand would otherwise run a thousand observers.

interface Observer {
  observe(target: Element): void;
  unobserve(target: Element): void;
}

export type Watch<Entry> = (target: Element, until: AbortSignal, onEntry: (entry: Entry) => void) => void;

export function sharedObserver<Entry extends { target: Element }>(
  create: (deliver: (entries: Entry[]) => void) => Observer,
): Watch<Entry> {
  const listeners = new WeakMap<Element, (entry: Entry) => void>();
  let observer: Observer | undefined;
  return (target, until, onEntry) => {
    observer ??= create((entries) => entries.forEach((entry) => listeners.get(entry.target)?.(entry)));
    listeners.set(target, onEntry);
    observer.observe(target);
    until.addEventListener('abort', () => {
      // An entry that is already queued is still delivered.
      listeners.delete(target);
      observer?.unobserve(target);
    });
  };
}

/**
 * Shares one listener for a page-wide event among all planets. It is attached only while at least one planet
 * subscribes.
 */
export function pageSignal(
  listen: (notify: () => void, until: AbortSignal) => void,
): (until: AbortSignal, onChange: () => void) => void {
  const listeners = new Set<() => void>();
  let listening = new AbortController();
  return (until, onChange) => {
    if (listeners.size === 0) {
      listening = new AbortController();
      listen(() => listeners.forEach((listener) => listener()), listening.signal);
    }
    listeners.add(onChange);
    until.addEventListener('abort', () => {
      listeners.delete(onChange);
      if (listeners.size === 0) listening.abort();
    });
  };
}
