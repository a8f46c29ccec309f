import { CanvasTarget, OrthographicCamera, Scene, type Renderer } from 'three/webgpu';
import { checked, compile } from '../surface/gpu.ts';
import type { Globe } from '../three/globe.ts';
import { afterSteps } from './frame-loop.ts';
import { SheetLayout, type Cell } from './sheet.ts';

/**
 * Each animated WebGPU canvas costs the browser about a millisecond a frame, and a copy from the sheet a tenth of that.
 * So only the first few planets get a context, and fewer as a crowd needs the time: 8 of 12, 4 of 24, 1 of 100.
 */
const contextsFor = (planets: number): number => Math.min(Math.floor(100 / planets), 8);

/** What a planet gives the presenter. */
export interface Subject {
  readonly globe: Globe;
  wantsContext: boolean;
  takeCanvas(): HTMLCanvasElement;
  onShown(): void;
  /** Its last frame may have been spoilt by another planet's fault, and has to be drawn again. */
  onSpoilt(): void;
  /** The GPU will not draw it, even alone. */
  onRefused(cause: unknown): void;
}

/** One planet's way onto its canvas: through a WebGPU context of its own, or copied from the shared sheet. */
export interface Screen extends Cell {
  width: number;
  height: number;
  readonly subject: Subject;
  output: CanvasTarget | CanvasRenderingContext2D | undefined;
  /** Its next frame is drawn alone, and checked. */
  isSuspect: boolean;
}

/** Draws the planets that were queued in a frame. */
export class Presenter {
  readonly #renderer: Renderer;
  readonly #sheet: CanvasTarget;
  readonly #layout = new SheetLayout();
  readonly #scene = Object.assign(new Scene(), { matrixWorldAutoUpdate: false });
  readonly #camera = Object.assign(new OrthographicCamera(), { matrixWorldAutoUpdate: false });
  // Filled anew each frame and not made anew, so that a steady frame allocates nothing.
  readonly #direct: Screen[] = [];
  readonly #copied: Screen[] = [];
  readonly #queued: Screen[] = [];
  readonly #alone: Globe[] = [];
  readonly #onSheet: Globe[] = [];
  #directCount = 0;
  #copiedCount = 0;
  #queuedCount = 0;
  #toldCount = 0;
  readonly #givesContexts: boolean;
  /** The screens that have a context, oldest first. */
  #owners: Screen[] = [];
  readonly #screens = new Set<Screen>();

  /** WebGL2 has no contexts to give: a page gets only 16, and three cannot draw to a second one. */
  constructor(renderer: Renderer, givesContexts: boolean) {
    this.#renderer = renderer;
    this.#sheet = renderer.getCanvasTarget();
    this.#givesContexts = givesContexts;
  }

  open(subject: Subject): Screen {
    const screen = { x: 0, y: 0, width: 0, height: 0, subject, output: undefined, isSuspect: false };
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

  compile(globe: Globe): Promise<void> {
    return compile(this.#renderer, globe, this.#camera, this.#scene);
  }

  /** One bad texture spoils a whole sheet, and the GPU does not say whose it was. Drawing each planet alone does. */
  suspectAll(): void {
    for (const screen of this.#screens) {
      screen.isSuspect = true;
      screen.subject.onSpoilt();
    }
  }

  #drawAlone(screen: Screen): void {
    const { output, subject } = screen;
    screen.isSuspect = false;
    checked(this.#renderer, () => {
      if (output instanceof CanvasTarget) this.#draw(output, screen, [screen], 0, 1);
      else this.#drawSheet([screen], 0, 1);
    }).catch(subject.onRefused);
  }

  queue(screen: Screen): void {
    // A screen changes its way only in a frame that draws it, so the change cannot be seen.
    if (!screen.output || this.#owners.indexOf(screen) >= this.#contextsOpenTo(screen)) this.#connect(screen);
    if (screen.isSuspect) this.#drawAlone(screen);
    else if (screen.output instanceof CanvasTarget) this.#direct[this.#directCount++] = screen;
    else this.#copied[this.#copiedCount++] = screen;
    this.#queued[this.#queuedCount++] = screen;
    afterSteps(this.#flush);
  }

  #contextsOpenTo({ subject }: Screen): number {
    return this.#givesContexts && subject.wantsContext ? contextsFor(this.#screens.size) : 0;
  }

  #connect(screen: Screen): void {
    const getsContext = this.#owners.length < this.#contextsOpenTo(screen);
    this.#disconnect(screen);
    const canvas = screen.subject.takeCanvas();
    screen.output = getsContext ? new CanvasTarget(canvas) : (canvas.getContext('2d') as CanvasRenderingContext2D);
    if (getsContext) this.#owners.push(screen);
  }

  #disconnect(screen: Screen): void {
    const { output } = screen;
    if (!(output instanceof CanvasTarget)) return;
    this.#owners = this.#owners.filter((owner) => owner !== screen);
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
      while (this.#toldCount < this.#queuedCount) this.#queued[this.#toldCount++]?.subject.onShown();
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
    const children = (this.#scene.children = target === this.#sheet ? this.#onSheet : this.#alone);
    children.length = end - first;
    for (let index = first; index < end; index++) {
      const cell = screens[index] as Screen;
      const centreX = (2 * cell.x + cell.width) / width - 1;
      const centreY = 1 - (2 * cell.y + cell.height) / height;
      cell.subject.globe.uniforms.frame.set(centreX, centreY, cell.width / width, cell.height / height);
      children[index - first] = cell.subject.globe;
    }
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
