import type { BufferGeometry, Material, Mesh } from 'three/webgpu';

interface Shader {
  /** A mesh that is never drawn or disposed, because three drops a shader when its last mesh is disposed. */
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

  /** Returns the material for a key if it is compiled, or else a promise that resolves when it is. */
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
