import type { Feature } from 'geojson';
import { isEqual } from '../../core/equal.ts';
import { problem, warn } from '../../core/problems.ts';
import type { Point, Viewport } from '../../geo/viewport.ts';
import type { Rect } from '../../core/label-placer.ts';
import type { Place } from '../../core/place.ts';
import { shorten } from '../../core/text.ts';
import { readPlace } from '../../spec/kinds.ts';
import { inscriptionOf, type Inscription } from '../common/lettering/inscription.ts';
import type { PickedFeature } from '../picked-feature.ts';
import { featuresOfMarkers } from './marker-features.ts';
import { isLabelled, MarkerLayout } from './marker-layout.ts';
import { styles } from './styles.ts';
import type { FeatureHost, PageFeature } from '../host.ts';

const NAME = '--flat-planet-name';

type Names = ReadonlyMap<string, (Place & { name: string }) | undefined>;

/** The place name to look up for a marker. It is empty if the marker has coordinates, which take precedence. */
const nameOf = ({ dataset }: HTMLElement): string =>
  (dataset.latitude ?? dataset.longitude) ? '' : (dataset.place?.trim() ?? '');

const isEmpty = (element: HTMLElement): boolean => element.childElementCount === 0 && !element.textContent.trim();

/** Keeps the children in the `marker` slot on their places. */
export class MarkerController implements PageFeature {
  readonly styles = styles;
  readonly #slot: HTMLSlotElement;
  readonly #host: FeatureHost;
  /** `null` for a marker that names no place. */
  readonly #places = new Map<HTMLElement, Place | null>();
  readonly #placeObserver = new MutationObserver((records) => {
    this.#forEachMarker(records, this.#read);
    this.place();
  });
  /** Restores a marker's position after a framework that binds its `style` attribute has overwritten it. */
  readonly #styleObserver = new MutationObserver((records) => this.#forEachMarker(records, this.#write));
  /**
   * Collecting visits every marker, so only the first slot change in a frame is handled at once. Later ones wait for
   * the next frame.
   */
  #collection: 'idle' | 'done-this-frame' | 'due' = 'idle';
  #hovered: Node | null = null;
  readonly #layout = new MarkerLayout(() => {
    // A label's text may have changed, and that text is also the name of its dot.
    if (this.#drawn.dots.length > 0) this.#onChange();
    this.place();
    this.#host.features.labels?.place();
  });
  /** The centres of the visible markers. */
  #middles: ReadonlyMap<HTMLElement, Point> = new Map();
  #found: Names = new Map();
  #drawn: { features: readonly Feature[]; dots: readonly HTMLElement[] } = { features: [], dots: [] };
  #names: readonly string[] | undefined;
  #areFeaturesStale = true;
  /** True if the sizes of all markers are being observed. Reset to `undefined` when the markers change. */
  #watchedAll: boolean | undefined;
  #told: HTMLElement | undefined;

  constructor(host: FeatureHost) {
    this.#host = host;
    const slot = (this.#slot = host.slot('marker'));
    slot.addEventListener('slotchange', this.#onSlotChange);
    slot.addEventListener(
      'pointerover',
      ({ target, pointerType }) => pointerType !== 'touch' && this.#attend(target as Node),
    );
    slot.addEventListener('pointerout', ({ relatedTarget }) =>
      this.#attend(this.#markerOf(relatedTarget as Node | null) ?? null),
    );
    slot.addEventListener('focusin', () => this.#attend(this.#hovered));
    slot.addEventListener('focusout', () => {
      this.#attend(this.#hovered);
      // The marker may have been visible only because it had the focus. The check waits until the focus has arrived
      // elsewhere.
      if (host.model.values.declutter) requestAnimationFrame(() => this.place());
    });
    slot.addEventListener('click', ({ target }) => this.#emit('feature-click', this.#markerOf(target as Node)));
    this.#collect();
  }

  /**
   * The markers' dots and arcs. It is the same array until one of them changes, so moving a plain marker rebuilds
   * nothing.
   */
  get features(): readonly Feature[] {
    if (!this.#areFeaturesStale) return this.#drawn.features;
    const { features, dots } = featuresOfMarkers(this.#places, this.#propertiesOf);
    this.#drawn = { features: isEqual(features, this.#drawn.features) ? this.#drawn.features : features, dots };
    this.#areFeaturesStale = false;
    return this.#drawn.features;
  }

  /** The place names that have to be looked up. */
  get names(): readonly string[] {
    return (this.#names ??= [...new Set([...this.#places.keys()].map(nameOf))].filter(Boolean));
  }

  /** True while some of `names` have not been looked up. */
  get lacksPlaces(): boolean {
    return this.names.some((name) => !this.#found.has(name));
  }

  /** The markers that have a place, in document order. */
  get stops(): { element: HTMLElement; place: Place }[] {
    return [...this.#places].flatMap(([element, place]) => (place ? { element, place } : []));
  }

  get taken(): readonly Rect[] {
    return this.#layout.taken;
  }

  get isHovered(): boolean {
    return this.#hovered !== null;
  }

  /** Receives the places that were found for `names`. */
  setPlaces(found: Names): void {
    if (found === this.#found) return;
    this.#found = found;
    this.#writeStyles(() => [...this.#places.keys()].filter(nameOf).forEach(this.#read));
  }

  /** The marker that a dot with these properties stands for. */
  featureOf(properties: object | undefined): PickedFeature | undefined {
    const { features, dots } = this.#drawn;
    return this.#pickedOf(dots.find((_, index) => features[index]?.properties === properties));
  }

  hostUpdated(): void {
    const markers = [...this.#places.keys()];
    const watchesAll = this.#host.model.values.declutter || this.#host.features.labels !== undefined;
    if (watchesAll === this.#watchedAll) return;
    this.#watchedAll = watchesAll;
    this.#layout.watch(new Set(watchesAll || markers.some(isLabelled) ? markers : []));
    this.place();
  }

  /** Positions the markers. It writes only styles that need no layout, so hundreds of markers stay smooth. */
  place(): void {
    if (this.#places.size === 0 && this.#middles.size === 0) return;
    const { model } = this.#host;
    const viewport = model.showsGlobe ? model.drawnViewport : undefined;
    const { declutter: declutters, pointSize } = this.#host.model.values;
    this.#middles = viewport ? this.#layout.arrange(this.#places, viewport, { declutters, pointSize }) : new Map();
    this.#writeStyles(() => this.#places.forEach((_, element) => this.#write(element)));
  }

  /**
   * The texts of the labelled markers in a picture with this viewport, and the rectangles that all markers cover there.
   */
  letteringFor(viewport: Viewport): { inscriptions: Inscription[]; taken: readonly Rect[] } {
    const { declutter: declutters, pointSize } = this.#host.model.values;
    const { middles, taken } = this.#layout.tryOut(this.#places, viewport, { declutters, pointSize });
    const inscriptions = [...middles]
      .filter(([element]) => isLabelled(element))
      .map(([element, middle]) => inscriptionOf(element, middle, isEmpty(element) ? this.#textOf(element) : ''));
    return { inscriptions, taken };
  }

  readonly #write = (element: HTMLElement): void => {
    const { style } = element;
    const point = this.#middles.get(element);
    if (point) style.translate = `calc(${point.x.toFixed(2)}px - 50%) calc(${point.y.toFixed(2)}px - 50%)`;
    if (isLabelled(element)) this.#writeName(element);
    // Hiding a marker also takes it out of the tab order, and out of the pointer's way.
    const visibility = point ? 'inherit' : 'hidden';
    if (style.visibility === visibility) return;
    if (!point && element.matches(':focus-within')) this.#host.focusCanvas();
    style.visibility = visibility;
  };

  /**
   * An empty label shows its place's name. The name is set in a CSS property, because the marker's children belong to
   * the page.
   */
  #writeName(element: HTMLElement): void {
    const name = isEmpty(element) ? `"${CSS.escape(this.#textOf(element))}"` : '';
    if (name !== element.style.getPropertyValue(NAME)) element.style.setProperty(NAME, name);
  }

  /**
   * A marker's text: its content, its `data-label`, or its place as the author wrote it, up to the first comma. A code
   * is replaced by the place's name.
   */
  #textOf(element: HTMLElement): string {
    const { label = '', place = '' } = element.dataset;
    const [written = ''] = place.trim().split(',');
    const isName = /\p{Lu}\p{Ll}|\p{Lo}/u.test(written) && !/^Korea$/.test(written);
    return (
      element.textContent.trim() ||
      (label === 'true' ? '' : label) ||
      (isName ? written : (this.#found.get(nameOf(element))?.name ?? place))
    );
  }

  readonly #propertiesOf = (element: HTMLElement, { latitude, longitude }: Place): Record<string, unknown> => ({
    name: this.#textOf(element),
    ...element.dataset,
    latitude,
    longitude,
  });

  #pickedOf(marker: HTMLElement | undefined): PickedFeature | undefined {
    const place = marker && this.#places.get(marker);
    return place ? { kind: 'point', properties: this.#propertiesOf(marker, place), marker } : undefined;
  }

  #markerOf(node: Node | null): HTMLElement | undefined {
    return !node || this.#places.has(node as HTMLElement)
      ? ((node as HTMLElement | null) ?? undefined)
      : this.#markerOf(node.parentNode);
  }

  #emit(type: string, marker: HTMLElement | undefined): void {
    if (marker || type === 'feature-hover')
      this.#host.element.dispatchEvent(new CustomEvent(type, { detail: this.#pickedOf(marker) ?? null }));
  }

  /** Pauses the style observer, so that it does not report these writes. */
  #writeStyles(write: () => void): void {
    this.#styleObserver.disconnect();
    write();
    this.#styleObserver.observe(this.#host.element, { subtree: true, attributeFilter: ['style'] });
  }

  #forEachMarker(records: MutationRecord[], action: (element: HTMLElement) => void): void {
    const markers = records.map(({ target }) => target as HTMLElement).filter((each) => this.#places.has(each));
    this.#writeStyles(() => markers.forEach(action));
  }

  readonly #read = (element: HTMLElement): void => {
    const { latitude = '', longitude = '' } = element.dataset;
    const found = nameOf(element) ? (this.#found.get(nameOf(element)) ?? null) : readPlace(latitude, longitude);
    const place = typeof found === 'string' ? null : found;
    if (typeof found === 'string' && this.#places.get(element) !== null) {
      const values = `data-latitude="${shorten(latitude)}" and data-longitude="${shorten(longitude)}"`;
      const message = `<flat-planet> hides a marker with ${values}: ${found}.`.replace(/\?\.$/, '?');
      warn(problem('invalid-attribute', message, { attribute: 'data-latitude' }), element);
    }
    this.#places.set(element, place);
    element.style.removeProperty(NAME);
    if (isLabelled(element)) this.#writeName(element);
    this.#onChange();
  };

  #onChange(): void {
    this.#areFeaturesStale = true;
    this.#names = this.#watchedAll = undefined;
    this.#host.model.changed();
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
    this.#placeObserver.observe(this.#host.element, {
      subtree: true,
      attributeFilter: ['latitude', 'longitude', 'place', 'label', 'color', 'size', 'arc-to']
        .map((name) => `data-${name}`)
        .concat('id'),
    });
    const assigned = new Set(this.#slot.assignedElements({ flatten: true }) as HTMLElement[]);
    this.#writeStyles(() => {
      for (const element of this.#places.keys()) {
        if (assigned.has(element)) continue;
        this.#places.delete(element);
        for (const name of ['translate', 'visibility', NAME]) element.style.removeProperty(name);
      }
      for (const element of assigned) {
        const place = this.#places.get(element);
        // Deleting and setting each marker again keeps the map in document order.
        if (place === undefined) this.#read(element);
        else if (this.#places.delete(element)) this.#places.set(element, place);
      }
    });
    this.#onChange();
    this.place();
    // A marker that is removed sends neither pointerout nor focusout.
    this.#attend(this.#hovered?.isConnected ? this.#hovered : null);
  }

  #attend(hovered: Node | null): void {
    this.#hovered = hovered;
    // Only keyboard focus stops the spin. A click or a tap also leaves the focus on a marker, but with no visible sign.
    const { activeElement } = this.#host.element.getRootNode() as Partial<DocumentOrShadowRoot>;
    const isFocused =
      this.#slot.matches(':focus-within') &&
      (activeElement?.shadowRoot?.activeElement ?? activeElement)?.matches(':focus-visible');
    this.#host.model.rig.attention.markers = hovered !== null || isFocused === true;
    const marker = this.#markerOf(hovered ?? (isFocused ? (activeElement ?? null) : null));
    if (marker !== this.#told) this.#emit('feature-hover', (this.#told = marker));
  }
}
