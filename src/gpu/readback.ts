import { CanvasTarget } from 'three/webgpu';
import { AtlasLayout } from './canvas-atlas.ts';
import type { CanvasRoute, DrawRoutes } from './canvas-route.ts';
import { PixelReader } from './pixel-reader.ts';

/** In device pixels. Handling more pixels than this on the CPU costs more than a copy on the GPU does. */
const MAX_AREA = 10_000;
/** A planet joins after this many steady frames in a row, so that one which a script keeps changing stays out. */
const STEADY_FRAMES = 8;
/** A planet that joins gets a new canvas, so a crowd joins over several frames. */
const JOINS_PER_FRAME = 50;

/** A route for as long as it is read back. It has no `context` until its first pixels have arrived. */
interface Member {
  readonly route: CanvasRoute;
  context?: CanvasRenderingContext2D;
}

/**
 * Shows a crowd of small planets through canvases that live in main memory. The browser's GPU process spends about
 * 65 µs on each accelerated canvas that changes, however small, which allows only some 200 in a frame. Here one atlas
 * is read back instead, and its pixels are handed out. They arrive a frame or two late.
 */
export class Readback {
  readonly #reader: PixelReader;
  readonly #draw: DrawRoutes;
  readonly #canvas = new OffscreenCanvas(1, 1);
  readonly #atlas = new CanvasTarget(this.#canvas);
  readonly #layout = new AtlasLayout();
  readonly #members = new Map<CanvasRoute, Member>();
  #queued: CanvasRoute[] = [];
  #joins = 0;
  #hasFailed = false;

  private constructor(reader: PixelReader, draw: DrawRoutes) {
    this.#reader = reader;
    this.#draw = draw;
  }

  static async open(device: GPUDevice, draw: DrawRoutes): Promise<Readback> {
    return new Readback(await PixelReader.open(device), draw);
  }

  /** True if a route is read back, and its earlier frames have yet to arrive. */
  isBehind(route: CanvasRoute): boolean {
    return this.#reader.isBusy && this.#members.has(route);
  }

  /** Queues a route's frame, or returns false if the frame has to be copied. Routes join only while `isCrowded`. */
  queue(route: CanvasRoute, isCrowded: boolean): boolean {
    if (route.steadyFrames < STEADY_FRAMES || this.#hasFailed) {
      this.release(route);
      return false;
    }
    if (!this.#members.has(route)) {
      if (!isCrowded || route.width * route.height > MAX_AREA || this.#joins >= JOINS_PER_FRAME) return false;
      this.#members.set(route, { route });
      this.#joins++;
    }
    this.#queued.push(route);
    return true;
  }

  /** Drops a route's frames that are still on their way. It then needs an accelerated canvas again. */
  release(route: CanvasRoute): void {
    if (this.#members.get(route)?.context) route.output = undefined;
    if (this.#members.delete(route)) this.#freeIfUnused();
  }

  /** Draws the queued routes, and starts to read them. */
  flush(): void {
    const routes = this.#queued.filter((route) => this.#members.has(route));
    this.#queued = [];
    this.#joins = 0;
    for (let first = 0, end; first < routes.length; first = end) {
      end = this.#layout.place(routes, first, routes.length);
      this.#draw(this.#atlas, this.#layout, routes, first, end);
      void this.#show(routes.slice(first, end));
    }
  }

  async #show(routes: readonly CanvasRoute[]): Promise<void> {
    // By the time that the pixels arrive, a later frame may have placed the routes elsewhere.
    const cells = routes.map((route) => ({ member: this.#members.get(route) as Member, x: route.x, y: route.y }));
    try {
      await this.#reader.read(this.#canvas, (pixels) => {
        for (const { member, x, y } of cells) this.#put(member, pixels, x, y);
      });
    } catch {
      // The planets go back to being copied. If the GPU was lost, their connections report that.
      this.#hasFailed = true;
    }
    this.#freeIfUnused();
  }

  #put(member: Member, pixels: ImageData, x: number, y: number): void {
    const { route } = member;
    const { width, height } = route;
    if (this.#members.get(route) !== member) return;
    // `willReadFrequently` is what keeps a canvas in main memory.
    member.context ??= route.output = Object.assign(route.client.slot.claim(), { width, height }).getContext('2d', {
      willReadFrequently: true,
    }) as CanvasRenderingContext2D;
    member.context.putImageData(pixels, -x, -y, x, y, width, height);
  }

  #freeIfUnused(): void {
    if (this.#members.size > 0) return;
    this.#reader.trim();
    this.#atlas.setSize(1, 1, false);
  }
}
