/** Ends a long task, so that the page's own work gets through. A timer would stall in a hidden tab. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

const SLICE_MS = 12;

/** For long work. Awaiting what it gives ends the task once that has run for a slice, and throws once `until` aborts. */
export function slicer(until?: AbortSignal): () => Promise<void> {
  let start = performance.now();
  return async () => {
    if (performance.now() - start < SLICE_MS) return;
    await nextTask();
    until?.throwIfAborted();
    start = performance.now();
  };
}
