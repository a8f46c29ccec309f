import { WebGPUBackend } from 'three/webgpu';
import { onAbort } from '../core/abort.ts';
import { nextTask } from '../core/tasks.ts';
import { takeDevice } from './device.ts';

export async function openWebGpu(life: AbortSignal, onLost: () => void): Promise<WebGPUBackend> {
  // The task that has run three's modules has been long enough.
  const [device] = await Promise.all([takeDevice(), nextTask()]);
  // three ignores a device that was destroyed, so we watch for ourselves.
  void device.lost.then(onLost);
  // A task later, when three has let go of it.
  onAbort(life, () => setTimeout(() => device.destroy()));
  return new WebGPUBackend({ canvas: new OffscreenCanvas(1, 1), device });
}
