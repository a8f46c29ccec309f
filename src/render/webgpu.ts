import { WebGPUBackend } from 'three/webgpu';
import { onAbort } from '../surface/shared.ts';

export async function openWebGpu(life: AbortSignal, fail: (reason: 'lost' | 'shader') => void): Promise<WebGPUBackend> {
  if (!navigator.gpu) throw new Error(isSecureContext ? 'this browser has no WebGPU' : 'WebGPU needs an https page');
  const adapter = await navigator.gpu.requestAdapter();
  if (!adapter) throw new Error('WebGPU offers no adapter');
  const device = await adapter.requestDevice();
  // three ignores a device that was destroyed, so we watch for ourselves.
  void device.lost.then(() => fail('lost'));
  // Of a shader that is rejected three only logs a line, and then draws nothing.
  const compile = device.createRenderPipelineAsync.bind(device);
  device.createRenderPipelineAsync = (descriptor) => {
    const pipeline = compile(descriptor);
    pipeline.catch((cause: unknown) => fail(cause instanceof GPUPipelineError ? 'shader' : 'lost'));
    return pipeline;
  };
  // A task later, when three has let go of it.
  onAbort(life, () => setTimeout(() => device.destroy()));
  return new WebGPUBackend({ canvas: new OffscreenCanvas(1, 1), device });
}
