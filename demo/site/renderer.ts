import { WebGPURenderer } from 'three/webgpu';
import { find } from './dom.ts';

/** A GPU that has just been reset offers no adapter for a moment. */
const RESTART_MS = 1000;

/** Hands over a renderer that is ready, and a new one after each loss of the GPU. In between it hands over none. */
export async function keepRenderer(use: (renderer: WebGPURenderer | undefined) => void): Promise<void> {
  const renderer = new WebGPURenderer({ antialias: true });
  renderer.onDeviceLost = () => {
    use(undefined);
    renderer.dispose();
    setTimeout(() => keepRenderer(use), RESTART_MS);
  };
  await renderer.init().then(
    () => use(renderer),
    () => (find('#message').textContent = 'This page needs WebGPU or WebGL2, and the browser offers neither.'),
  );
}
