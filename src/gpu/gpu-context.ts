import { positionGeometry, varying, vec4 } from 'three/tsl';
import { LinearSRGBColorSpace, Renderer, type Material } from 'three/webgpu';
import { disposedWith } from '../io/shared.ts';
import { PlanetMesh } from '../planet/planet-mesh.ts';
import type { Backend } from '../scene/contract.ts';
import { flatMaterial, OVER } from '../shaders/material.ts';
import { PAGE_OUTPUT, planetColor } from '../shaders/planet/planet.ts';
import { planet } from '../shaders/uniforms.ts';
import { keyOf, type Variant } from '../shaders/variant.ts';
import { reportRejectedShaders } from './backend.ts';
import { isAlive } from './checks.ts';
import { Presenter } from './presenter.ts';
import { openWebGpu } from './webgpu.ts';

function pageMaterial(variant: Variant): Material {
  const corner = positionGeometry.xy.mul(planet.part.zw).add(planet.part.xy);
  const vertex = vec4(corner.mul(planet.frame.zw).add(planet.frame.xy), 0, 1);
  const color = planetColor(varying(corner.mul(planet.extent).add(planet.offset)), variant, PAGE_OUTPUT);
  return Object.assign(flatMaterial(vertex, color), variant.eclipses && OVER);
}

/**
 * `render()` starts a private animation-frame loop that nothing public stops, and an idle page must ask for no
 * frames. Given a clock that never fires, that loop does its bookkeeping once for each `render()` instead.
 * The member is private: the idle tests guard it, and three's minor version is pinned for it.
 */
function disarmAnimationLoop(renderer: Renderer): void {
  const { _animation: loop } = renderer as unknown as { _animation: { setContext(context: object): void } };
  loop.setContext({ requestAnimationFrame: () => null, cancelAnimationFrame: () => null });
}

/** `lent` is WebGL2 on a canvas that one planet shows as its own. */
export type ContextKind = Backend | 'lent';

/** What all planets on one back end share: the device, a three renderer, and the compiled shaders. */
export class GpuContext {
  readonly backend: Backend;
  readonly renderer: Renderer;
  readonly presenter: Presenter;
  /** Aborts when the GPU is gone without our asking. */
  readonly lost: AbortSignal;
  readonly #onLost: () => void;
  readonly #shaders = new Map<string, { keeper: PlanetMesh; isReady: boolean; ready: Promise<void> }>();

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
    const driver =
      kind === 'webgpu'
        ? await openWebGpu(life, onLost)
        : (await import('./webgl2.ts')).openWebGl2(life, onLost, kind === 'lent');

    const renderer = disposedWith(life, new Renderer(driver.backend, { depth: false }));
    // With sRGB output three adds a pass that gets half-transparent pixels wrong. The shader encodes instead.
    renderer.outputColorSpace = LinearSRGBColorSpace;
    renderer.sortObjects = false;
    renderer.onDeviceLost = onLost;
    await renderer.init();
    disarmAnimationLoop(renderer);
    const stage = new GpuContext(kind, renderer, loss.signal, onLost);
    renderer.onError = () => stage.presenter.suspectAll();
    reportRejectedShaders(driver, renderer, () => stage.confirmAlive());
    return stage;
  }

  /** Whether what has been drawn so far really was. If not, `lost` has aborted by the time this resolves. */
  async confirmAlive(): Promise<boolean> {
    if (!(await isAlive(this.renderer))) this.#onLost();
    return !this.lost.aborted;
  }

  /** The material for these layers once it is compiled; until then, a promise of that moment. */
  materialFor(variant: Variant): Material | Promise<void> {
    const key = keyOf(variant);
    let shader = this.#shaders.get(key);
    if (!shader) {
      // three drops a shader with its last mesh, so one is kept that is never drawn.
      const keeper = new PlanetMesh(pageMaterial(variant));
      const ready = this.presenter.compile(keeper).then(() => void (made.isReady = true));
      const made = { keeper, isReady: false, ready };
      this.#shaders.set(key, (shader = made));
    }
    return shader.isReady ? shader.keeper.material : shader.ready;
  }
}
