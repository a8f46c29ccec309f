import {
  isInBox,
  isSlanted,
  project,
  unproject,
  type Point,
  type Probe,
  type ScreenPoint,
} from '../../geo/viewport.ts';
import type { Place } from '../../core/place.ts';
import type { GlobeData } from '../../data/drawing.ts';
import { isSameFeature, propertiesOf, rowOf, valueOf, type Feature } from '../../data/feature.ts';
import { create, isOnPicture, layerOf, onPressOutside } from '../common/dom.ts';
import { languageOf } from '../common/language.ts';
import type { PickedFeature } from '../picked-feature.ts';
import { FeatureList } from './feature-list.ts';
import { textOfFeature } from './feature-text.ts';

import { Tooltip } from './tooltip.ts';
import type { FeatureHost, OtherFeatures } from '../host.ts';

/** The most features that one tooltip lists, when several lie at the same place. */
const MOST_TOLD = 5;
/** A finger may miss a point or a line by this many CSS pixels, which makes even the smallest 24 wide (WCAG 2.5.8). */
const TOUCH_SLACK = 12;
const CLICKABLE = 'a[href], button';
const LINKS = `${CLICKABLE}, :has(${CLICKABLE})`;

const isArea = ({ kind }: Feature): boolean => kind === 'country' || kind === 'region' || kind === 'polygon';

/** A point that the user has clicked or tapped. Its tooltip stays until they dismiss it (WCAG 1.4.13). */
interface Pin {
  /** `null` if the point is outside the globe's outline, where an arc or a bar may be. */
  readonly place: Place | null;
  readonly point: Point;
  readonly life: AbortController;
}

function picked(feature: Feature | undefined, markers: OtherFeatures['markers']): PickedFeature | null {
  if (!feature) return null;
  const marker = markers?.featureOf(rowOf(feature)?.object);
  const [value, layer] = [valueOf(feature), layerOf(feature.drawing)];
  return {
    kind: feature.kind,
    properties: propertiesOf(feature),
    ...(value !== undefined && { value }),
    ...(layer && { layer: layer as NonNullable<PickedFeature['layer']> }),
    ...marker,
  };
}

/** Lets the user hover over and click data features, and step through them with the keyboard. */
export class Pointing {
  readonly #host: FeatureHost;
  readonly #tooltip = new Tooltip(() => (this.#pin ? this.#unpin() : this.follow()));
  readonly #ring = create('div', { hidden: true });
  readonly #list: FeatureList;
  /** Where the pointer is, in the picture's CSS pixels. */
  #pointer: Point | undefined;
  #pin: Pin | undefined;
  /** True if the last pointer event was a touch. Safari's click events omit the pointer type, or get it wrong. */
  #isTouch = false;
  #hovered: Feature | undefined;
  #lang: string | undefined;

