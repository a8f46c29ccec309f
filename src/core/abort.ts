/**
 * Runs `action` when `signal` aborts, or at once if it already has. Every GPU and network resource lives until a signal
 * aborts. That one rule covers cancelling, freeing and sharing: a texture keeps its download alive by passing on its
 * own signal.
 */

export function onAbort(signal: AbortSignal, action: () => void): void {
  if (signal.aborted) action();
  else signal.addEventListener('abort', action, { once: true });
}

export function disposedWith<T extends { dispose(): unknown }>(signal: AbortSignal, resource: T): T {
  onAbort(signal, () => resource.dispose());
  return resource;
}
