import { Mesh, type BufferGeometry, type Material } from 'three/webgpu';
import { direction } from '../../camera/projection.ts';
import { groundAxes } from '../../camera/rotation.ts';
import { wrap } from '../../core/math.ts';
import type { DataLayer } from '../../data/features.ts';
import { linearColor } from '../../io/css-color.ts';
import { memoize } from '../../io/shared.ts';
import type { FrameState } from '../../planet/ground.ts';
import { arcBatch, areaBatch, dotBatch, lineBatch, type Batch } from './geometry.ts';
import { materialOf, type Primitive } from './materials.ts';
import { strataOf, type Stratum } from './strata.ts';
import { createMeshUniforms, createViewUniforms, type ViewUniforms } from './uniforms.ts';

/** The seconds that light takes along an arc, and back to its start. */
const ARC_PERIOD = 3.2;

class OverlayMesh extends Mesh<BufferGeometry, Material> {
  readonly uniforms;
  readonly primitive: Primitive;

  /** The view's uniforms are objects, so every mesh sees what is written to them. */
  constructor({ primitive, geometry }: Batch, view: ViewUniforms) {
    super(geometry, materialOf(primitive));
    this.primitive = primitive;
    this.uniforms = { ...view, ...createMeshUniforms() };
    this.frustumCulled = false;
  }
}

/** What compiles shaders: one for each GPU. */
interface Compiler {
  compile(mesh: Mesh): Promise<void>;
}

const SAMPLES: Record<Primitive, () => Batch[]> = {
  area: () =>
    areaBatch([
      { vertices: new Float32Array(9), triangles: Uint32Array.of(0, 1, 2), edges: new Float32Array(), paint: 0 },
    ]),
  line: () => lineBatch([{ floats: new Float32Array(6), paint: 0 }]),
  arc: () => arcBatch({ floats: new Float32Array(8), paints: new Uint32Array(1), sizes: new Float32Array(1) }),
  dot: () => dotBatch([{ floats: new Float32Array(3), paint: 0 }]),
};

/** three drops a shader with its last mesh, so each is compiled for one that is kept and never drawn. */
const shadersOn = memoize(() => new Map<Primitive, { keeper: Mesh; compiling?: Promise<unknown> }>());

function compiling(compiler: Compiler, primitive: Primitive): Promise<unknown> | undefined {
  const shaders = shadersOn(compiler);
  if (!shaders.has(primitive)) {
    const keeper = new OverlayMesh(SAMPLES[primitive]()[0] as Batch, createViewUniforms());
    shaders.set(primitive, {
      keeper,
      compiling: compiler.compile(keeper).then(() => shaders.set(primitive, { keeper })),
    });
  }
  return shaders.get(primitive)?.compiling;
}

interface Built {
  readonly inputs: readonly unknown[];
  readonly near: OverlayMesh[];
  far?: OverlayMesh;
}

function dispose({ near, far }: Built): void {
  for (const mesh of far ? [far, ...near] : near) mesh.dispose();
  for (const { geometry } of near) geometry.dispose();
}

/** The meshes of one planet's countries and data. Only a page that has some loads this. */
export class Overlay {
  /** From the bottom up. Those that wait for a shader are left out, so that the rest stay in the picture meanwhile. */
  meshes: OverlayMesh[] = [];
  /** Whether the land is among those that wait. */
  lacksLand = false;
  readonly #view = createViewUniforms();
  #built: Built[] = [];

  /** Builds what has changed. `pixelRatio` is the frame's. Gives a promise while a shader is missing. */
  prepare(layer: DataLayer, frame: FrameState, pixelRatio: number, compiler: Compiler): Promise<unknown> | undefined {
    const { view, values, motion } = frame;
    const strata = strataOf(layer, frame, (view.radius / pixelRatio / motion.zoom) * values.zoom);
    const [land = [], ...rest] = strata.map((stratum, index) => this.#meshesOf(stratum, index));
    const all = [land, ...rest].flat();
    const shaderFor = ({ primitive }: OverlayMesh) => compiling(compiler, primitive);
    this.meshes = all.filter((mesh) => !shaderFor(mesh));
    this.lacksLand = land.some(shaderFor);
    return all.map(shaderFor).find(Boolean);
  }

  /** After a change of values or size. */
  adopt({ values, view: { width, height, x, y, radius } }: FrameState, pixelRatio: number): void {
    const uniforms = this.#view;
    uniforms.pixel.set(1 / radius, pixelRatio);
    uniforms.offset.set((width / 2 - x) / radius, (y - height / 2) / radius);
    uniforms.extent.set(width / 2 / radius, height / 2 / radius);
    uniforms.toBall.y = 1 / (1 - values.flattening);
    uniforms.sunlight.set(...linearColor(values.lightColor)).multiplyScalar(values.lightIntensity);
    uniforms.shading.set(values.ambient, Number(values.shading === 'soft'));
  }

  /** Before each frame. */
  pose({ values, view, motion }: FrameState): void {
    const { toView, eye, toBall, light, arcs } = this.#view;
    const [right, up, front] = groundAxes(view);
    toView.set(...right, ...up, ...front);
    eye
      .set(...front)
      .multiply(toBall)
      .normalize();
    if (values.sun) light.set(...direction(values.sun[1], values.sun[0]));
    else {
      light.set(...direction(values.lightAzimuth, values.lightElevation)).applyMatrix3(toView.transpose());
      toView.transpose();
    }
    arcs.set(values.arcHeight, wrap(motion.arcTime / ARC_PERIOD, 1), Number(values.arcFlow !== 0));
  }

  dispose(): void {
    this.#built.splice(0).forEach(dispose);
    this.meshes = [];
  }

  #meshesOf(
    { inputs, build, look: { tint = [1, 1, 1, 1] as const, ...look } = {}, farSide = 0 }: Stratum,
    index: number,
  ): OverlayMesh[] {
    let built = this.#built[index];
    if (!built || inputs.some((input, at) => input !== built?.inputs[at])) {
      if (built) dispose(built);
      built = this.#built[index] = { inputs, near: build().map((batch) => new OverlayMesh(batch, this.#view)) };
    }
    const [first] = built.near;
    const far = first && farSide > 0 ? (built.far ??= new OverlayMesh(first, this.#view)) : undefined;
    const meshes = far ? [far, ...built.near] : built.near;
    for (const { uniforms } of meshes) Object.assign(uniforms, look).tint.set(...tint);
    if (far) Object.assign(far.uniforms, { side: -1, isLit: 0 }).tint.w *= farSide;
    return meshes;
  }
}
