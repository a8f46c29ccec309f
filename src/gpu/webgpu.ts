import { WebGPUBackend } from 'three/webgpu';
import { onAbort } from '../core/abort.ts';
import { nextTask } from '../core/tasks.ts';
import { takeDevice } from './device.ts';

export async function openWebGpu(life: AbortSignal, onLost: () => void): Promise<WebGPUBackend> {
  // Yield first, because evaluating three's modules has already made this task long.
  const [device] = await Promise.all([takeDevice(), nextTask()]);
  // three does not report a device that was destroyed, so watch for that here.
  void device.lost.then(onLost);
  // Destroy the device a task later, when three has finished with it.
  onAbort(life, () => setTimeout(() => device.destroy()));
  return new WebGPUBackend({ canvas: new OffscreenCanvas(1, 1), device });
}
