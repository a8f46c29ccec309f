import { RADIANS_PER_DEGREE } from '../model/math.ts';
import type { Turning } from './turning.ts';
import type { Disc } from './view.ts';

export interface PointerOptions {
  readonly isEnabled: () => boolean;
  readonly hasInertia: () => boolean;
  readonly disc: () => Disc;
  readonly focusCanvas: () => void;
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
/** What has its own use for a drag and for arrow keys: our buttons, and fields in a marker. */
const CONTROLS = '[part$=button], input, select, textarea, video, audio, [contenteditable], [role=slider]';

/** How the centre's place changes when the ground moves right and down on screen. */
function turnFor(right: number, down: number, tilt: number): [north: number, east: number] {
  const [cos, sin] = [Math.cos(tilt * RADIANS_PER_DEGREE), Math.sin(tilt * RADIANS_PER_DEGREE)];
  return [down * cos - right * sin, -right * cos - down * sin];
}

interface Drag {
  readonly start: PointerEvent;
  readonly disc: Disc;
  /** A press turns nothing until it cannot be a click on a marker, or the start of a scroll. */
  isTurning: boolean;
  last: PointerEvent;
  /** Degrees a second. */
  north: number;
  east: number;
}

/** Drag and arrow keys, on the globe and on its markers. Both move the ground the way the hand goes. */
export class PointerController {
  readonly #frame: HTMLElement;
  readonly #turning: Turning;
  readonly #options: PointerOptions;
  #drag: Drag | undefined;
  #draggedPixels = 0;

  constructor(host: HTMLElement, frame: HTMLElement, turning: Turning, options: PointerOptions) {
    this.#frame = frame;
    this.#turning = turning;
    this.#options = options;
    const isOurs = (event: Event) => {
      const path = event.composedPath();
      const within = path.slice(0, path.indexOf(frame)) as Partial<Element>[];
      return options.isEnabled() && !within.some((node) => node.matches?.(CONTROLS));
    };
    frame.addEventListener('pointerdown', (event) => isOurs(event) && this.#press(event));
    frame.addEventListener('keydown', (event) => isOurs(event) && this.#nudge(event));
    frame.addEventListener('click', (event) => isOurs(event) && this.#click(event), true);
    frame.addEventListener('dragstart', (event) => this.#drag && event.preventDefault());
    frame.addEventListener('pointermove', (event) => this.#move(event));
    for (const type of ['pointerup', 'pointercancel'] as const)
      frame.addEventListener(type, (event) => this.#letGo(event));
    frame.addEventListener('lostpointercapture', (event) => event.target === frame && this.#letGo(event));
    // A carousel around the planet would follow the same drag. The planet's own listeners still hear it.
    for (const type of ['pointermove', 'mousemove', 'touchmove'])
      host.addEventListener(type, (event) => this.#drag && event.stopPropagation(), { passive: true });
  }

  #press(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    this.#drag = { start: event, last: event, disc: this.#options.disc(), isTurning: false, north: 0, east: 0 };
    this.#draggedPixels = 0;
    if (event.pointerType !== 'touch' && event.target instanceof HTMLCanvasElement) this.#grab(this.#drag);
  }

  #grab(drag: Drag): void {
    drag.isTurning = true;
    // On the frame, since the canvas may be replaced in mid-drag. Only a real pointer can be captured.
    if (drag.start.isTrusted) this.#frame.setPointerCapture(drag.start.pointerId);
    this.#turning.hold();
  }

  #move(event: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.last.pointerId !== event.pointerId) return;
    if (event.isTrusted && event.buttons === 0) return this.#letGo(event);
    const right = event.clientX - drag.last.clientX;
    const down = event.clientY - drag.last.clientY;
    if (!drag.isTurning) {
      const isScroll = event.pointerType === 'touch' && Math.abs(down) >= Math.abs(right);
      if (isScroll || Math.hypot(right, down) <= CLICK_PIXELS) return;
      this.#grab(drag);
    }
    const degreesPerPixel = 1 / drag.disc.radius / RADIANS_PER_DEGREE;
    const [north, east] = turnFor(right * degreesPerPixel, down * degreesPerPixel, drag.disc.tilt);

    const milliseconds = Math.max(event.timeStamp - drag.last.timeStamp, 1);
    const kept = Math.exp(-milliseconds / (SPEED_MS / 2));
    drag.north = drag.north * kept + ((1000 * north) / milliseconds) * (1 - kept);
    drag.east = drag.east * kept + ((1000 * east) / milliseconds) * (1 - kept);
    drag.last = event;
    this.#draggedPixels += Math.hypot(right, down);
    this.#turning.by(north, east);
  }

  #letGo(event: PointerEvent): void {
    const drag = this.#drag;
    if (drag?.last.pointerId !== event.pointerId) return;
    this.#drag = undefined;
    if (!drag.isTurning) return;
    const isThrown = event.type === 'pointerup' && event.timeStamp - drag.last.timeStamp < SPEED_MS;
    const limit = Math.min(MAX_SPEED / Math.hypot(drag.north, drag.east), 1);
    if (isThrown && this.#options.hasInertia()) this.#turning.coast(drag.north * limit, drag.east * limit);
    else this.#turning.stop();
  }

  #click(click: MouseEvent): void {
    // A marker may take no focus, and the arrow keys should work after a click on it all the same.
    if (click.isTrusted && !this.#frame.matches(':focus-within')) this.#options.focusCanvas();
    // The end of a drag must not follow a link, or look to the page like the choice of a place. A key makes no drag.
    if (this.#draggedPixels <= CLICK_PIXELS || click.detail === 0) return;
    click.preventDefault();
    click.stopPropagation();
  }

  #nudge(event: KeyboardEvent): void {
    const [right, down] = ARROWS[event.key] ?? [];
    if (right === undefined || down === undefined) return;
    if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    event.preventDefault();
    this.#turning.stop();
    this.#turning.by(...turnFor(right * KEY_DEGREES, down * KEY_DEGREES, this.#options.disc().tilt));
  }
}
