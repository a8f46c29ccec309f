import { CanvasTarget, OrthographicCamera, Scene, type Mesh, type Renderer, type Vector4 } from 'three/webgpu';
import type { Backend } from '../scene/contract.ts';
import { afterSteps } from '../scene/timing/frame-loop.ts';
import { buildInStages } from '../three-internals/staged-build.ts';
import { AtlasLayout, type Cell } from './canvas-atlas.ts';
import { CanvasContexts, contextsFor } from './canvas-contexts.ts';
import { checked, compile } from './checks.ts';
import { afterPasses } from './pass.ts';

/** Something to draw. Its shader places it by `frame`: the centre (xy) and half size (zw) of its cell in clip space. */
export type FramedMesh = Mesh & { readonly uniforms: { readonly frame: Vector4 } };

/** What a planet gives the presenter. */
export interface ScreenClient {
  /** Back to front. The first has to fill the cell. */
  meshes: readonly FramedMesh[];
  wantsContext: boolean;
  /** Whether one frame follows another. */
  isLive(): boolean;
  takeCanvas(canvas?: HTMLCanvasElement): HTMLCanvasElement;
  /** It has to be drawn again though nothing about it has changed. */
  requestFrame(): void;
  onShown(): void;
  /** The GPU will not draw it, even alone. */
  onRefused(cause: unknown): void;
}

/** One planet's way onto its canvas: through a context of its own, or copied from the shared sheet. */
export interface Screen extends Cell {
  width: number;
  height: number;
  readonly client: ScreenClient;
  output: CanvasTarget | CanvasRenderingContext2D | undefined;
  /** Its next frame is drawn alone, and checked. */
  isSuspect: boolean;
}

