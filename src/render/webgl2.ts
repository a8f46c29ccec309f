import { WebGLBackend } from 'three/webgpu';

export function openWebGl2(canvas: OffscreenCanvas, onLost: () => void): WebGLBackend {
  const context = canvas.getContext('webgl2', { antialias: false, depth: false, stencil: false });
  if (!context) throw new Error('this browser offers no WebGL2');
  canvas.addEventListener('webglcontextlost', onLost);
  return new WebGLBackend({ canvas, context });
}
