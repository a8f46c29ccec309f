import type { Material, Renderer, WebGLBackend, WebGPUBackend } from 'three/webgpu';
import { rejectedOn } from './checks.ts';

/** What three keeps about a compiled shader. */
interface PipelineData {
  error?: boolean;
  programGPU?: WebGLProgram;
}

/** One of three's back ends, and what it takes to tell that it has refused a shader. */
export interface GpuBackend {
  readonly backend: WebGPUBackend | WebGLBackend;
  isRejected(pipeline: PipelineData): boolean;
}

interface RenderObject {
  pipeline: object;
  material: Material;
}

interface Pipelines {
  get(pipeline: object): PipelineData;
  createRenderPipeline(renderObject: RenderObject, promises: Promise<unknown>[] | null): void;
}

/** Of a shader that is rejected three only logs a line, and then draws nothing. This lets `compile()` know. */
export function reportRejectedShaders(
  driver: GpuBackend,
  renderer: Renderer,
  confirmAlive: () => Promise<boolean>,
): void {
  const backend = driver.backend as unknown as Pipelines;
  const create = backend.createRenderPipeline.bind(backend);
  const verify = async ({ pipeline, material }: RenderObject, compiling: Promise<unknown>[]) => {
    await Promise.all(compiling);
    // A GPU that is gone refuses everything, and the next may not.
    if (driver.isRejected(backend.get(pipeline)) && (await confirmAlive())) rejectedOn(renderer).add(material);
  };
  backend.createRenderPipeline = (renderObject, promises) => {
    create(renderObject, promises);
    promises?.push(verify(renderObject, [...promises]));
  };
}
