/**
 * Holds the canvas that shows a planet. A canvas can never change its kind of context, so the GPU code swaps in another
 * whenever the planet's frames take a different route. The slot's owner only has to display `canvas`.
 */
export class CanvasSlot {
  canvas = document.createElement('canvas');
  /** True for a picture that is drawn once and never displayed. It takes none of the page's few GPU canvases. */
  readonly isOffscreen: boolean;
  readonly #onSwap: (() => void) | undefined;
  #isUsed = false;

  /** `onSwap` has to display the new canvas before the next paint. Leave it out for an offscreen picture. */
  constructor(onSwap?: () => void) {
    this.isOffscreen = !onSwap;
    this.#onSwap = onSwap;
  }

  /** Returns the canvas to draw on: the one that is given, or else one that has no context yet. */
  claim(canvas?: HTMLCanvasElement): HTMLCanvasElement {
    if (canvas || this.#isUsed) this.reset(canvas);
    this.#isUsed = true;
    return this.canvas;
  }

  /** Frees the picture, and swaps in another canvas. */
  reset(canvas = document.createElement('canvas')): void {
    // Shrinking frees the pixels now, without waiting for the garbage collector.
    this.canvas.width = this.canvas.height = 1;
    this.canvas = canvas;
    this.#isUsed = false;
    this.#onSwap?.();
  }
}
