import type { ReactiveController, ReactiveElement } from 'lit';
import type { CameraRig } from '../../model/rig.ts';
import {
  isInBox,
  project,
  unproject,
  viewportOf,
  type Point,
  type ScreenPoint,
  type Viewport,
} from '../../geo/viewport.ts';
import { wrapDegrees } from '../../core/math.ts';
import { memoizeLast } from '../../core/memoize.ts';
import type { Place } from '../../core/place.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import type { SizeController } from './page/size.ts';

/** The element's view in CSS pixels, between the page's coordinates and places, and the `view-change` event. */
export class ViewportController implements ReactiveController {
  /** As it was in the last frame, which is what anything laid over the picture has to follow. */
  drawn: Viewport | undefined;
  readonly #host: ReactiveElement;
  readonly #frame: HTMLElement;
  readonly #size: SizeController;
  readonly #rig: CameraRig;
  readonly #settings: () => PlanetSettings;
  #reportedTurns: number | undefined;
  #isAnnouncing = false;
  #origin: Point | undefined;
  readonly #viewportOf = memoizeLast(viewportOf);

  constructor(
    host: ReactiveElement,
    frame: HTMLElement,
    size: SizeController,
    rig: CameraRig,
    settings: () => PlanetSettings,
  ) {
    this.#host = host;
    this.#frame = frame;
    this.#size = size;
    this.#rig = rig;
    this.#settings = settings;
    host.addController(this);
  }

  get centre(): Place {
    const { latitude, longitude } = this.#rig.camera;
    return { latitude, longitude: wrapDegrees(longitude) };
  }

  /** From the content box's top left, before any transform. */
  current(zoom?: number): Viewport {
    const { camera } = this.#rig;
    return this.#viewportOf(this.#settings(), zoom === undefined ? camera : { ...camera, zoom }, this.#size.box);
  }

  noteFrame(): void {
    this.drawn = this.current();
  }

  hostUpdated(): void {
    this.reportChange();
  }

  reportChange(): void {
    const { turns } = this.#rig;
    const hasChanged = this.#reportedTurns !== undefined && turns !== this.#reportedTurns;
    this.#reportedTurns = turns;
    if (hasChanged) this.#host.dispatchEvent(new CustomEvent('view-change', { detail: this.centre }));
  }

  /** Measures once, and gives a function from the viewport's coordinates to the view's. */
  measure(): (point: { clientX: number; clientY: number }) => Point {
    this.#size.measure();
    const { x, y, width } = this.#frame.getBoundingClientRect();
    const scale = this.#size.width / width;
    return ({ clientX, clientY }) => ({ x: (clientX - x) * scale, y: (clientY - y) * scale });
  }

  locate(clientX: number, clientY: number): Place | null {
    const point = this.measure()({ clientX, clientY });
    const viewport = this.current();
    return isInBox(viewport, point) ? unproject(viewport, point) : null;
  }

  /** Sends the `frame` event. Its listeners may project thousands of places, and the page is measured once for all. */
  announceFrame(): void {
    this.#isAnnouncing = true;
    this.#host.dispatchEvent(new CustomEvent('frame'));
    this.#isAnnouncing = false;
    this.#origin = undefined;
  }

  /** From the border box's top left. */
  project(place: Place, altitude: number): ScreenPoint {
    const origin = this.#origin ?? this.#measureOrigin();
    if (this.#isAnnouncing) this.#origin = origin;
    const { x, y, visible } = project(this.current(), place, altitude);
    return { x: x + origin.x, y: y + origin.y, visible };
  }

  /** The frame's top left, from the border box's. Legends may lie before it. */
  #measureOrigin(): Point {
    this.#size.measure();
    const { clientLeft, clientTop } = this.#host;
    const { paddingLeft, paddingTop } = getComputedStyle(this.#host);
    const { offsetLeft, offsetTop, offsetParent, parentNode } = this.#frame;
    const [left, top] = offsetParent === parentNode ? [offsetLeft, offsetTop] : [0, 0];
    return {
      x: clientLeft + left + (parseFloat(paddingLeft) || 0),
      y: clientTop + top + (parseFloat(paddingTop) || 0),
    };
  }
}
