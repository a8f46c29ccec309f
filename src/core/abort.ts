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
