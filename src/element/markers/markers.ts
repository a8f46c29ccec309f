import type { Feature } from 'geojson';
import type { ReactiveElement } from 'lit';
import { isInBox, project, type Viewport } from '../../camera/viewport.ts';
import type { Place } from '../../core/place.ts';
import { shorten } from '../../core/text.ts';
import { readPlace } from '../../spec/kinds.ts';
import { Declutter } from './declutter.ts';
import { arcsBetween } from './marker-arcs.ts';

export interface MarkerOptions {
  /** That of the globe which is on show, if there is one for markers to stand on. */
  readonly viewport: () => Viewport | undefined;
  /** A visitor has begun or ceased to point at a marker, or to have the focus on one. */
  readonly onAttention: (isAttended: boolean) => void;
  /** The marker that has the focus is about to be hidden. */
  readonly onFocusHidden: () => void;
  readonly declutters: () => boolean;
}

/** Keeps the children in the `marker` slot centred on their places. */
export class MarkerController {
  readonly #slot: HTMLSlotElement;
  readonly #host: ReactiveElement;
  readonly #options: MarkerOptions;
  /** `null` for a marker that names no place. */
  readonly #places = new Map<HTMLElement, Place | null>();
  readonly #placeObserver = new MutationObserver((records) => this.#forEachMarker(records, this.#read));
  /** A template that binds a marker's `style` wipes what was written there. */
  readonly #styleObserver = new MutationObserver((records) => this.#forEachMarker(records, this.#placeOne));
  /** Collecting goes through all markers, so after the first change in a frame the others wait for its end. */
  #collection: 'idle' | 'done-this-frame' | 'due' = 'idle';
  #hovered: Node | null = null;
  readonly #declutter = new Declutter(() => this.place());
  #arcs: readonly Feature[] = [];
  #areArcsStale = true;

  constructor(host: ReactiveElement, slot: HTMLSlotElement, options: MarkerOptions) {
    this.#host = host;
    this.#options = options;
    this.#slot = slot;
    slot.addEventListener('slotchange', this.#onSlotChange);
    slot.addEventListener(
      'pointerover',
      ({ target, pointerType }) => pointerType !== 'touch' && this.#attend(target as Node),
    );
    slot.addEventListener('pointerout', () => this.#attend(null));
    slot.addEventListener('focusin', () => this.#attend(this.#hovered));
    slot.addEventListener('focusout', () => {
      this.#attend(this.#hovered);
      // It may have been shown only for having the focus, which is now between two elements.
      if (options.declutters()) requestAnimationFrame(() => this.place());
    });
    host.addController(this);
    this.#collect();
  }

  /** Those that `data-arc-to` asks for. It is the same array until an arc changes. */
  get arcs(): readonly Feature[] {
    if (this.#areArcsStale) this.#arcs = arcsBetween(this.#places, this.#arcs);
    this.#areArcsStale = false;
    return this.#arcs;
  }

  hostUpdated(): void {
    if (this.#declutter.watch(this.#options.declutters() ? this.#places : undefined)) this.place();
  }

  /** Only writes styles, and none that need layout, so hundreds of markers stay smooth. */
  place(): void {
    if (this.#places.size > 0) this.#writeStyles(this.#placeAll);
  }

  readonly #placeAll = (): void => {
    this.#declutter.begin();
    this.#places.forEach(this.#placeAt);
    this.#declutter.end();
  };

  readonly #placeOne = (element: HTMLElement): void => this.#placeAt(this.#places.get(element) ?? null, element);

  readonly #placeAt = (place: Place | null, element: HTMLElement): void => {
    const { style } = element;
    const viewport = this.#options.viewport();
    const point = place && viewport && project(viewport, place);
    const isShown = viewport && point?.visible && isInBox(viewport, point) && this.#declutter.admits(element, point);
    if (isShown) style.translate = `calc(${point.x.toFixed(2)}px - 50%) calc(${point.y.toFixed(2)}px - 50%)`;
    // Being hidden also takes it out of the tab order and out of the pointer's way.
    const visibility = isShown ? 'inherit' : 'hidden';
    if (style.visibility === visibility) return;
    if (visibility === 'hidden' && element.matches(':focus-within')) this.#options.onFocusHidden();
    style.visibility = visibility;
  };

  /** Keeps our own writes from being reported back to us. */
  #writeStyles(write: () => void): void {
    this.#styleObserver.disconnect();
    write();
    this.#styleObserver.observe(this.#host, { subtree: true, attributeFilter: ['style'] });
  }

  #forEachMarker(records: MutationRecord[], action: (element: HTMLElement) => void): void {
    const markers = records.map(({ target }) => target as HTMLElement).filter((each) => this.#places.has(each));
    this.#writeStyles(() => markers.forEach(action));
  }

  readonly #read = (element: HTMLElement): void => {
    const { latitude = '', longitude = '' } = element.dataset;
    const found = readPlace(latitude, longitude);
    const place = typeof found === 'string' ? null : found;
    if (!place && this.#places.get(element) !== null) {
      const values = `data-latitude="${shorten(latitude)}" and data-longitude="${shorten(longitude)}"`;
      console.warn(`<flat-planet> hides a marker with ${values}: ${found}.`.replace(/\?\.$/, '?'), element);
    }
    this.#places.set(element, place);
    this.#placeAt(place, element);
    this.#onChange();
  };

  #onChange(): void {
    this.#areArcsStale = true;
    this.#declutter.isStale = true;
    this.#host.requestUpdate();
  }

  readonly #onSlotChange = (): void => {
    if (this.#collection !== 'idle') return void (this.#collection = 'due');
    this.#collection = 'done-this-frame';
    this.#collect();
    requestAnimationFrame(() => {
      if (this.#collection === 'due') this.#collect();
      this.#collection = 'idle';
    });
  };

  #collect(): void {
    this.#placeObserver.observe(this.#host, {
      subtree: true,
      attributeFilter: ['data-latitude', 'data-longitude', 'data-arc-to', 'id'],
    });
    const assigned = new Set(this.#slot.assignedElements({ flatten: true }) as HTMLElement[]);
    this.#writeStyles(() => {
      for (const element of this.#places.keys()) {
        if (assigned.has(element)) continue;
        this.#places.delete(element);
        element.style.removeProperty('translate');
        element.style.removeProperty('visibility');
      }
      for (const element of assigned) {
        const place = this.#places.get(element);
        // Set anew, so that they stand in the page's order.
        if (place === undefined) this.#read(element);
        else if (this.#places.delete(element)) this.#places.set(element, place);
      }
    });
    this.#onChange();
    // A marker that is removed sends neither pointerout nor focusout.
    this.#attend(this.#hovered?.isConnected ? this.#hovered : null);
  }

  #attend(hovered: Node | null): void {
    this.#hovered = hovered;
    // A tap or a click leaves the focus behind, and nobody would know why the planet stands.
    const { activeElement } = this.#host.getRootNode() as Partial<DocumentOrShadowRoot>;
    const isFocused =
      this.#slot.matches(':focus-within') &&
      (activeElement?.shadowRoot?.activeElement ?? activeElement)?.matches(':focus-visible');
    this.#options.onAttention(hovered !== null || isFocused === true);
  }
}
