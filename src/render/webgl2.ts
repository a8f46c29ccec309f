import { WebGLBackend } from 'three/webgpu';
import type { Driver } from './driver.ts';

const OPTIONS: WebGLContextAttributes = { antialias: false, depth: false, stencil: false };

/** Mesa's software driver scatters bright dots where mip levels meet, unless anisotropic filtering is off. */
function avoidBrokenAnisotropy(context: WebGL2RenderingContext): void {
  if (!/llvmpipe/i.test(context.getParameter(context.RENDERER))) return;
  const others = context.getSupportedExtensions()?.filter((name) => !name.includes('anisotropic')) ?? [];
  context.getSupportedExtensions = () => others;
}

export function openWebGl2(onLost: () => void): Driver {
  // Some WebKit builds have WebGL2 only on a canvas element.
  const context =
    new OffscreenCanvas(1, 1).getContext('webgl2', OPTIONS) ??
    document.createElement('canvas').getContext('webgl2', OPTIONS);
  if (!context) throw new Error('this browser offers no WebGL2');
  avoidBrokenAnisotropy(context);
  context.canvas.addEventListener('webglcontextlost', onLost);
  return {
    backend: new WebGLBackend({ canvas: context.canvas, context }),
    isRejected: ({ programGPU }) => !programGPU || !context.getProgramParameter(programGPU, context.LINK_STATUS),
  };
}
