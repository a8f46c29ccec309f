import { RADIANS_PER_DEGREE } from '../model/math.ts';
import type { Turning } from './turning.ts';
import type { Disc } from './view.ts';

export interface PointerOptions {
  readonly isEnabled: () => boolean;
  readonly hasInertia: () => boolean;
  readonly disc: () => Disc;
}

const KEY_DEGREES = 10;
/** Right and down on screen. */
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** The hand's speed is taken over about this long, and a hand that has rested for longer has none. */
const SPEED_MS = 80;
const MAX_SPEED = 720;
/** A hand that has moved further than this was not clicking. */
const CLICK_PIXELS = 5;

/** Drag and arrow keys. Both move the ground the way the hand goes. The wheel is left to the page. */
export class PointerController {
  readonly #turning: Turning;
  readonly #options: PointerOptions;
  #drag: { last: PointerEvent; disc: Disc; north: number; east: number } | undefined;
  #draggedPixels = 0;

  /** Events are taken only from the canvas inside `frame`, so markers and the button keep theirs. */
  constructor(frame: HTMLElement, turning: Turning, options: PointerOptions) {
    this.#turning = turning;
    this.#options = options;
    const isOurs = ({ target }: Event) =>
      options.isEnabled() && target instanceof HTMLCanvasElement && target.parentNode === frame;
    frame.addEventListener('pointerdown', (event) => isOurs(event) && this.#grab(event));
    frame.addEventListener('keydown', (event) => isOurs(event) && this.#nudge(event));
    frame.addEventListener('click', (event) => isOurs(event) && this.#swallowIfDragged(event));
    frame.addEventListener('pointermove', (event) => this.#move(event));
    for (const type of ['pointerup', 'pointercancel', 'lostpointercapture'] as const) {
      frame.addEventListener(type, (event) => this.#letGo(event));
    }
  }

  #grab(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    // Only a real pointer can be captured.
    if (event.isTrusted) (event.target as Element).setPointerCapture(event.pointerId);
    this.#drag = { last: event, disc: this.#options.disc(), north: 0, east: 0 };
    this.#draggedPixels = 0;
    this.#turning.hold();
  }

  #move(event: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.last.pointerId !== event.pointerId) return;
    if (event.isTrusted && event.buttons === 0) return this.#letGo(event);
    const degreesPerPixel = 1 / drag.disc.radius / RADIANS_PER_DEGREE;
    const right = (event.clientX - drag.last.clientX) * degreesPerPixel;
    const down = (event.clientY - drag.last.clientY) * degreesPerPixel;
    const tilt = drag.disc.tilt * RADIANS_PER_DEGREE;
    const north = down * Math.cos(tilt) - right * Math.sin(tilt);
    const east = -right * Math.cos(tilt) - down * Math.sin(tilt);

    const milliseconds = Math.max(event.timeStamp - drag.last.timeStamp, 1);
    const kept = Math.exp(-milliseconds / (SPEED_MS / 2));
    drag.north = drag.north * kept + ((1000 * north) / milliseconds) * (1 - kept);
    drag.east = drag.east * kept + ((1000 * east) / milliseconds) * (1 - kept);
    drag.last = event;
    this.#draggedPixels += Math.hypot(right, down) / degreesPerPixel;
    this.#turning.by(north, east);
  }

  #letGo(event: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.last.pointerId !== event.pointerId) return;
    this.#drag = undefined;
    const isThrown = event.type === 'pointerup' && event.timeStamp - drag.last.timeStamp < SPEED_MS;
    const limit = Math.min(MAX_SPEED / Math.hypot(drag.north, drag.east), 1);
    if (isThrown && this.#options.hasInertia()) this.#turning.coast(drag.north * limit, drag.east * limit);
    else this.#turning.stop();
  }

  /** The end of a drag must not follow a link around the planet, or look to the page like the choice of a place. */
  #swallowIfDragged(click: Event): void {
    if (this.#draggedPixels <= CLICK_PIXELS) return;
    click.preventDefault();
    click.stopPropagation();
  }

  #nudge(event: KeyboardEvent): void {
    const [right, down] = ARROWS[event.key] ?? [];
    if (right === undefined || down === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.#turning.stop();
    this.#turning.by(down * KEY_DEGREES, -right * KEY_DEGREES);
  }
}
