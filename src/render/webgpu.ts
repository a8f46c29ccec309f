import { WebGPUBackend } from 'three/webgpu';
import { onAbort } from '../surface/shared.ts';
import { takeDevice } from './device.ts';
import type { Driver } from './driver.ts';

export async function openWebGpu(life: AbortSignal, onLost: () => void): Promise<Driver> {
  const device = await takeDevice();
  // three ignores a device that was destroyed, so we watch for ourselves.
  void device.lost.then(onLost);
  // A task later, when three has let go of it.
  onAbort(life, () => setTimeout(() => device.destroy()));
  return {
    backend: new WebGPUBackend({ canvas: new OffscreenCanvas(1, 1), device }),
    isRejected: ({ error }) => error === true,
  };
}
