import { LinearSRGBColorSpace, Renderer } from 'three/webgpu';
import { disposedWith } from '../core/abort.ts';
import type { Backend } from '../spec/parameters.ts';
import { disarmAnimationLoop } from './three-internals/animation-loop.ts';
import { catchRefusedModules, watchRejectedShaders } from './three-internals/rejected-shaders.ts';
import { isAlive, rejectedOn } from './checks.ts';
import { Presenter, type ContextKind } from './presenter.ts';
import { ShaderCache } from './shader-cache.ts';
import { openWebGpu } from './webgpu.ts';

/** What all planets on one back end share: the device, a three renderer, and the compiled shaders. */
export class GpuContext {
  readonly backend: Backend;
  readonly renderer: Renderer;
  readonly presenter: Presenter;
  readonly shaders = new ShaderCache((mesh) => this.presenter.compile(mesh));
  /** Aborts if the GPU is lost, but not when the context is closed on purpose. */
  readonly lost: AbortSignal;
  readonly #onLost: () => void;

  private constructor(kind: ContextKind, renderer: Renderer, lost: AbortSignal, onLost: () => void) {
    this.backend = kind === 'lent' ? 'webgl2' : kind;
    this.renderer = renderer;
    this.presenter = new Presenter(renderer, kind);
    this.lost = lost;
    this.#onLost = onLost;
  }

  static async open(kind: ContextKind, life: AbortSignal): Promise<GpuContext> {
    const loss = new AbortController();
    const onLost = () => void (life.aborted || loss.abort());
    const backend =
      kind === 'webgpu'
        ? await openWebGpu(life, onLost)
        : (await import('./webgl2.ts')).openWebGl2(life, onLost, kind === 'lent');
    const renderer = disposedWith(life, new Renderer(backend, { depth: false }));
    // With sRGB output, three adds a draw that gets translucent pixels wrong. So the shaders encode sRGB themselves.
    renderer.outputColorSpace = LinearSRGBColorSpace;
    renderer.sortObjects = false;
    renderer.onDeviceLost = onLost;
    await renderer.init();
    disarmAnimationLoop(renderer);

    const gpu = new GpuContext(kind, renderer, loss.signal, onLost);
    renderer.onError = () => gpu.presenter.suspectAll();
    catchRefusedModules(renderer);
    watchRejectedShaders(renderer, async (material) => {
      // A lost GPU rejects every shader, which says nothing about the shader itself.
      if (await gpu.confirmAlive()) rejectedOn(renderer).add(material);
    });
    return gpu;
  }

  /** Resolves to true if the GPU has finished all drawing so far. If it has not, `lost` has aborted by then. */
  async confirmAlive(): Promise<boolean> {
    if (!(await isAlive(this.renderer))) this.#onLost();
    return !this.lost.aborted;
  }
}
