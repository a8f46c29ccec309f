import { positionGeometry, vec4 } from 'three/tsl';
import {
  Group,
  HalfFloatType,
  NoColorSpace,
  NodeMaterial,
  QuadMesh,
  RedFormat,
  RenderTarget,
  RGFormat,
  SRGBColorSpace,
  type BufferGeometry,
  type Renderer,
} from 'three/webgpu';
import { disposedWith } from '../core/abort.ts';
import { memoize } from '../core/memoize.ts';
import { nextTask } from '../core/tasks.ts';
import { flatMaterial } from '../shaders/material.ts';
import type { Vec4 } from '../shaders/nodes.ts';
import { buildInStages } from './three-internals/staged-build.ts';
import { buildFirst } from './build-order.ts';
import { checked, compile } from './checks.ts';
import { sampleOnGlobe, type MapTexture } from './sampling.ts';

/**
 * The texels that a bake draws at a time. That takes a few milliseconds on a laptop, so the page's frames get through.
 */
const TEXELS_PER_SLICE = 2 ** 17;

const FORMATS = {
  color: { colorSpace: SRGBColorSpace },
  data: { colorSpace: NoColorSpace },
  single: { colorSpace: NoColorSpace, format: RedFormat },
  fine: { colorSpace: NoColorSpace, type: HalfFloatType },
  finePair: { colorSpace: NoColorSpace, type: HalfFloatType, format: RGFormat },
} as const;

export type Target = RenderTarget<MapTexture>;
export type Quad<Uniforms> = QuadMesh & { uniforms: Uniforms };

/** Runs `draw` on a render target, and restores the renderer's state afterwards, since the renderer may be an app's. */
function withTarget<T>(
  renderer: Renderer,
  target: Target,
  quad: QuadMesh,
  draw: (renderer: Renderer, quad: QuadMesh) => T,
): T {
  const { autoClear } = renderer;
  const previous = renderer.getRenderTarget();
  const face = renderer.getActiveCubeFace();
  const level = renderer.getActiveMipmapLevel();
  const outputs = renderer.getMRT();
  const usesXr = renderer.xr.enabled;
  renderer.autoClear = renderer.xr.enabled = false;
  renderer.setMRT(null);
  renderer.setRenderTarget(target);
  try {
    return draw(renderer, quad);
  } finally {
    renderer.setRenderTarget(previous, face, level);
    renderer.setMRT(outputs);
    renderer.autoClear = autoClear;
    renderer.xr.enabled = usesXr;
  }
}

const renderQuad = (renderer: Renderer, quad: QuadMesh) => renderer.render(quad, quad.camera);

/** A fragment shader that draws into a texture, such as a generated map. */
export class TextureShader<Uniforms extends object> {
  readonly #format: keyof typeof FORMATS;
  readonly #createUniforms: () => Uniforms;
  readonly #texel: () => Vec4 | NodeMaterial;
  readonly #geometry: BufferGeometry | undefined;
  readonly #group = Object.assign(new Group(), { matrixWorldAutoUpdate: false });
  #material: NodeMaterial | undefined;
  #blank: QuadMesh | undefined;

  /** `texel` returns a texel's colour. To draw only part of the target, it returns a whole material for `geometry`. */
  constructor(
    format: keyof typeof FORMATS,
    createUniforms: () => Uniforms,
    texel: () => Vec4 | NodeMaterial,
    geometry?: BufferGeometry,
  ) {
    this.#geometry = geometry;
    this.#format = format;
    this.#createUniforms = createUniforms;
    this.#texel = texel;
  }

  /** Compiles the shader. The quad used for that is never disposed, because three drops a shader with its last mesh. */
  readonly compile = memoize(async (renderer: Renderer) => {
    const target = this.createTarget(2, 1, false);
    const built = this.#build(renderer, target);
    buildFirst(built);
    const { keeper, compiled } = await built;
    await compiled;
    target.dispose();
    return keeper;
  });

  async #build(renderer: Renderer, target: Target) {
    await nextTask();
    const keeper = this.createQuad();
    const { compiled } = await buildInStages(renderer, () => compile(renderer, keeper, keeper.camera), {
      within: (step) => withTarget(renderer, target, keeper, step),
    });
    return { keeper, compiled };
  }

  createQuad(uniforms?: Partial<Uniforms>): Quad<Uniforms> {
    const texel = this.#material ?? this.#texel();
    this.#material = texel instanceof NodeMaterial ? texel : flatMaterial(vec4(positionGeometry.xy, 0, 1), texel);
    return Object.assign(new QuadMesh(this.#material), {
      ...(this.#geometry && { geometry: this.#geometry }),
      frustumCulled: false,
      uniforms: { ...this.#createUniforms(), ...uniforms },
    });
  }

  createTarget(width: number, height: number, generateMipmaps: boolean): Target {
    const target: Target = new RenderTarget(width, height, {
      ...FORMATS[this.#format],
      depthBuffer: false,
      generateMipmaps,
    });
    sampleOnGlobe(target.texture, width / height);
    return target;
  }

  draw(renderer: Renderer, quad: Quad<Uniforms>, target: Target): void {
    withTarget(renderer, target, quad, renderQuad);
  }

  /** Clears the target, and draws all the quads in one render. */
  drawAll(renderer: Renderer, quads: Quad<Uniforms>[], target: Target): void {
    withTarget(renderer, target, (this.#blank ??= this.createQuad()), (_, { camera }) => {
      renderer.autoClear = true;
      renderer.render(Object.assign(this.#group, { children: quads }), camera);
    });
    this.#group.children = [];
  }

  /** Draws a map once, slice by slice. It stops, and frees the map, when `life` aborts. */
  async bake(
    renderer: Renderer,
    { width, height }: { width: number; height: number },
    uniforms: Partial<Uniforms>,
    life: AbortSignal,
    hasMipmaps = true,
  ): Promise<MapTexture> {
    await this.compile(renderer);
    life.throwIfAborted();
    const target = disposedWith(life, this.createTarget(width, height, hasMipmaps));
    const quad = this.createQuad(uniforms);
    const rows = Math.ceil(TEXELS_PER_SLICE / width);
    target.scissorTest = true;
    try {
      for (let top = 0; top < height; top += rows) {
        await takeTurn(renderer, async () => {
          life.throwIfAborted();
          target.scissor.set(0, top, width, Math.min(rows, height - top));
          target.texture.mipmapsAutoUpdate = top + rows >= height;
          const draw = () => this.draw(renderer, quad, target);
          // The first slice allocates the texture, which the GPU may refuse.
          if (top === 0) await checked(renderer, draw);
          else draw();
          life.throwIfAborted();
          // Reading a texel waits for the GPU. It fails only on a lost device, after which the planet starts again
          // anyway. A hidden tab skips it: there are no frames to protect, and WebGL2 would wait for one.
          return document.hidden
            ? Promise.resolve()
            : renderer.readRenderTargetPixelsAsync(target, 0, 0, 1, 1).catch(() => null);
        });
      }
    } finally {
      quad.dispose();
    }
    return target.texture;
  }
}

const queues = memoize((): { last: Promise<unknown> } => ({ last: Promise.resolve() }));

/** Runs one slice at a time on each GPU. Otherwise a gallery that bakes twenty worlds would still stall the page. */
function takeTurn(renderer: Renderer, slice: () => Promise<unknown>): Promise<unknown> {
  const queue = queues(renderer);
  const turn = queue.last.then(slice);
  queue.last = turn.catch(() => null);
  return turn;
}
