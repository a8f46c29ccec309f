import { WebGLBackend } from 'three/webgpu';

const OPTIONS: WebGLContextAttributes = { antialias: false, depth: false, stencil: false };

/** Mesa's software driver scatters bright dots where mip levels meet, unless anisotropic filtering is off. */
function avoidBrokenAnisotropy(context: WebGL2RenderingContext): void {
  if (!/llvmpipe/i.test(context.getParameter(context.RENDERER))) return;
  const others = context.getSupportedExtensions()?.filter((name) => !name.includes('anisotropic')) ?? [];
  context.getSupportedExtensions = () => others;
}

function createContext(isLent: boolean): WebGL2RenderingContext | null {
  const element = document.createElement('canvas');
  // A lent canvas is read long after it was drawn: for printing, and to copy it when another planet takes it.
  if (isLent) return element.getContext('webgl2', { ...OPTIONS, preserveDrawingBuffer: true });
  // Some WebKit builds have WebGL2 only on a canvas element.
  return new OffscreenCanvas(1, 1).getContext('webgl2', OPTIONS) ?? element.getContext('webgl2', OPTIONS);
}

export function openWebGl2(life: AbortSignal, onLost: () => void, isLent: boolean): WebGLBackend {
  life.throwIfAborted();
  const context = createContext(isLent);
  if (!context) throw new Error('this browser offers no WebGL2');
  avoidBrokenAnisotropy(context);
  context.canvas.addEventListener('webglcontextlost', onLost);
  // Release the context now. Otherwise it would count toward the browser's limit of 16 until it is garbage-collected.
  life.addEventListener('abort', () => context.getExtension('WEBGL_lose_context')?.loseContext());
  return new WebGLBackend({ canvas: context.canvas, context });
}
