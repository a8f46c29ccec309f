import { CanvasTarget, OrthographicCamera, Scene, type Mesh, type Renderer, type Vector4 } from 'three/webgpu';
import type { Backend } from '../spec/parameters.ts';
import { buildInStages } from './three-internals/staged-build.ts';
import { AtlasLayout, type Cell } from './canvas-atlas.ts';
import { CanvasContexts, contextsFor } from './canvas-contexts.ts';
import type { CanvasSlot } from './canvas-slot.ts';
import { checked, compile } from './checks.ts';
import { afterTextureShaders } from './texture-shader.ts';

/** `lent` is WebGL2 on a canvas that one planet shows as its own. */
export type ContextKind = Backend | 'lent';

/** Something to draw. Its shader places it by `frame`: the centre (xy) and half size (zw) of its cell in clip space. */
export type FramedMesh = Mesh & {
  readonly uniforms: { readonly frame: Vector4 };
  /** It is part of the planet's own map, and so lies under tiles. */
  isGround?: boolean;
};

/** What a planet gives the presenter. */
export interface CanvasClient {
  /** Back to front. The first has to fill the cell. */
  meshes: readonly FramedMesh[];
  readonly slot: CanvasSlot;
  /** False forces the copy to a 2D canvas. */
  wantsContext: boolean;
  /** Whether one frame follows another. */
  isLive(): boolean;
  /** It has to be drawn again though nothing about it has changed. */
  requestFrame(): void;
  onShown(): void;
  /** The GPU will not draw it, even alone. */
  onRefused(cause: unknown): void;
  /** A frame was lost to an exception that no one planet brought about. */
  onFault(cause: unknown): void;
}

/** One planet's way onto its canvas: through a context of its own, or copied from the shared atlas. */
export interface CanvasRoute extends Cell {
  width: number;
  height: number;
  readonly client: CanvasClient;
  output: CanvasTarget | CanvasRenderingContext2D | undefined;
  /** Its next frame is drawn alone, and checked. */
  isSuspect: boolean;
}

