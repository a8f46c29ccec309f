import type { Renderer } from 'three/webgpu';
import { privateMember } from './member.ts';

/** The browser's own object behind a renderer: a device on WebGPU, and a context on WebGL2. */
export function nativeApiOf({ backend }: Renderer): { device?: GPUDevice; gl?: WebGL2RenderingContext } {
  return 'isWebGPUBackend' in backend
    ? { device: privateMember(backend, 'device') }
    : { gl: privateMember(backend, 'gl') };
}
