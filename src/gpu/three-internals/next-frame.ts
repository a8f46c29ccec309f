import { nextTask } from '../../core/tasks.ts';

/**
 * three waits for animation frames while it compiles and reads pixels back, and a hidden tab has none. The build makes
 * the element's bundled copy of three call this function instead.
 */
export function requestAnimationFrame(callback: () => void): void {
  if (document.hidden) return void nextTask().then(callback);
  const waiting = new AbortController();
  const request = globalThis.requestAnimationFrame(() => done());
  function done(): void {
    waiting.abort();
    cancelAnimationFrame(request);
    callback();
  }
  document.addEventListener('visibilitychange', done, { signal: waiting.signal });
}
