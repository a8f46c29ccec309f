import { WebGPUBackend } from 'three/webgpu';
import { onAbort } from '../surface/shared.ts';
import type { Driver } from './driver.ts';

export async function openWebGpu(life: AbortSignal, onLost: () => void): Promise<Driver> {
  if (!navigator.gpu) throw new Error(isSecureContext ? 'this browser has no WebGPU' : 'WebGPU needs an https page');
  const adapter = await navigator.gpu.requestAdapter();
  if (!adapter) throw new Error('WebGPU offers no adapter');
  const device = await adapter.requestDevice();
  // three ignores a device that was destroyed, so we watch for ourselves.
  void device.lost.then(onLost);
  // A task later, when three has let go of it.
  onAbort(life, () => setTimeout(() => device.destroy()));
  return {
    backend: new WebGPUBackend({ canvas: new OffscreenCanvas(1, 1), device }),
    isRejected: ({ error }) => error === true,
  };
}
