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
  /** Aborts when the GPU is gone without our asking. */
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
    // With sRGB output three adds a pass that gets half-transparent pixels wrong. The shader encodes instead.
    renderer.outputColorSpace = LinearSRGBColorSpace;
    renderer.sortObjects = false;
    renderer.onDeviceLost = onLost;
    await renderer.init();
    disarmAnimationLoop(renderer);

    const gpu = new GpuContext(kind, renderer, loss.signal, onLost);
    renderer.onError = () => gpu.presenter.suspectAll();
    catchRefusedModules(renderer);
    watchRejectedShaders(renderer, async (material) => {
      // A GPU that is gone refuses everything, and the next may not.
      if (await gpu.confirmAlive()) rejectedOn(renderer).add(material);
    });
    return gpu;
  }

  /** Whether what has been drawn so far really was. If not, `lost` has aborted by the time this resolves. */
  async confirmAlive(): Promise<boolean> {
    if (!(await isAlive(this.renderer))) this.#onLost();
    return !this.lost.aborted;
  }
}
