import type { ReactiveController, ReactiveElement } from 'lit';
import type { Place } from '../model/pose.ts';
import { readValue } from '../model/settings.ts';
import type { Projection } from './view.ts';

interface Marker {
  readonly element: HTMLElement;
  readonly place: Place;
}

function forget({ element }: Marker): void {
  element.style.removeProperty('translate');
  element.style.removeProperty('visibility');
}

/** Keeps the children in the `marker` slot centred on their places. */
export class MarkerController implements ReactiveController {
  /** For the host to render. */
  readonly slot = Object.assign(document.createElement('slot'), { name: 'marker' });
  readonly #host: ReactiveElement;
  readonly #project: (place: Place) => Projection;
  readonly #warned = new WeakSet<Element>();
  readonly #placeObserver = new MutationObserver(() => this.#collect());
  /** A template that binds a marker's `style` wipes what was written there. */
  readonly #styleObserver = new MutationObserver(() => this.place());
  #markers: Marker[] = [];

  /** `project` measures from the top left of the slot's frame. */
  constructor(host: ReactiveElement, project: (place: Place) => Projection) {
    this.#host = host;
    this.#project = project;
    this.slot.addEventListener('slotchange', () => this.#collect());
    host.addController(this);
  }

  hostUpdated(): void {
    this.place();
  }

  /** Only writes styles, and none that need layout, so hundreds of markers stay smooth. */
  place(): void {
    if (this.#markers.length === 0) return;
    this.#styleObserver.disconnect();
    for (const marker of this.#markers) {
      const { x, y, visible } = this.#project(marker.place);
      const { style } = marker.element;
      if (visible) style.translate = `calc(${x.toFixed(2)}px - 50%) calc(${y.toFixed(2)}px - 50%)`;
      // Being hidden also takes it out of the tab order and out of the pointer's way.
      const visibility = visible ? 'inherit' : 'hidden';
      if (style.visibility !== visibility) style.visibility = visibility;
    }
    this.#styleObserver.observe(this.#host, { subtree: true, attributeFilter: ['style'] });
  }

  #collect(): void {
    this.#markers.forEach(forget);
    this.#placeObserver.observe(this.#host, { subtree: true, attributeFilter: ['data-latitude', 'data-longitude'] });
    this.#markers = (this.slot.assignedElements({ flatten: true }) as HTMLElement[]).flatMap((element) => {
      const latitude = readValue('latitude', element.dataset.latitude ?? '');
      const longitude = readValue('longitude', element.dataset.longitude ?? '');
      if (latitude !== undefined && longitude !== undefined) return { element, place: { latitude, longitude } };
      if (!this.#warned.has(element))
        console.warn('<flat-planet> hides a marker: it needs data-latitude and data-longitude in degrees.', element);
      this.#warned.add(element);
      return [];
    });
    this.place();
  }
}
