import { Mesh, type BufferGeometry, type Material } from 'three/webgpu';
import { createCameraUniforms } from '../shaders/camera-uniforms.ts';
import type { MeshGroup } from './mesh-group.ts';
import type { Batch, Primitive } from './primitives/batch.ts';
import { createLightUniforms, createMeshUniforms } from './primitives/uniforms.ts';

/** The uniforms that all of a planet's mark meshes share. Their values are objects, so one write reaches every mesh. */
export const createSharedUniforms = () => ({ ...createCameraUniforms(), ...createLightUniforms() });

type SharedUniforms = ReturnType<typeof createSharedUniforms>;

export class MarkMesh extends Mesh<BufferGeometry, Material> {
  readonly uniforms;
  readonly primitive: Primitive;
  isGround = false;

  constructor({ primitive, geometry }: Batch, shared: SharedUniforms, material?: Material) {
    super(geometry, material);
    this.primitive = primitive;
    this.uniforms = { ...shared, ...createMeshUniforms() };
    this.frustumCulled = false;
  }

  get paints(): Uint32Array {
    return new Uint32Array(this.geometry.getAttribute('paint').array.buffer);
  }

  repaint(indices: Uint32Array, palette: Uint32Array): void {
    const { paints } = this;
    for (let at = 0; at < indices.length; at++) paints[at] = palette[indices[at] as number] as number;
    this.geometry.getAttribute('paint').needsUpdate = true;
  }
}

/** The meshes that were built for a `MeshGroup`. They are kept for as long as the group's inputs stay the same. */
export class BuiltGroup {
  readonly #inputs: readonly unknown[];
  readonly #shared: SharedUniforms;
  readonly #near: MarkMesh[];
  #far: MarkMesh | undefined;
  /** If the group has a palette: for each mesh, the index into the palette of each of its paints. */
  readonly #indices: Uint32Array[];
  #palette: Uint32Array | undefined;

  constructor({ inputs, build, palette }: MeshGroup, shared: SharedUniforms) {
    this.#inputs = inputs;
    this.#shared = shared;
    this.#near = build().map((batch) => new MarkMesh(batch, shared));
    this.#indices = palette ? this.#near.map((mesh) => mesh.paints.slice()) : [];
  }

  /** True if these meshes were built from the same inputs as the group has now. */
  serves({ inputs }: MeshGroup): boolean {
    return inputs.every((input, index) => input === this.#inputs[index]);
  }

  /** Applies the group's current colours and uniforms, and returns the meshes to draw. */
  meshesFor({ look, tint = [1, 1, 1, 1], farSide = 0, palette, isGround = false }: MeshGroup): MarkMesh[] {
    if (palette && palette !== this.#palette)
      this.#indices.forEach((indices, at) => this.#near[at]?.repaint(indices, palette));
    this.#palette = palette;

    const [first] = this.#near;
    const far = first && farSide > 0 ? (this.#far ??= new MarkMesh(first, this.#shared)) : undefined;
    const meshes = far ? [far, ...this.#near] : this.#near;
    for (const { uniforms } of meshes) Object.assign(uniforms, look).tint.set(...tint);
    for (const mesh of meshes) mesh.isGround = isGround;
    if (far) Object.assign(far.uniforms, { side: -1, isLit: 0 }).tint.w *= farSide;
    return meshes;
  }

  dispose(): void {
    this.#far?.dispose();
    for (const mesh of this.#near) mesh.dispose();
    for (const { geometry } of this.#near) geometry.dispose();
  }
}
