/**
 * Yields to the event loop, so that the page stays responsive. Uses a message because timers are throttled in hidden
 * tabs.
 */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

const SLICE_MS = 12;

/**
 * A function that long-running work awaits often. It yields once a time slice is used up, and throws if the work was
 * aborted.
 */
export type Pause = () => Promise<void>;

/**
 * When the current time slice began. All jobs share it, because one often starts in the same task in which another
 * ended.
 */
let start = 0;

export function slicer(until?: AbortSignal, sliceMs = SLICE_MS): Pause {
  return async () => {
    if (performance.now() - start < sliceMs) return;
    await nextTask();
    until?.throwIfAborted();
    start = performance.now();
  };
}

/** Calls `visit` for the indices from 0 to `count` in batches, and awaits `pause` after each batch. */
export async function inSlices(count: number, pause: Pause, visit: (from: number, to: number) => void): Promise<void> {
  for (let from = 0; from < count; from += 16_384) {
    visit(from, Math.min(from + 16_384, count));
    await pause();
  }
}
