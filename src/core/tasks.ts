/** Ends a long task, so that the page's own work gets through. A timer would stall in a hidden tab. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });

const SLICE_MS = 25;

/** Long work awaits this often. It ends the task once that has run for a slice, and throws once the work is not wanted. */
export type Pause = () => Promise<void>;

/** When work last went on after a pause. All share it, since one job often begins in the task that another has ended in. */
let start = 0;

export function slicer(until?: AbortSignal, sliceMs = SLICE_MS): Pause {
  return async () => {
    if (performance.now() - start < sliceMs) return;
    await nextTask();
    until?.throwIfAborted();
    start = performance.now();
  };
}

/** Goes through `count` things, some thousands at a time. */
export async function inSlices(count: number, pause: Pause, visit: (from: number, to: number) => void): Promise<void> {
  for (let from = 0; from < count; from += 16_384) {
    visit(from, Math.min(from + 16_384, count));
    await pause();
  }
}
