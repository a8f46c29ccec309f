import { CanvasTarget, OrthographicCamera, Scene, type Mesh, type Renderer, type Vector4 } from 'three/webgpu';
import type { Backend } from '../spec/parameters.ts';
import { buildInStages } from './three-internals/staged-build.ts';
import { AtlasLayout, type Cell } from './canvas-atlas.ts';
import { CanvasContexts, contextsFor } from './canvas-contexts.ts';
import type { CanvasSlot } from './canvas-slot.ts';
import { checked, compile } from './checks.ts';
import { afterTextureShaders } from './texture-shader.ts';

/** `lent` is a WebGL2 context whose own canvas is displayed by one planet. */
export type ContextKind = Backend | 'lent';

/** A mesh whose shader places it by `frame`: the centre (xy) and half size (zw) of its planet's box in clip space. */
export type FramedMesh = Mesh & {
  readonly uniforms: { readonly frame: Vector4 };
  /** True for a mesh that is part of the planet's surface, such as a country's land. Tiles are drawn over it. */
  isGround?: boolean;
};

/** What a planet gives the presenter. */
export interface CanvasClient {
  /** The meshes of the queued frame, from back to front. */
  meshes: readonly FramedMesh[];
  readonly slot: CanvasSlot;
  /** Set to false to have frames copied to a 2D canvas, and never drawn to a WebGPU canvas directly. */
  wantsContext: boolean;
  /** True if the planet is being drawn continuously. */
  isLive(): boolean;
  /** Asks for another frame, even though nothing about the planet has changed. */
  requestFrame(): void;
  onShown(): void;
  /** Called if the GPU refuses to draw the planet, even by itself. */
  onRefused(cause: unknown): void;
  /** Called if a frame was lost to an exception that could not be traced to one planet. */
  onFault(cause: unknown): void;
}

/**
 * How one planet's frames reach its canvas: drawn directly, or copied from the atlas, a canvas that all planets share.
 */
export interface CanvasRoute extends Cell {
  width: number;
  height: number;
  readonly client: CanvasClient;
  output: CanvasTarget | CanvasRenderingContext2D | undefined;
  /** True if the next frame has to be drawn by itself, and checked for GPU errors. */
  isSuspect: boolean;
}

/** Draws the planets that were queued in a frame. */
export class Presenter {
  readonly #renderer: Renderer;
  readonly #atlas: CanvasTarget;
  readonly #layout = new AtlasLayout();
  readonly #scene = Object.assign(new Scene(), { matrixWorldAutoUpdate: false });
  readonly #camera = Object.assign(new OrthographicCamera(), { matrixWorldAutoUpdate: false });
  // These arrays are reused, so that a steady frame allocates nothing.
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
  /** An exception in the last frame. It is kept until drawing each planet by itself shows which one caused it. */
  #fault: { cause: unknown; routes: CanvasRoute[] } | undefined;

  /**
   * Only WebGPU gives planets canvases of their own, because three's WebGL2 back end cannot draw to a second canvas.
   */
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
    // Entries past the counts are left from earlier frames, and must not keep a closed route alive.
    this.#direct.length = this.#directCount;
    this.#copied.length = this.#copiedCount;
    this.#queued.length = this.#queuedCount;
  }

  async compile(mesh: Mesh): Promise<void> {
    const compileMesh = () => compile(this.#renderer, mesh, this.#camera, this.#scene);
    const { compiled } = await buildInStages(this.#renderer, compileMesh, { pause: afterTextureShaders });
    await compiled;
  }

  /** Redraws each planet by itself, to find which one caused a GPU error. One bad texture spoils the whole atlas. */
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

  /**
   * Chooses between drawing directly and copying. The choice changes only in a frame that draws, so nothing flickers.
   */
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

  /** Draws every queued planet. */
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

      // Notify last, because the page's listeners run from here. They may change anything, or print and so draw again.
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

  /**
   * Draws as many routes as fit on the atlas, and returns the index of the next. One bitmap for all is far faster than
   * one each.
   */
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
