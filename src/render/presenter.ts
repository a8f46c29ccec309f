import { CanvasTarget, OrthographicCamera, Scene, type Renderer } from 'three/webgpu';
import type { Globe } from '../three/globe.ts';
import { afterSteps } from './frame-loop.ts';
import { SheetLayout, type Cell } from './sheet.ts';

/** Each animated WebGPU canvas costs the browser about a millisecond a frame, so only the first few planets get one. */
const MAX_OWN_CONTEXTS = 8;

/** One planet's way onto its canvas: through a WebGPU context of its own, or copied from the shared sheet. */
export interface Screen extends Cell {
  width: number;
  height: number;
  readonly globe: Globe;
  readonly output: CanvasTarget | CanvasRenderingContext2D;
  readonly onShown: () => void;
}

/** Draws the planets that were queued in a frame. */
export class Presenter {
  readonly #renderer: Renderer;
  readonly #sheet: CanvasTarget;
  readonly #layout = new SheetLayout();
  readonly #scene = Object.assign(new Scene(), { matrixWorldAutoUpdate: false });
  readonly #camera = Object.assign(new OrthographicCamera(), { matrixWorldAutoUpdate: false });
  // Filled anew each frame, and never shortened, so that a steady frame allocates nothing.
  readonly #direct: Screen[] = [];
  readonly #copied: Screen[] = [];
  #directCount = 0;
  #copiedCount = 0;
  #freeContexts: number;

  /** WebGL2 has no contexts to give: a page gets only 16, and three cannot draw to a second one. */
  constructor(renderer: Renderer, givesContexts: boolean) {
    this.#renderer = renderer;
    this.#sheet = renderer.getCanvasTarget();
    this.#freeContexts = givesContexts ? MAX_OWN_CONTEXTS : 0;
  }

  open(canvas: HTMLCanvasElement, globe: Globe, wantsContext: boolean, onShown: () => void): Screen {
    const isDirect = wantsContext && this.#freeContexts > 0;
    if (isDirect) this.#freeContexts--;
    const output = isDirect ? new CanvasTarget(canvas) : (canvas.getContext('2d') as CanvasRenderingContext2D);
    return { x: 0, y: 0, width: 0, height: 0, globe, output, onShown };
  }

  close({ output }: Screen): void {
    // Between frames the lists hold only screens that were already shown.
    this.#direct.length = this.#directCount;
    this.#copied.length = this.#copiedCount;
    this.#scene.children.length = 0;
    if (!(output instanceof CanvasTarget)) return;
    output.dispose();
    (output.domElement as HTMLCanvasElement).getContext('webgpu')?.unconfigure();
    this.#freeContexts++;
  }

  /** Builds a globe's shader without blocking the page. */
  compile(globe: Globe): Promise<void> {
    return this.#renderer.compileAsync(globe, this.#camera, this.#scene);
  }

  queue(screen: Screen): void {
    if (screen.output instanceof CanvasTarget) this.#direct[this.#directCount++] = screen;
    else this.#copied[this.#copiedCount++] = screen;
    afterSteps(this.#flush);
  }

  readonly #flush = (): void => {
    const directCount = this.#directCount;
    const copiedCount = this.#copiedCount;
    this.#directCount = this.#copiedCount = 0;
    for (let index = 0; index < directCount; index++) {
      const screen = this.#direct[index] as Screen;
      this.#draw(screen.output as CanvasTarget, screen, this.#direct, index, index + 1);
    }
    for (let first = 0; first < copiedCount;) first = this.#drawSheet(first, copiedCount);

    // Last, because the page's own listeners run from here and may change anything.
    for (let index = 0; index < directCount; index++) this.#direct[index]?.onShown();
    for (let index = 0; index < copiedCount; index++) this.#copied[index]?.onShown();
  };

  #draw(
    target: CanvasTarget,
    { width, height }: { width: number; height: number },
    screens: Screen[],
    first: number,
    end: number,
  ): void {
    const { children } = this.#scene;
    children.length = end - first;
    for (let index = first; index < end; index++) {
      const cell = screens[index] as Screen;
      const centreX = (2 * cell.x + cell.width) / width - 1;
      const centreY = 1 - (2 * cell.y + cell.height) / height;
      cell.globe.uniforms.frame.set(centreX, centreY, cell.width / width, cell.height / height);
      children[index - first] = cell.globe;
    }
    this.#renderer.setCanvasTarget(target);
    if (target.domElement.width !== width || target.domElement.height !== height) target.setSize(width, height, false);
    this.#renderer.render(this.#scene, this.#camera);
    this.#renderer.setCanvasTarget(this.#sheet);
  }

  /** One scene, one render and one bitmap for the whole sheet: a bitmap for each planet is many times slower. */
  #drawSheet(first: number, count: number): number {
    const end = this.#layout.place(this.#copied, first, count);
    this.#draw(this.#sheet, this.#layout, this.#copied, first, end);
    const bitmap = this.#takeBitmap();
    for (let index = first; bitmap && index < end; index++) {
      const { x, y, width, height, output } = this.#copied[index] as Screen;
      const context = output as CanvasRenderingContext2D;
      if (context.canvas.width !== width || context.canvas.height !== height)
        Object.assign(context.canvas, { width, height });
      else context.clearRect(0, 0, width, height);
      context.drawImage(bitmap, x, y, width, height, 0, 0, width, height);
    }
    bitmap?.close();
    return end;
  }

  /** A context that was lost a moment ago throws here, before its event has told us. */
  #takeBitmap(): ImageBitmap | null {
    try {
      return (this.#sheet.domElement as OffscreenCanvas).transferToImageBitmap();
    } catch {
      return null;
    }
  }
}
