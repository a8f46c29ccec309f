import { CanvasTarget, OrthographicCamera, Scene, type Mesh, type Renderer } from 'three/webgpu';
import type { Backend } from '../spec/parameters.ts';
import { nativeApiOf } from './three-internals/native-api.ts';
import { buildInStages } from './three-internals/staged-build.ts';
import { afterTextureShaders } from './build-order.ts';
import { AtlasLayout } from './canvas-atlas.ts';
import { CanvasContexts, contextsFor } from './canvas-contexts.ts';
import type { CanvasClient, CanvasRoute, DrawRoutes } from './canvas-route.ts';
import { checked, compile } from './checks.ts';
import type { Readback } from './readback.ts';

/** `lent` is a WebGL2 context whose own canvas is displayed by one planet. */
export type ContextKind = Backend | 'lent';

export type { FramedMesh } from './canvas-route.ts';

/** When more planets than this are redrawn in a frame, the small ones are read back and not copied. */
const CROWD = 100;
/** Short steps of a shader's build share a task, since each new task may have to wait for a slice of a file's rows. */
const BUILD_SLICE_MS = 8;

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
  /** The routes that were queued in this frame, and in the one before. */
  #redraws = 0;
  #lastRedraws = 0;
  #readback: Readback | undefined;
  #hasSeenCrowd = false;
  /** Shaders are built one after another, so that the driver can compile the first while the next is built. */
  #lastBuild: Promise<unknown> = Promise.resolve();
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
    const route = { x: 0, y: 0, width: 0, height: 0, client, output: undefined, isSuspect: false, steadyFrames: 0 };
    this.#routes.add(route);
    return route;
  }

  close(route: CanvasRoute): void {
    this.#routes.delete(route);
    this.#readback?.release(route);
    this.#disconnect(route);
    this.#alone.length = this.#onAtlas.length = 0;
    // Entries past the counts are left from earlier frames, and must not keep a closed route alive.
    this.#direct.length = this.#directCount;
    this.#copied.length = this.#copiedCount;
    this.#queued.length = this.#queuedCount;
  }

  async compile(mesh: Mesh): Promise<void> {
    const compileMesh = () => compile(this.#renderer, mesh, this.#camera, this.#scene);
    let taskStart = -Infinity;
    const pause = async () => {
      if (performance.now() - taskStart < BUILD_SLICE_MS) return;
      await afterTextureShaders();
      taskStart = performance.now();
    };
    const building = this.#lastBuild.then(() => buildInStages(this.#renderer, compileMesh, { pause }));
    this.#lastBuild = building.catch(() => {});
    const { compiled } = await building;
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

  /** True if a steady frame should be skipped, because the route's earlier frames have yet to reach its canvas. */
  isBehind(route: CanvasRoute): boolean {
    return this.#readback?.isBehind(route) ?? false;
  }

  /**
   * A frame is steady if only the clock has changed, and nothing on the page keeps in step with the picture. Such a
   * frame may reach the canvas a little late, and `onShown` may then not be called.
   */
  queue(route: CanvasRoute, isSteady: boolean): void {
    route.steadyFrames = isSteady && !(route.output instanceof CanvasTarget) ? route.steadyFrames + 1 : 0;
    this.#redraws++;
    const isCrowded = isSteady && this.#lastRedraws > CROWD;
    if (isCrowded && !this.#hasSeenCrowd) void this.#openReadback();
    if (this.#readback?.queue(route, isCrowded)) return;
    this.#chooseOutput(route);
    if (route.isSuspect) this.#drawAlone(route);
    else if (route.output instanceof CanvasTarget) this.#direct[this.#directCount++] = route;
    else this.#copied[this.#copiedCount++] = route;
    this.#queued[this.#queuedCount++] = route;
  }

  /** If this fails, or the back end is WebGL2, a crowd is still copied. */
  async #openReadback(): Promise<void> {
    this.#hasSeenCrowd = true;
    const { device } = nativeApiOf(this.#renderer);
    if (!device) return;
    const opening = import('./readback.ts').then(({ Readback }) => Readback.open(device, this.#draw));
    this.#readback = await opening.catch(() => undefined);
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
    route.x = route.y = 0;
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
    this.#lastRedraws = this.#redraws;
    this.#redraws = 0;
    for (const { client } of fault?.routes ?? []) client.onFault(fault?.cause);
    try {
      this.#readback?.flush();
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

  readonly #draw: DrawRoutes = (target, { width, height }, routes, first, end) => {
    const children = (this.#scene.children = end - first > 1 ? this.#onAtlas : this.#alone);
    let count = 0;
    for (let index = first; index < end; index++) {
      const cell = routes[index] as CanvasRoute;
      const centreX = (2 * cell.x + cell.width) / width - 1;
      const centreY = 1 - (2 * cell.y + cell.height) / height;
      for (const mesh of cell.client.meshes) {
        mesh.uniforms.frame.set(centreX, centreY, cell.width / width, cell.height / height);
        children[count++] = mesh;
      }
    }
    children.length = count;
    this.#renderer.setCanvasTarget(target);
    if (target.domElement.width !== width || target.domElement.height !== height) target.setSize(width, height, false);
    this.#renderer.render(this.#scene, this.#camera);
    this.#renderer.setCanvasTarget(this.#atlas);
  };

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
