import type { ReactiveController, ReactiveElement } from 'lit';
import type { Motion } from '../../camera/motion.ts';
import type { Place } from '../../camera/projection.ts';
import { View, type Point, type Projection } from '../../camera/viewport.ts';
import { wrapDegrees } from '../../core/math.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import type { SizeController } from '../page/size.ts';

/** The element's view in CSS pixels, between the page's coordinates and places, and the `view-change` event. */
export class ViewController implements ReactiveController {
  /** As it was in the last frame, which is what anything laid over the picture has to follow. */
  readonly drawn = new View();
  readonly #current = new View();
  readonly #host: ReactiveElement;
  readonly #frame: HTMLElement;
  readonly #size: SizeController;
  readonly #motion: Motion;
  readonly #settings: () => PlanetSettings;
  #reportedTurns: number | undefined;
  #isAnnouncing = false;
  #origin: Point | undefined;

  constructor(
    host: ReactiveElement,
    frame: HTMLElement,
    size: SizeController,
    motion: Motion,
    settings: () => PlanetSettings,
  ) {
    this.#host = host;
    this.#frame = frame;
    this.#size = size;
    this.#motion = motion;
    this.#settings = settings;
    host.addController(this);
  }

  get centre(): Place {
    return { latitude: this.#motion.latitude, longitude: wrapDegrees(this.#motion.longitude) };
  }

  /** From the content box's top left, before any transform. It holds until the next call. */
  current(zoom = this.#motion.zoom): View {
    const { latitude, longitude } = this.#motion;
    return this.#current.update(this.#settings(), { latitude, longitude, zoom }, this.#size.box);
  }

  noteFrame(): void {
    this.drawn.update(this.#settings(), this.#motion, this.#size.box);
  }

  hostUpdated(): void {
    this.reportChange();
  }

  reportChange(): void {
    const { turns } = this.#motion;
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
    const view = this.current();
    return view.contains(point) ? view.locate(point) : null;
  }

  /** Sends the `frame` event. Its listeners may project thousands of places, and the page is measured once for all. */
  announceFrame(): void {
    this.#isAnnouncing = true;
    this.#host.dispatchEvent(new CustomEvent('frame'));
    this.#isAnnouncing = false;
    this.#origin = undefined;
  }

  /** From the border box's top left. */
  project(place: Place, altitude: number): Projection {
    const origin = this.#origin ?? this.#measureOrigin();
    if (this.#isAnnouncing) this.#origin = origin;
    const { x, y, visible } = this.current().project(place, altitude);
    return { x: x + origin.x, y: y + origin.y, visible };
  }

  /** The content box's top left, from the border box's. */
  #measureOrigin(): Point {
    this.#size.measure();
    const { clientLeft, clientTop } = this.#host;
    const { paddingLeft, paddingTop } = getComputedStyle(this.#host);
    return { x: clientLeft + (parseFloat(paddingLeft) || 0), y: clientTop + (parseFloat(paddingTop) || 0) };
  }
}
