import { nextTask } from '../../core/tasks.ts';

/**
 * three waits for animation frames while it compiles and reads back, and a hidden tab has none. `.config/trim-three.js`
 * has those modules of the tag's own three call this instead.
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
