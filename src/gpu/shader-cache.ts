import type { BufferGeometry, Material, Mesh } from 'three/webgpu';

interface Shader {
  /** three drops a shader with its last mesh, so one is kept that is never drawn. */
  readonly keeper: Mesh<BufferGeometry, Material>;
  compiling: Promise<void> | undefined;
}

/** The shaders that have been compiled on one GPU, shared by all planets on it. */
export class ShaderCache {
  readonly #shaders = new Map<unknown, Shader>();
  readonly #compile: (mesh: Mesh) => Promise<void>;

  constructor(compile: (mesh: Mesh) => Promise<void>) {
    this.#compile = compile;
  }

  /** The material for a key once it is compiled; until then, a promise of that moment. */
  materialFor(key: unknown, createMesh: () => Shader['keeper']): Material | Promise<void> {
    let shader = this.#shaders.get(key);
    if (!shader) {
      const keeper = createMesh();
      const made: Shader = { keeper, compiling: this.#compile(keeper).then(() => (made.compiling = undefined)) };
      this.#shaders.set(key, (shader = made));
    }
    return shader.compiling ?? shader.keeper.material;
  }
}
