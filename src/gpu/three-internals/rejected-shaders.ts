import type { Material, Renderer } from 'three/webgpu';
import { ShaderRejected } from '../../core/errors.ts';
import { messageOf } from '../../core/problems.ts';
import { privateMember } from './member.ts';
import { nativeApiOf } from './native-api.ts';

interface RenderObject {
  pipeline: object;
  material: Material;
}

type CreatePipeline = (renderObject: RenderObject, promises: Promise<unknown>[] | null) => void;

function isRejected(renderer: Renderer, renderObject: RenderObject): boolean {
  const { backend } = renderer;
  const { gl } = nativeApiOf(renderer);
  const data = privateMember<(pipeline: object) => object>(backend, 'get').call(
    backend,
    privateMember(renderObject, 'pipeline'),
  );
  if (gl) return !gl.isContextLost() && !gl.getProgramParameter(privateMember(data, 'programGPU'), gl.LINK_STATUS);
  return 'error' in data ? data.error === true : !privateMember(data, 'pipeline');
}

/**
 * Calls `onRejected` for a shader that the driver rejects, which three only logs. `compileAsync()` waits for the call.
 */
export function watchRejectedShaders(renderer: Renderer, onRejected: (material: Material) => Promise<void>): void {
  const { backend } = renderer;
  const create = privateMember<CreatePipeline>(backend, 'createRenderPipeline').bind(backend);
  const verify = async (renderObject: RenderObject, compiling: Promise<unknown>[]) => {
    await Promise.all(compiling);
    if (isRejected(renderer, renderObject)) await onRejected(renderObject.material);
  };
  const createRenderPipeline: CreatePipeline = (renderObject, promises) => {
    create(renderObject, promises);
    promises?.push(verify(renderObject, [...promises]));
  };
  Object.assign(backend, { createRenderPipeline });
}

/** Catches errors in shader modules, which three creates outside any error scope. The failed pipeline reports them. */
export function catchRefusedModules(renderer: Renderer): void {
  const { backend } = renderer;
  const { device } = nativeApiOf(renderer);
  const create = privateMember<(program: object) => void>(backend, 'createProgram').bind(backend);
  function createProgram(program: object): void {
    device?.pushErrorScope('validation');
    try {
      create(program);
    } catch (cause) {
      throw new ShaderRejected(`the GPU’s driver rejects the shader (${messageOf(cause)}).`);
    } finally {
      device?.popErrorScope().catch(() => {});
    }
  }
  Object.assign(backend, { createProgram });
}
