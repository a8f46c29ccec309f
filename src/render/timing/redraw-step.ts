import { clamp } from '../../core/math.ts';

const FINEST_PIXELS = 0.1;
const WIDEST_PIXELS = 0.25;
/** A browser can copy about a hundred canvases in a frame, and a slow one fewer. */
const REDRAWS_PER_FRAME = 80;

/**
 * The distance in pixels that a planet's surface moves before it is redrawn. The step widens when the page's planets
 * together would need too many redraws. With a fixed step, a late frame would make more of them due, and so make the
 * next frame later still.
 */
export class RedrawStep {
  #pixels = FINEST_PIXELS;
  #travel = 0;

  /** Records how far a planet has moved in this frame, and returns that distance in steps. */
  count(pixels: number): number {
    // However fast a planet turns, it needs only one redraw in a frame.
    this.#travel += Math.min(pixels, WIDEST_PIXELS);
    return pixels / this.#pixels;
  }

  endFrame(): void {
    this.#pixels = clamp(this.#travel / REDRAWS_PER_FRAME, FINEST_PIXELS, WIDEST_PIXELS);
    this.#travel = 0;
  }
}

export const redrawStep = new RedrawStep();
