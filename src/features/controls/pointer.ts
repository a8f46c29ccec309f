import type { Turn } from '../../geo/camera.ts';
import type { Point } from '../../geo/viewport.ts';
import type { HandSteering } from '../../model/hand-steering.ts';

export interface PointerOptions {
  readonly isEnabled: () => boolean;
  /** The zoom that a pinch by this factor may reach, as a factor; `null` where visitors may not zoom. */
  readonly limitZoom: (factor: number) => number | null;
  readonly zoom: () => number;
  /** Gives a function from the viewport's coordinates to the view's. */
  readonly measure: () => (event: MouseEvent) => Point;
  readonly focusCanvas: () => void;
}

/** At zoom 1. */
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
/** What has its own use for a drag and for keys: our buttons and list, and fields in a marker. */
const CONTROLS =
  '[part$=button], [role=listbox], input, select, textarea, video, audio, [contenteditable], [role=slider]';

export function isOnControl(event: Event): boolean {
  const path = event.composedPath() as Partial<Element>[];
  return path.slice(0, path.indexOf(event.currentTarget as Element)).some((node) => node.matches?.(CONTROLS));
}

/** The same for keys, for which our own buttons have no use. */
export const isOnField = (event: Event): boolean =>
  isOnControl(event) && !(event.target as Element).matches('[part$=button]');

const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

interface Gesture {
  /** The last event of each pointer: one for a drag, and two for a pinch. */
  readonly pointers: Map<number, PointerEvent>;
  readonly toView: (event: MouseEvent) => Point;
  /** A press turns nothing until it cannot be a click on a marker, or the start of a scroll. */
  isTurning: boolean;
  /** Degrees a second. */
  speed: Turn;
}

/** Drag, pinch and arrow keys, on the globe and on its markers. All move the ground the way the hand goes. */
export class PointerController {
  readonly #frame: HTMLElement;
  readonly #steering: HandSteering;
  readonly #options: PointerOptions;
  #gesture: Gesture | undefined;
  #draggedPixels = 0;

  constructor(host: HTMLElement, frame: HTMLElement, steering: HandSteering, options: PointerOptions) {
    this.#frame = frame;
    this.#steering = steering;
    this.#options = options;
    const isOurs = (event: Event) => options.isEnabled() && !isOnControl(event);
    frame.addEventListener('pointerdown', (event) => isOurs(event) && this.#press(event));
    frame.addEventListener('keydown', (event) => options.isEnabled() && !isOnField(event) && this.#nudge(event));
    frame.addEventListener('click', (event) => isOurs(event) && this.#click(event), true);
    frame.addEventListener('dragstart', (event) => this.#gesture && event.preventDefault());
    frame.addEventListener('pointermove', (event) => this.#move(event));
    for (const type of ['pointerup', 'pointercancel'] as const)
      frame.addEventListener(type, (event) => this.#letGo(event));
    frame.addEventListener('lostpointercapture', (event) => event.target === frame && this.#letGo(event));
    // A carousel around the planet would follow the same drag. The planet's own listeners still hear it.
    for (const type of ['pointermove', 'mousemove', 'touchmove'])
      host.addEventListener(type, (event) => this.#gesture && event.stopPropagation(), { passive: true });
  }

  #press(event: PointerEvent): void {
    if (event.button !== 0) return;
    if (event.isPrimary) {
      this.#gesture = { pointers: new Map(), toView: this.#options.measure(), isTurning: false, speed: [0, 0] };
      this.#draggedPixels = 0;
    } else if (this.#gesture?.pointers.size !== 1 || this.#options.limitZoom(1) === null) return;
    this.#gesture.pointers.set(event.pointerId, event);
    const isOnGlobe = event.pointerType !== 'touch' && event.target instanceof HTMLCanvasElement;
    if (isOnGlobe || !event.isPrimary) this.#grab(this.#gesture);
  }

  #grab(gesture: Gesture): void {
    gesture.isTurning = true;
    // On the frame, since the canvas may be replaced in mid-drag. Only a real pointer can be captured.
    for (const { isTrusted, pointerId } of gesture.pointers.values())
      if (isTrusted) this.#frame.setPointerCapture(pointerId);
    this.#steering.hold();
  }

  #move(event: PointerEvent): void {
    const gesture = this.#gesture;
    const last = gesture?.pointers.get(event.pointerId);
    if (!gesture || !last) return;
    if (event.isTrusted && event.buttons === 0) return this.#letGo(event);
    const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
    if (!gesture.isTurning) {
      const isScroll = event.pointerType === 'touch' && Math.abs(down) >= Math.abs(right);
      if (isScroll || Math.hypot(right, down) <= CLICK_PIXELS) return;
      this.#grab(gesture);
    }
    gesture.pointers.set(event.pointerId, event);
    this.#draggedPixels += Math.hypot(right, down);
    const [from, to] = [gesture.toView(last), gesture.toView(event)];
    const other = [...gesture.pointers.values()].find((each) => each !== event);
    if (other) return this.#pinch(gesture, from, to, gesture.toView(other));

    const turn = this.#steering.drag(from, to);
    const milliseconds = Math.max(event.timeStamp - last.timeStamp, 1);
    const kept = Math.exp(-milliseconds / (SPEED_MS / 2));
    const smoothed = (axis: 0 | 1) => gesture.speed[axis] * kept + ((1000 * turn[axis]) / milliseconds) * (1 - kept);
    gesture.speed = [smoothed(0), smoothed(1)];
  }

  /** One finger has moved, and the `other` stands. */
  #pinch(gesture: Gesture, from: Point, to: Point, other: Point): void {
    const factor = this.#options.limitZoom(Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1));
    this.#steering.drag(between(from, other), between(to, other), factor ?? 1);
    gesture.speed = [0, 0];
  }

  #letGo(event: PointerEvent): void {
    const gesture = this.#gesture;
    const last = gesture?.pointers.get(event.pointerId);
    if (!gesture || !last) return;
    gesture.pointers.delete(event.pointerId);
    if (gesture.pointers.size > 0) return;
    this.#gesture = undefined;
    if (!gesture.isTurning) return;
    const [north, east] = gesture.speed;
    const isThrown = event.type === 'pointerup' && event.timeStamp - last.timeStamp < SPEED_MS;
    const limit = Math.min(MAX_SPEED / Math.hypot(north, east), 1);
    if (isThrown) this.#steering.coast([north * limit, east * limit]);
    else this.#steering.stop();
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
    const degrees = KEY_DEGREES / Math.max(this.#options.zoom(), 1);
    this.#steering.stop();
    this.#steering.push(right * degrees, down * degrees);
  }
}
