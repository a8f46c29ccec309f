async function requestDevice(): Promise<GPUDevice> {
  if (!navigator.gpu) throw new Error(isSecureContext ? 'this browser has no WebGPU' : 'WebGPU needs an https page');
  const canvases = [new OffscreenCanvas(1, 1), document.createElement('canvas')];
  const adapter = await navigator.gpu.requestAdapter();
  if (!adapter) throw new Error('WebGPU offers no adapter');
  if (canvases.some((canvas) => !canvas.getContext('webgpu'))) throw new Error('WebGPU gives canvases no context');
  return adapter.requestDevice();
}

let early: Promise<GPUDevice> | undefined;
let wasTaken = false;

/** Starts opening the page's first WebGPU device, before three has loaded. */
export async function openDeviceEarly(): Promise<void> {
  if (!wasTaken) await (early ??= requestDevice());
}

/** Returns a WebGPU device, which the caller must destroy. */
export function takeDevice(): Promise<GPUDevice> {
  const device = early ?? requestDevice();
  early = undefined;
  wasTaken = true;
  return device;
}