/** Draws the planets that were queued in a frame. */
export class Presenter {
  readonly #renderer: Renderer;
  readonly #sheet: CanvasTarget;
  readonly #layout = new AtlasLayout();
  readonly #scene = Object.assign(new Scene(), { matrixWorldAutoUpdate: false });
  readonly #camera = Object.assign(new OrthographicCamera(), { matrixWorldAutoUpdate: false });
  // Filled anew each frame and not made anew, so that a steady frame allocates nothing.
  readonly #direct: Screen[] = [];
  readonly #copied: Screen[] = [];
  readonly #queued: Screen[] = [];
  readonly #alone: Mesh[] = [];
  readonly #onSheet: Mesh[] = [];
  #directCount = 0;
  #copiedCount = 0;
  #queuedCount = 0;
  #toldCount = 0;
  readonly #kind: Backend | 'lent';
  readonly #contexts = new CanvasContexts(({ client, width, height }: Screen) =>
    client.isLive() ? width * height : 0,
  );
  readonly #screens = new Set<Screen>();

  /** WebGL2 has no contexts to give, since three cannot draw to a second one. A `lent` stage gives its sheet instead. */
  constructor(renderer: Renderer, kind: Backend | 'lent') {
    this.#renderer = renderer;
    this.#sheet = renderer.getCanvasTarget();
    this.#kind = kind;
  }

  open(client: ScreenClient): Screen {
    const screen = { x: 0, y: 0, width: 0, height: 0, client, output: undefined, isSuspect: false };
    this.#screens.add(screen);
    return screen;
  }

  close(screen: Screen): void {
    this.#screens.delete(screen);
    this.#disconnect(screen);
    this.#alone.length = this.#onSheet.length = 0;
    // Those past the count were shown long ago, and must not keep a closed screen alive.
    this.#direct.length = this.#directCount;
    this.#copied.length = this.#copiedCount;
    this.#queued.length = this.#queuedCount;
  }

  async compile(mesh: Mesh): Promise<void> {
    const compileMesh = () => compile(this.#renderer, mesh, this.#camera, this.#scene);
    const { compiled } = await buildInStages(this.#renderer, compileMesh, { pause: afterPasses });
    await compiled;
  }

  /** One bad texture spoils a whole sheet, and the GPU does not say whose it was. Scene each planet alone does. */
  suspectAll(): void {
    for (const screen of this.#screens) {
      screen.isSuspect = true;
      screen.client.requestFrame();
    }
  }

  #drawAlone(screen: Screen): void {
    const { output, client } = screen;
    screen.isSuspect = false;
    checked(this.#renderer, () => {
      if (output instanceof CanvasTarget) this.#draw(output, screen, [screen], 0, 1);
      else this.#drawSheet([screen], 0, 1);
    }).catch(client.onRefused);
  }

  queue(screen: Screen): void {
    this.#route(screen);
    if (screen.isSuspect) this.#drawAlone(screen);
    else if (screen.output instanceof CanvasTarget) this.#direct[this.#directCount++] = screen;
    else this.#copied[this.#copiedCount++] = screen;
    this.#queued[this.#queuedCount++] = screen;
    afterSteps(this.#flush);
  }

  /** A screen changes its way only in a frame that draws it, so the change cannot be seen. */
  #route(screen: Screen): void {
    const { output, client } = screen;
    if (this.#kind === 'lent') {
      if (!output) client.takeCanvas(this.#renderer.domElement);
      screen.output = this.#sheet;
      return;
    }
    const limit = this.#kind === 'webgpu' && client.wantsContext ? contextsFor(this.#screens.size) : 0;
    const getsContext = limit > 0 && this.#contexts.isDue(screen, !output, limit);
    if (output && getsContext === output instanceof CanvasTarget) return;
    this.#disconnect(screen);
    const canvas = client.takeCanvas();
    screen.output = getsContext ? new CanvasTarget(canvas) : (canvas.getContext('2d') as CanvasRenderingContext2D);
    if (getsContext) for (const outranked of this.#contexts.grant(screen, limit)) outranked.client.requestFrame();
  }

  #disconnect(screen: Screen): void {
    const { output } = screen;
    if (!(output instanceof CanvasTarget) || output === this.#sheet) return;
    this.#contexts.release(screen);
    output.dispose();
    (output.domElement as HTMLCanvasElement).getContext('webgpu')?.unconfigure();
  }

  readonly #flush = (): void => {
    try {
      for (let index = 0; index < this.#directCount; index++) {
        const screen = this.#direct[index] as Screen;
        this.#draw(screen.output as CanvasTarget, screen, this.#direct, index, index + 1);
      }
      for (let first = 0; first < this.#copiedCount;) first = this.#drawSheet(this.#copied, first, this.#copiedCount);
      this.#directCount = this.#copiedCount = 0;

      // Last, because the page's own listeners run from here and may change anything, or print and so draw again.
      while (this.#toldCount < this.#queuedCount) this.#queued[this.#toldCount++]?.client.onShown();
    } catch {
      this.suspectAll();
    } finally {
      this.#directCount = this.#copiedCount = this.#queuedCount = this.#toldCount = 0;
    }
  };

  #draw(
    target: CanvasTarget,
    { width, height }: { width: number; height: number },
    screens: Screen[],
    first: number,
    end: number,
  ): void {
    const isSheet = target === this.#sheet;
    const children = (this.#scene.children = isSheet ? this.#onSheet : this.#alone);
    let count = 0;
    for (let index = first; index < end; index++) {
      const cell = screens[index] as Screen;
      const centreX = (2 * cell.x + cell.width) / width - 1;
      const centreY = 1 - (2 * cell.y + cell.height) / height;
      for (const mesh of cell.client.meshes) {
        mesh.uniforms.frame.set(isSheet ? centreX : 0, isSheet ? centreY : 0, cell.width / width, cell.height / height);
        children[count++] = mesh;
      }
    }
    children.length = count;
    this.#renderer.setCanvasTarget(target);
    if (target.domElement.width !== width || target.domElement.height !== height) target.setSize(width, height, false);
    this.#renderer.render(this.#scene, this.#camera);
    this.#renderer.setCanvasTarget(this.#sheet);
  }

  /** One scene, one render and one bitmap for the whole sheet: a bitmap for each planet is many times slower. */
  #drawSheet(screens: Screen[], first: number, count: number): number {
    const end = this.#layout.place(screens, first, count);
    this.#draw(this.#sheet, this.#layout, screens, first, end);
    const sheet = this.#sheet.domElement;
    const bitmap = sheet instanceof OffscreenCanvas ? sheet.transferToImageBitmap() : sheet;
    for (let index = first; index < end; index++) {
      const { x, y, width, height, output } = screens[index] as Screen;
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
