import { Mesh, type BufferGeometry, type Material, type Renderer } from 'three/webgpu';
import type { Projection } from '../geo/projection.ts';
import { uploadGeometry } from '../gpu/three-internals/upload-geometry.ts';
import { createCameraUniforms } from '../shaders/camera-uniforms.ts';
import type { MeshGroup } from './mesh-group.ts';
import type { Batch, Primitive } from './primitives/batch.ts';
import { createLightUniforms, createMeshUniforms } from './primitives/uniforms.ts';

/** The uniforms that all of a planet's mark meshes share. Their values are objects, so one write reaches every mesh. */
export const createSharedUniforms = () => ({ ...createCameraUniforms(), ...createLightUniforms() });

export type SharedUniforms = ReturnType<typeof createSharedUniforms>;

/** A mesh's indices into its palette. Each run of equal indices is two numbers: the index, and where the run ends. */
type PaletteRuns = readonly number[];

function runsIn(indices: Int32Array): PaletteRuns {
  const runs: number[] = [];
  for (let end = 1; end <= indices.length; end++)
    if (end === indices.length || indices[end] !== indices[end - 1]) runs.push(indices[end - 1] as number, end);
  return runs;
}

function paintRuns(paints: Int32Array, runs: PaletteRuns, palette: Uint32Array): void {
  for (let run = 0, at = 0; run < runs.length; run += 2) {
    const paint = (palette[runs[run] as number] as number) | 0;
    for (const end = runs[run + 1] as number; at < end; at++) paints[at] = paint;
  }
}

export class MarkMesh extends Mesh<BufferGeometry, Material> {
  readonly uniforms;
  readonly primitive: Primitive;
  isGround = false;
  /** The copies that draw the other sheets of a flat map: see `ProjectionShader.sheets()`. */
  readonly #copies = new Map<number, MarkMesh>();

  constructor({ primitive, geometry }: Batch, shared: SharedUniforms, material?: Material) {
    super(geometry, material);
    this.primitive = primitive;
    this.uniforms = { ...shared, ...createMeshUniforms() };
    this.frustumCulled = false;
  }

  drawIn(projection: Projection): void {
    const material = this.primitive.material(projection);
    // three keeps a uniform buffer for each material that a mesh has been drawn with, until the mesh is disposed of.
    if (material !== this.material) this.dispose();
    this.material = material;
  }

  /** The mesh that draws this one's geometry on a sheet of a flat map. It follows this mesh's uniforms. */
  onSheet(sheet: number): MarkMesh {
    if (sheet === 0) return this;
    let copy = this.#copies.get(sheet);
    if (!copy) {
      const uniforms = Object.assign(Object.create(this.uniforms), { sheet });
      this.#copies.set(sheet, (copy = Object.assign(new MarkMesh(this, this.uniforms), { uniforms })));
    }
    return Object.assign(copy, { material: this.material, isGround: this.isGround });
  }

  override dispose(): void {
    for (const copy of this.#copies.values()) copy.dispose();
    this.#copies.clear();
    super.dispose();
  }

  /** The paints as signed numbers. Copying them as unsigned numbers is several times as slow. */
  get paints(): Int32Array {
    const { buffer, byteOffset, byteLength } = this.geometry.getAttribute('paint').array;
    return new Int32Array(buffer, byteOffset, byteLength / 4);
  }

  repaint(runs: PaletteRuns, palette: Uint32Array): void {
    paintRuns(this.paints, runs, palette);
    this.geometry.getAttribute('paint').needsUpdate = true;
  }
}

/** The meshes that are built for a `MeshGroup`. They are kept for as long as the group's inputs stay the same. */
export class BuiltGroup {
  /** The meshes so far, without those of the far side. */
  readonly near: MarkMesh[] = [];
  /** The inputs that the meshes were built from. Building forgets them if it throws, so that it is tried again. */
  #inputs: readonly unknown[] | undefined;
  readonly #shared: SharedUniforms;
  #far: MarkMesh[] | undefined;
  #unbuilt: Iterator<Batch | undefined> | undefined;
  /** If the group has a palette: each mesh's indices into it. */
  readonly #runs: PaletteRuns[] = [];
  #palette: Uint32Array | undefined;

  constructor({ inputs, build, palette }: MeshGroup, shared: SharedUniforms) {
    this.#inputs = inputs;
    this.#shared = shared;
    this.#unbuilt = build()[Symbol.iterator]();
    this.#palette = palette;
  }

  get isWhole(): boolean {
    return !this.#unbuilt;
  }

  /** True if these meshes were built from the same inputs as the group has now. */
  serves({ inputs }: MeshGroup): boolean {
    return inputs.every((input, index) => this.#inputs && input === this.#inputs[index]);
  }

  /** Builds meshes and uploads them, until all are done or `performance.now()` has reached `deadline`. */
  buildUntil(deadline: number, renderer: Renderer): void {
    while (this.#unbuilt) {
      try {
        const { value: batch, done } = this.#unbuilt.next();
        if (done) this.#unbuilt = undefined;
        else if (batch) this.#add(new MarkMesh(batch, this.#shared), renderer);
      } catch (cause) {
        this.#inputs = undefined;
        throw cause;
      }
      if (performance.now() >= deadline) return;
    }
  }

  /** Applies the group's current colours and uniforms, and returns the meshes to draw. */
  meshesFor({ look, tint = [1, 1, 1, 1], farSide = 0, palette, isGround = false }: MeshGroup): MarkMesh[] {
    const { near } = this;
    if (palette && !isSamePalette(palette, this.#palette))
      this.#runs.forEach((runs, at) => near[at]?.repaint(runs, palette));
    this.#palette = palette;

    const mirrored = () =>
      near.filter(({ primitive }) => primitive === near[0]?.primitive).map((mesh) => new MarkMesh(mesh, this.#shared));
    const far = farSide > 0 ? (this.#far ??= mirrored()) : [];
    const meshes = [...far, ...near];
    for (const { uniforms } of meshes) Object.assign(uniforms, look).tint.set(...tint);
    for (const mesh of meshes) mesh.isGround = isGround;
    for (const { uniforms } of far) Object.assign(uniforms, { side: -1, isLit: 0 }).tint.w *= farSide;
    return meshes;
  }

  dispose(): void {
    for (const mesh of [...(this.#far ?? []), ...this.near]) mesh.dispose();
    for (const { geometry } of this.near) geometry.dispose();
  }

  #add(mesh: MarkMesh, renderer: Renderer): void {
    if (this.#palette) {
      const runs = runsIn(mesh.paints);
      this.#runs.push(runs);
      mesh.repaint(runs, this.#palette);
    }
    uploadGeometry(renderer, mesh.geometry);
    this.near.push(mesh);
  }
}

const isSamePalette = (a: Uint32Array, b: Uint32Array | undefined): boolean =>
  a === b || (a.length === b?.length && a.every((paint, index) => paint === b[index]));
