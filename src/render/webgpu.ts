import { WebGPUBackend } from 'three/webgpu';
import { nextTask } from '../model/task.ts';
import { onAbort } from '../surface/shared.ts';
import { takeDevice } from './device.ts';
import type { Driver } from './driver.ts';

export async function openWebGpu(life: AbortSignal, onLost: () => void): Promise<Driver> {
  // The task that has run three's modules has been long enough.
  const [device] = await Promise.all([takeDevice(), nextTask()]);
  // three ignores a device that was destroyed, so we watch for ourselves.
  void device.lost.then(onLost);
  // A task later, when three has let go of it.
  onAbort(life, () => setTimeout(() => device.destroy()));
  return {
    backend: new WebGPUBackend({ canvas: new OffscreenCanvas(1, 1), device }),
    isRejected: ({ error }) => error === true,
  };
}
