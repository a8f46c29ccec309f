import type { Turn } from '../../geo/camera.ts';
import type { Point } from '../../geo/viewport.ts';
import type { HandSteering } from '../../model/hand-steering.ts';
import { controlsOf } from '../../spec/controls.ts';
import type { FeatureHost } from '../host.ts';
import { swingOfDrag, swingOfKey, TwoFingers } from './swing.ts';
import { isOnControl, isOnField } from './targets.ts';
import type { ZoomController } from './zoom.ts';

/** How far an arrow key turns the globe at zoom 1. */
const KEY_DEGREES = 10;
/** The direction of each arrow key, as right and down on screen. */
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/**
 * The pointer's speed is averaged over about this long. A pointer that has rested for longer does not throw the globe.
 */
const SPEED_MS = 80;
const MAX_SPEED = 720;
/** A pointer that moves further than this is dragging, and not clicking. */
const CLICK_PIXELS = 5;

const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

interface Gesture {
  /** The last event of each pointer: one for a drag, and two for a pinch. */
  readonly pointers: Map<number, PointerEvent>;
  readonly toView: (event: MouseEvent) => Point;
  /** False while the press could still be a click on a marker, or the start of a scroll. */
  isTurning: boolean;
  /** In degrees per second. */
  speed: Turn;
  /** True for a drag that changes the pitch and the heading. */
  readonly swings: boolean;
  fingers?: TwoFingers;
}

/**
 * Handles drags, pinches and arrow keys, on the globe and on its markers. The ground moves in the direction of the
 * input.
 */
export class PointerController {
  readonly #frame: HTMLElement;
  readonly #steering: HandSteering;
  readonly #host: FeatureHost;
  readonly #zoom: ZoomController;
  #gesture: Gesture | undefined;
  #draggedPixels = 0;

  constructor(host: FeatureHost, steering: HandSteering, zoom: ZoomController) {
    const frame = (this.#frame = host.frame());
    this.#steering = steering;
    this.#host = host;
    this.#zoom = zoom;
    const isEnabled = () => controlsOf(host.model.values).turns;
    const isOurs = (event: Event) => isEnabled() && !isOnControl(event);
    frame.addEventListener('pointerdown', (event) => isOurs(event) && this.#press(event));
    frame.addEventListener('keydown', (event) => isEnabled() && !isOnField(event) && this.#nudge(event));
    frame.addEventListener('click', (event) => isOurs(event) && this.#click(event), true);
    frame.addEventListener('contextmenu', (event) => this.#swingsWith(event) && event.preventDefault());
    frame.addEventListener('dragstart', (event) => this.#gesture && event.preventDefault());
    frame.addEventListener('pointermove', (event) => this.#move(event));
    for (const type of ['pointerup', 'pointercancel'] as const)
      frame.addEventListener(type, (event) => this.#letGo(event));
    frame.addEventListener('lostpointercapture', (event) => event.target === frame && this.#letGo(event));
    // Stops a carousel around the planet from following the same drag. Listeners on the planet itself still get the
    // events.
    for (const type of ['pointermove', 'mousemove', 'touchmove'])
      host.element.addEventListener(type, (event) => this.#gesture && event.stopPropagation(), { passive: true });
  }

  get #pitches(): boolean {
    return controlsOf(this.#host.model.values).pitches;
  }

  /** True for the right button, or the left one with Ctrl, on the picture itself. A marker's link keeps its menu. */
  #swingsWith({ button, ctrlKey, target }: MouseEvent): boolean {
    return this.#pitches && target instanceof HTMLCanvasElement && (button === 2 || (button === 0 && ctrlKey));
  }

  #press(event: PointerEvent): void {
    const swings = this.#swingsWith(event);
    if (event.button !== 0 && !swings) return;
    if (event.isPrimary) {
      this.#gesture = { pointers: new Map(), toView: this.#host.measure(), isTurning: false, speed: [0, 0], swings };
      this.#draggedPixels = 0;
    } else if (this.#gesture?.pointers.size !== 1 || !(this.#zoom.isEnabled || this.#pitches)) return;
    delete this.#gesture.fingers;
    this.#gesture.pointers.set(event.pointerId, event);
    const isOnGlobe = event.pointerType !== 'touch' && event.target instanceof HTMLCanvasElement;
    if (isOnGlobe || !event.isPrimary) this.#grab(this.#gesture);
  }

  #grab(gesture: Gesture): void {
    gesture.isTurning = true;
    // The frame captures the pointer, because the canvas may be replaced during a drag. Synthetic pointers cannot be
    // captured.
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
    if (gesture.swings) return this.#steering.swing(...swingOfDrag(right, down));

    const turn = this.#steering.drag(from, to);
    const milliseconds = Math.max(event.timeStamp - last.timeStamp, 1);
    const kept = Math.exp(-milliseconds / (SPEED_MS / 2));
    const smoothed = (axis: 0 | 1) => gesture.speed[axis] * kept + ((1000 * turn[axis]) / milliseconds) * (1 - kept);
    gesture.speed = [smoothed(0), smoothed(1)];
  }

  /** One finger has moved from `from` to `to`, while the other stays at `other`. */
  #pinch(gesture: Gesture, from: Point, to: Point, other: Point): void {
    gesture.speed = [0, 0];
    if (this.#pitches) {
      const fingers = (gesture.fingers ??= new TwoFingers(from, other));
      const twist = fingers.move(from, to, other);
      if (!fingers.kind) return;
      if (fingers.kind === 'pitch') return this.#steering.swing(...swingOfDrag(0, (to.y - from.y) / 2));
      if (twist) this.#steering.swing(0, twist);
    }
    const { zoom } = this.#host.model.rig.camera;
    const spread = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
    const factor = this.#zoom.isEnabled ? this.#zoom.limit(zoom * spread) / zoom : 1;
    this.#steering.drag(between(from, other), between(to, other), factor);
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
    // A marker may not be focusable, but the arrow keys should still work after a click on it.
    if (click.isTrusted && !this.#frame.matches(':focus-within')) this.#host.focusCanvas();
    // The click that ends a drag must not follow a link, or reach the page as a choice of place. Keyboard clicks always
    // pass.
    if (this.#draggedPixels <= CLICK_PIXELS || click.detail === 0) return;
    click.preventDefault();
    click.stopPropagation();
  }

  #nudge(event: KeyboardEvent): void {
    const [right, down] = ARROWS[event.key] ?? [];
    if (right === undefined || down === undefined) return;
    if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    event.preventDefault();
    this.#steering.stop();
    if (event.shiftKey && this.#pitches) return this.#steering.swing(...swingOfKey(right, down));
    const degrees = KEY_DEGREES / Math.max(this.#host.model.rig.camera.zoom, 1);
    this.#steering.push(right * degrees, down * degrees);
  }
}
