import type { Camera, Material, Mesh, Renderer, Scene, Texture } from 'three/webgpu';
import { ShaderRejected } from '../core/errors.ts';
import { memoize } from '../core/memoize.ts';
import { SILENCE_SECONDS, within } from '../io/watchdog.ts';
import { nativeApiOf } from './three-internals/native-api.ts';

// Asks the GPU what three does not report: its limits, and whether it accepted a texture, a shader or a draw.

export const maxSideOn = memoize((renderer: Renderer): number => {
  const { device, gl } = nativeApiOf(renderer);
  return Math.min(device?.limits.maxTextureDimension2D ?? gl?.getParameter(gl.MAX_TEXTURE_SIZE) ?? 4096, 8192);
});

const ERROR_SCOPES = ['validation', 'out-of-memory'] as const;

function takeGlError(gl: WebGL2RenderingContext): string | undefined {
  const codes = [];
  for (let code = gl.getError(); code !== gl.NO_ERROR && !gl.isContextLost(); code = gl.getError()) codes.push(code);
  if (codes.includes(gl.OUT_OF_MEMORY)) return 'it is out of memory';
  if (codes.includes(gl.INVALID_FRAMEBUFFER_OPERATION)) return 'it cannot draw to a texture of this format';
  return codes[0] ? `WebGL error 0x${codes[0].toString(16)}` : undefined;
}

/**
 * Runs `work` at once, and rejects if the GPU refuses any of it. This waits for the GPU, so ordinary frames do not use
 * it.
 */
export async function checked(renderer: Renderer, work: () => void): Promise<void> {
  const { device, gl } = nativeApiOf(renderer);
  // Discard the errors of earlier work.
  if (gl) takeGlError(gl);
  for (const scope of ERROR_SCOPES) device?.pushErrorScope(scope);
  let errors;
  try {
    work();
  } finally {
    errors = Promise.all(ERROR_SCOPES.map(() => device?.popErrorScope().catch(() => null)));
  }
  const why = gl ? takeGlError(gl) : (await errors).find(Boolean)?.message.split('\n')[0];
  if (why) throw new Error(`the GPU refused it (${why}).`);
}

/**
 * The materials whose shaders the driver rejected. Only a `GpuContext` fills this in; an app's renderer just logs them.
 */
export const rejectedOn = memoize(() => new WeakSet<Material>());

/** Builds a mesh's shader without blocking the page. */
export async function compile(renderer: Renderer, mesh: Mesh, camera: Camera, scene?: Scene): Promise<void> {
  const silent = () => new ShaderRejected(`the GPU’s driver did not compile the shader in ${SILENCE_SECONDS} s.`);
  await within(SILENCE_SECONDS, renderer.compileAsync(mesh, camera, scene), silent);
  if (rejectedOn(renderer).has(mesh.material as Material))
    throw new ShaderRejected('the GPU’s driver rejects the shader.');
}

const uploadsOn = memoize((renderer: Renderer) =>
  memoize((texture: Texture) => checked(renderer, () => renderer.initTexture(texture))),
);

/** Uploads a texture before any frame needs it, so that a refusal can be blamed on that map alone. */
export const upload = (renderer: Renderer, texture: Texture): Promise<void> => uploadsOn(renderer)(texture);

/**
 * Resolves to true if the GPU has survived all work so far. The browser's own report of a loss comes some time later.
 */
export async function isAlive(renderer: Renderer): Promise<boolean> {
  const { device, gl } = nativeApiOf(renderer);
  if (gl) takeGlError(gl);
  if (!device) return !gl?.isContextLost();
  const probe = device.createBuffer({ size: 4, usage: GPUBufferUsage.MAP_READ });
  try {
    await device.queue.onSubmittedWorkDone();
    await probe.mapAsync(GPUMapMode.READ);
    return true;
  } catch {
    return false;
  } finally {
    probe.destroy();
  }
}