/** Draws the planets that were queued in a frame. */
export class Presenter {
  readonly #renderer: Renderer;
  readonly #atlas: CanvasTarget;
  readonly #layout = new AtlasLayout();
  readonly #scene = Object.assign(new Scene(), { matrixWorldAutoUpdate: false });
  readonly #camera = Object.assign(new OrthographicCamera(), { matrixWorldAutoUpdate: false });
  // Filled anew each frame and not made anew, so that a steady frame allocates nothing.
  readonly #direct: CanvasRoute[] = [];
  readonly #copied: CanvasRoute[] = [];
  readonly #queued: CanvasRoute[] = [];
  readonly #alone: Mesh[] = [];
  readonly #onAtlas: Mesh[] = [];
  #directCount = 0;
  #copiedCount = 0;
  #queuedCount = 0;
  #toldCount = 0;
  readonly #kind: ContextKind;
  readonly #contexts = new CanvasContexts(({ client, width, height }: CanvasRoute) =>
    client.isLive() ? width * height : 0,
  );
  readonly #routes = new Set<CanvasRoute>();
  /** An exception in the last frame, until drawing each planet alone shows whose it was. */
  #fault: { cause: unknown; routes: CanvasRoute[] } | undefined;

  /** WebGL2 has no contexts to give, since three cannot draw to a second one. A `lent` context gives its atlas instead. */
  constructor(renderer: Renderer, kind: ContextKind) {
    this.#renderer = renderer;
    this.#atlas = renderer.getCanvasTarget();
    this.#kind = kind;
  }

  open(client: CanvasClient): CanvasRoute {
    const route = { x: 0, y: 0, width: 0, height: 0, client, output: undefined, isSuspect: false };
    this.#routes.add(route);
    return route;
  }

  close(route: CanvasRoute): void {
    this.#routes.delete(route);
    this.#disconnect(route);
    this.#alone.length = this.#onAtlas.length = 0;
    // Those past the count were shown long ago, and must not keep a closed route alive.
    this.#direct.length = this.#directCount;
    this.#copied.length = this.#copiedCount;
    this.#queued.length = this.#queuedCount;
  }

  async compile(mesh: Mesh): Promise<void> {
    const compileMesh = () => compile(this.#renderer, mesh, this.#camera, this.#scene);
    const { compiled } = await buildInStages(this.#renderer, compileMesh, { pause: afterTextureShaders });
    await compiled;
  }

  /** One bad texture spoils a whole atlas, and the GPU does not say whose it was. Drawing each planet alone does. */
  suspectAll(): void {
    for (const route of this.#routes) {
      route.isSuspect = true;
      route.client.requestFrame();
    }
  }

  #drawAlone(route: CanvasRoute): void {
    const { output, client } = route;
    route.isSuspect = false;
    checked(this.#renderer, () => {
      try {
        if (output instanceof CanvasTarget) this.#draw(output, route, [route], 0, 1);
        else this.#drawAtlas([route], 0, 1);
      } catch (cause) {
        this.#fault = undefined;
        throw cause;
      }
    }).catch(client.onRefused);
  }

  queue(route: CanvasRoute): void {
    this.#chooseOutput(route);
    if (route.isSuspect) this.#drawAlone(route);
    else if (route.output instanceof CanvasTarget) this.#direct[this.#directCount++] = route;
    else this.#copied[this.#copiedCount++] = route;
    this.#queued[this.#queuedCount++] = route;
  }

  /** A route changes only in a frame that draws it, so the change cannot be seen. */
  #chooseOutput(route: CanvasRoute): void {
    const { output, client } = route;
    if (this.#kind === 'lent') {
      if (!output) client.slot.claim(this.#renderer.domElement);
      route.output = this.#atlas;
      return;
    }
    const limit = this.#kind === 'webgpu' && client.wantsContext ? contextsFor(this.#routes.size) : 0;
    const getsContext = limit > 0 && this.#contexts.isDue(route, !output, limit);
    if (output && getsContext === output instanceof CanvasTarget) return;
    this.#disconnect(route);
    const canvas = client.slot.claim();
    route.output = getsContext ? new CanvasTarget(canvas) : (canvas.getContext('2d') as CanvasRenderingContext2D);
    if (getsContext) for (const outranked of this.#contexts.grant(route, limit)) outranked.client.requestFrame();
  }

  #disconnect(route: CanvasRoute): void {
    const { output } = route;
    if (!(output instanceof CanvasTarget) || output === this.#atlas) return;
    this.#contexts.release(route);
    output.dispose();
    (output.domElement as HTMLCanvasElement).getContext('webgpu')?.unconfigure();
  }

  /** Draws all that were queued. */
  readonly flush = (): void => {
    const fault = this.#fault;
    this.#fault = undefined;
    for (const { client } of fault?.routes ?? []) client.onFault(fault?.cause);
    try {
      for (let index = 0; index < this.#directCount; index++) {
        const route = this.#direct[index] as CanvasRoute;
        this.#draw(route.output as CanvasTarget, route, this.#direct, index, index + 1);
      }
      for (let first = 0; first < this.#copiedCount;) first = this.#drawAtlas(this.#copied, first, this.#copiedCount);
      this.#directCount = this.#copiedCount = 0;

      // Last, because the page's own listeners run from here and may change anything, or print and so draw again.
      while (this.#toldCount < this.#queuedCount) this.#queued[this.#toldCount++]?.client.onShown();
    } catch (cause) {
      this.#fault = { cause, routes: this.#queued.slice(0, this.#queuedCount) };
      this.suspectAll();
    } finally {
      this.#directCount = this.#copiedCount = this.#queuedCount = this.#toldCount = 0;
    }
  };

  #draw(
    target: CanvasTarget,
    { width, height }: { width: number; height: number },
    routes: CanvasRoute[],
    first: number,
    end: number,
  ): void {
    const isAtlas = target === this.#atlas;
    const children = (this.#scene.children = isAtlas ? this.#onAtlas : this.#alone);
    let count = 0;
    for (let index = first; index < end; index++) {
      const cell = routes[index] as CanvasRoute;
      const centreX = (2 * cell.x + cell.width) / width - 1;
      const centreY = 1 - (2 * cell.y + cell.height) / height;
      for (const mesh of cell.client.meshes) {
        mesh.uniforms.frame.set(isAtlas ? centreX : 0, isAtlas ? centreY : 0, cell.width / width, cell.height / height);
        children[count++] = mesh;
      }
    }
    children.length = count;
    this.#renderer.setCanvasTarget(target);
    if (target.domElement.width !== width || target.domElement.height !== height) target.setSize(width, height, false);
    this.#renderer.render(this.#scene, this.#camera);
    this.#renderer.setCanvasTarget(this.#atlas);
  }

  /** One scene, one render and one bitmap for the whole atlas: a bitmap for each planet is many times slower. */
  #drawAtlas(routes: CanvasRoute[], first: number, count: number): number {
    const end = this.#layout.place(routes, first, count);
    this.#draw(this.#atlas, this.#layout, routes, first, end);
    const atlas = this.#atlas.domElement;
    const bitmap = atlas instanceof OffscreenCanvas ? atlas.transferToImageBitmap() : atlas;
    for (let index = first; index < end; index++) {
      const { x, y, width, height, output } = routes[index] as CanvasRoute;
      const context = output as CanvasRenderingContext2D;
      if (context.canvas.width !== width || context.canvas.height !== height)
        Object.assign(context.canvas, { width, height });
      else context.clearRect(0, 0, width, height);
      context.drawImage(bitmap, x, y, width, height, 0, 0, width, height);
    }
    if (bitmap instanceof ImageBitmap) bitmap.close();
    return end;
  }
}