  constructor(host: FeatureHost) {
    const frame = host.frame();
    this.#host = host;
    this.#list = new FeatureList({
      onChoose: (feature) => {
        const anchor = feature?.anchor();
        if (feature) this.#setPin(undefined);
        if (anchor) void host.flyTo(anchor, {});
        this.follow();
      },
      onActivate: (feature, event) => this.#activate(feature, event),
      textOf: (feature) => this.#textOf(feature) || (layerOf(feature.drawing) ? placeText(feature.anchor()) : ''),
      hasTexts: (drawing) => {
        const { name, color, size, places } = drawing.dataset.roles;
        return Boolean(layerOf(drawing) ?? name ?? color ?? places.join ?? (size && !drawing.dataset.isSizeInPixels));
      },
    });
    const hover = (event: PointerEvent, isOver: boolean) => {
      this.#isTouch = event.pointerType === 'touch';
      // A finger cannot hover, and sends `pointerleave` as soon as it lifts. A tapped feature keeps its tooltip.
      if (this.#isTouch) return;
      this.#setPin(undefined);
      this.#pointer = isOver && isOnPicture(event) ? host.measure()(event) : undefined;
      this.follow();
    };
    frame.addEventListener('pointerdown', ({ pointerType }) => (this.#isTouch = pointerType === 'touch'));
    frame.addEventListener('pointermove', (event) => hover(event, event.buttons === 0));
    frame.addEventListener('pointerleave', (event) => this.#isTouch || hover(event, false));
    frame.addEventListener('click', (event) => {
      if (isOnPicture(event)) this.#onClick(event);
      // The synthetic click that a dot passes to its marker is not trusted, and must not dismiss the tooltip.
      else if (event.isTrusted) this.#unpin();
    });
    this.#ring.part.add('focus-ring');
  }

  /** The list, the ring and the tooltip can change in every frame, so they are plain DOM and not templates. */
  render(): HTMLElement[] {
    return [this.#list.element, this.#ring, this.#tooltip.element];
  }

  update(data: GlobeData | undefined): void {
    this.#lang = languageOf(this.#host.element);
    const wording = data?.drawings.map((drawing) => {
      const { tooltip, label, unit, sizeLabel, sizeUnit } = layerOf(drawing)?.model.outcome?.shownValues ?? {};
      return [tooltip, label, unit, sizeLabel, sizeUnit];
    });
    this.#list.update(data, this.#host.model.values.featuresLabel, [this.#lang, wording]);
  }

  /**
   * Clears the hover and the selection. Browsers do not reliably send `pointerleave` or `blur` to a removed element.
   */
  leave(): void {
    this.#list.chosen = undefined;
    this.#unpin();
  }

  /** True if a click hits a point or a line. */
  isOnMark(click: MouseEvent): boolean {
    const [feature] = this.#pickByPointer(this.#host.measure()(click));
    return feature !== undefined && !isArea(feature);
  }

  featureAt(clientX: number, clientY: number): PickedFeature | null {
    return picked(this.#pick(this.#host.measure()({ clientX, clientY }))[0], this.#host.features.markers);
  }

  /**
   * Updates the tooltip and the focus ring. It also runs after each frame, because features move under a resting
   * pointer.
   */
  follow(): void {
    const { chosen } = this.#list;
    const pointer = this.#pin ? this.#pointOfPin(this.#pin) : this.#pointer;
    const features = chosen ? [chosen] : pointer ? this.#pickByPointer(pointer) : [];
    const [feature] = features;
    if (!feature) this.#setPin(undefined);
    if (!feature && !this.#hovered) return;
    const isSame = isSameFeature(feature, this.#hovered);
    if (!isSame) this.#say(features, chosen !== undefined);
    const anchor = chosen?.anchor();
    const viewport = this.#host.model.drawnViewport ?? this.#host.model.viewport();
    const altitude = chosen?.altitude?.(this.#host.model.values, this.#host.model.viewport());
    const raised = anchor && project(viewport, anchor, altitude);
    const shows = (point: ScreenPoint | undefined) => point !== undefined && point.visible && isInBox(viewport, point);
    // The top of an arc may be over a low camera, and out of its view. The ground below it then stands for the arc.
    const focused = anchor && isSlanted(viewport) && !shows(raised) ? project(viewport, anchor) : raised;
    this.#tooltip.place(focused ?? pointer, viewport);
    this.#ring.hidden = !shows(focused);
    if (focused) this.#ring.style.translate = `${focused.x.toFixed(1)}px ${focused.y.toFixed(1)}px`;
    // The spin stops for a small feature. An area stays under a mouse anyway, but a tapped one would spin out of sight.
    const needsRest = feature !== undefined && (!isArea(feature) || (this.#isTouch && this.#pin !== undefined));
    this.#host.model.rig.attention.features = chosen !== undefined || (needsRest && this.#tooltip.isShown);
    this.#host.frame().classList.toggle('on-link', !chosen && Boolean(this.#markerOf(feature)?.matches(LINKS)));
    this.#hovered = feature;
    // A hovered marker has already sent its own `feature-hover`, which a `null` here would cancel.
    if (!isSame && (feature || !this.#host.features.markers?.isHovered)) this.#emit('feature-hover', feature);
  }

  #say(features: readonly Feature[], isChosen: boolean): void {
    const [first] = features;
    const isSilent = /^none$/i.test(layerOf(first?.drawing)?.model.outcome?.shownValues.tooltip ?? '');
    const texts = isSilent ? [] : features.map((feature) => this.#textOf(feature)).filter(Boolean);
    // A keyboard user needs some text to know where the focus is, so a nameless feature shows its coordinates.
    if (first && isChosen && !isSilent && texts.length === 0) texts.push(placeText(first.anchor()));
    this.#tooltip.say([...texts.slice(0, MOST_TOLD), ...(texts.length > MOST_TOLD ? ['…'] : [])].join('\n'));
  }

  #textOf(feature: Feature): string {
    const layer = layerOf(feature.drawing);
    return textOfFeature(feature, layer?.model.outcome?.shownValues, layer?.lang ? languageOf(layer) : this.#lang);
  }

  #onClick(click: MouseEvent): void {
    const point = this.#host.measure()(click);
    const [feature] = this.#pickByPointer(point);
    // A second tap on a feature dismisses its tooltip.
    const dismisses = this.#isTouch && this.#pin !== undefined && isSameFeature(feature, this.#hovered);
    this.#pointer = undefined;
    this.#setPin(feature && !dismisses ? point : undefined);
    this.follow();
    if (feature) this.#activate(feature, click);
  }

  /** A marker's dot is drawn on the canvas, so a click on it is handed to the marker, which may be a link. */
  #activate(feature: Feature, event: Event): void {
    const marker = this.#markerOf(feature);
    if (!marker) return this.#emit('feature-click', feature);
    event.stopPropagation();
    const [inner, ...others] = marker.querySelectorAll(CLICKABLE);
    const { clientX, clientY, ctrlKey, metaKey, shiftKey, altKey } = event as MouseEvent;
    const how = { clientX, clientY, ctrlKey, metaKey, shiftKey, altKey };
    const target = inner && others.length === 0 ? inner : marker;
    target.dispatchEvent(new MouseEvent('click', { ...how, bubbles: true, cancelable: true, composed: true }));
  }

  #markerOf(feature: Feature | undefined): HTMLElement | undefined {
    return feature?.kind === 'point'
      ? this.#host.features.markers?.featureOf(rowOf(feature)?.object)?.marker
      : undefined;
  }

  #setPin(point: Point | undefined): void {
    this.#pin?.life.abort();
    this.#pin = point && { point, place: unproject(this.#host.model.viewport(), point), life: new AbortController() };
    if (this.#pin) onPressOutside(this.#host.element, this.#pin.life.signal, () => this.#unpin());
  }

  #unpin(): void {
    this.#pointer = undefined;
    this.#setPin(undefined);
    this.follow();
  }

  /** Where a pin is now. It moves with the ground, and is `undefined` once its place has turned out of sight. */
  #pointOfPin({ place, point }: Pin): Point | undefined {
    const projection = place ? project(this.#host.model.viewport(), place) : { ...point, visible: true };
    return projection.visible ? projection : undefined;
  }

  /** A touch that nearly hits a point or a line picks that feature, and not the area under it. */
  #pickByPointer(point: Point): Feature[] {
    const exact = this.#pick(point);
    return this.#isTouch && exact.every(isArea) ? this.#pick({ ...point, slack: TOUCH_SLACK }) : exact;
  }

  #pick(point: Probe): Feature[] {
    const viewport = this.#host.model.viewport();
    return (isInBox(viewport, point) && this.#host.pick(point, viewport)) || [];
  }

  #emit(type: string, feature: Feature | undefined): void {
    this.#host.element.dispatchEvent(new CustomEvent(type, { detail: picked(feature, this.#host.features.markers) }));
  }
}

const placeText = ({ latitude, longitude }: Place): string => `${latitude.toFixed(2)}°, ${longitude.toFixed(2)}°`;
