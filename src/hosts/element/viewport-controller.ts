import type { ReactiveController } from 'lit';
import { wrapDegrees } from '../../core/math.ts';
import type { Place } from '../../core/place.ts';
import type { FeatureHost } from '../../features/host.ts';
import type { Camera } from '../../geo/camera.ts';
import { isInBox, project, unproject, type Point, type ScreenPoint } from '../../geo/viewport.ts';
import type { SizeController } from './page/size.ts';

/** Converts between the page's coordinates and places, and sends the `view-change` and `frame` events. */
export class ViewportController implements ReactiveController {
  readonly #host: FeatureHost;
  readonly #size: SizeController;
  #reportedTurn: Camera | undefined;
  #isAnnouncing = false;
  #origin: Point | undefined;

  constructor(host: FeatureHost, size: SizeController) {
    this.#host = host;
    this.#size = size;
    host.element.addController(this);
  }

  get centre(): Place {
    const { latitude, longitude } = this.#host.model.viewport();
    return { latitude, longitude: wrapDegrees(longitude) };
  }

  /** The script that adds the element may also choose its first view, and that is not reported as a change. */
  hostConnected(): void {
    queueMicrotask(() => (this.#reportedTurn ??= this.#host.model.rig.lastTurn));
  }

  hostUpdated(): void {
    this.reportChange();
  }

  reportChange(): void {
    const { lastTurn } = this.#host.model.rig;
    if (this.#reportedTurn === undefined || lastTurn === this.#reportedTurn) return;
    this.#reportedTurn = lastTurn;
    this.#host.element.dispatchEvent(new CustomEvent('view-change', { detail: this.centre }));
  }

  /** Measures once, and returns a function from client coordinates to the picture's. */
  measure(): (point: { clientX: number; clientY: number }) => Point {
    this.#size.measure();
    const { x, y, width } = this.#host.frame().getBoundingClientRect();
    const scale = this.#host.model.conditions.box.width / width;
    return ({ clientX, clientY }) => ({ x: (clientX - x) * scale, y: (clientY - y) * scale });
  }

  locate(clientX: number, clientY: number): Place | null {
    const point = this.measure()({ clientX, clientY });
    const viewport = this.#host.model.viewport();
    return isInBox(viewport, point) ? unproject(viewport, point) : null;
  }

  /** Sends the `frame` event. Its listeners may project thousands of places, so the page is measured once for all. */
  announceFrame(): void {
    this.#isAnnouncing = true;
    this.#host.element.dispatchEvent(new CustomEvent('frame'));
    this.#isAnnouncing = false;
    this.#origin = undefined;
  }

  /** The result is relative to the top left of the element's border box. */
  project(place: Place, altitude: number): ScreenPoint {
    const origin = this.#origin ?? this.#measureOrigin();
    if (this.#isAnnouncing) this.#origin = origin;
    const { x, y, visible } = project(this.#host.model.viewport(), place, altitude);
    return { x: x + origin.x, y: y + origin.y, visible };
  }

  /** The offset of the picture in the element's border box: borders, padding and legends may come before it. */
  #measureOrigin(): Point {
    this.#size.measure();
    const { clientLeft, clientTop } = this.#host.element;
    const { paddingLeft, paddingTop } = getComputedStyle(this.#host.element);
    const { offsetLeft, offsetTop, offsetParent, parentNode } = this.#host.frame();
    const [left, top] = offsetParent === parentNode ? [offsetLeft, offsetTop] : [0, 0];
    return {
      x: clientLeft + left + (parseFloat(paddingLeft) || 0),
      y: clientTop + top + (parseFloat(paddingTop) || 0),
    };
  }
}
