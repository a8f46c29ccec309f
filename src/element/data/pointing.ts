import type { ReactiveElement } from 'lit';
import type { CameraRig } from '../../camera/rig.ts';
import { isInBox, project, type Point, type Viewport } from '../../camera/viewport.ts';
import type { Place } from '../../core/place.ts';
import type { Drawing, GlobeData } from '../../data/drawing.ts';
import { isSameFeature, propertiesOf, rowOf, valueOf, type Feature } from '../../data/feature.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { languageOf } from '../language.ts';
import { FlatPlanetLayer } from '../layer/flat-planet-layer.ts';
import type { MarkerController } from '../markers/markers.ts';
import type { PickedFeature } from '../picked-feature.ts';
import type { ViewportController } from '../view/viewport-controller.ts';
import { FeatureList } from './feature-list.ts';
import { textOfFeature } from './feature-text.ts';

import { Tooltip } from './tooltip.ts';

export interface PointingOptions {
  /** For its list and its tooltip. */
  readonly box: HTMLElement;
  readonly settings: () => PlanetSettings;
  readonly markers: () => MarkerController | undefined;
  readonly pick: (point: Point, viewport: Viewport) => Feature[] | undefined;
}

export type PointingHost = ReactiveElement & { turnTo(latitude: number, longitude: number): Promise<void> };

/** Of features at one place. */
const MOST_TOLD = 5;

const layerOf = (drawing: Drawing | undefined): FlatPlanetLayer | undefined =>
  drawing?.key instanceof FlatPlanetLayer ? drawing.key : undefined;

function picked(feature: Feature | undefined, markers: MarkerController | undefined): PickedFeature | null {
  if (!feature) return null;
  const marker = markers?.featureOf(rowOf(feature)?.object);
  const [value, layer] = [valueOf(feature), layerOf(feature.drawing)];
  return {
    kind: feature.kind,
    properties: propertiesOf(feature),
    ...(value !== undefined && { value }),
    ...(layer && { layer }),
    ...marker,
  };
}

/** Lets visitors point at features, and step through them. */
export class Pointing {
  readonly #host: PointingHost;
  readonly #view: ViewportController;
  readonly #rig: CameraRig;
  readonly #options: PointingOptions;
  readonly #tooltip = new Tooltip();
  readonly #list: FeatureList;
  /** Where the pointer rests, in the view's pixels. */
  #pointer: Point | undefined;
  #hovered: Feature | undefined;
  #lang: string | undefined;

  constructor(
    host: PointingHost,
    frame: HTMLElement,
    view: ViewportController,
    rig: CameraRig,
    options: PointingOptions,
  ) {
    this.#host = host;
    this.#view = view;
    this.#rig = rig;
    this.#options = options;
    this.#list = new FeatureList({
      onChoose: (feature) => {
        const anchor = feature?.anchor();
        if (anchor) void host.turnTo(anchor.latitude, anchor.longitude);
        this.follow();
      },
      onActivate: (feature) => this.#emit('feature-click', feature),
      textOf: (feature) => this.#textOf(feature) || (layerOf(feature.drawing) ? placeText(feature.anchor()) : ''),
      hasTexts: (drawing) => {
        const { name, color, size, places } = drawing.dataset.roles;
        return Boolean(layerOf(drawing) ?? name ?? color ?? places.join ?? (size && !drawing.dataset.isSizeInPixels));
      },
    });
    const point = (event: MouseEvent, isOver = true) => {
      // The controls capture a pressed pointer, and its click then goes to the frame.
      const isOnPicture = event.target instanceof HTMLCanvasElement || event.target === frame;
      this.#pointer = isOver && isOnPicture ? view.measure()(event) : undefined;
      this.follow();
    };
    frame.addEventListener('pointermove', (event) => point(event, event.buttons === 0));
    // A finger leaves as soon as it lifts, and what it has tapped should keep its name.
    frame.addEventListener('pointerleave', (event) => event.pointerType !== 'touch' && point(event, false));
    frame.addEventListener('click', (event) => {
      point(event);
      if (this.#hovered) this.#emit('feature-click', this.#hovered);
      if ((event as PointerEvent).pointerType === 'touch') this.#tooltip.linger(() => point(event, false));
    });
    options.box.append(this.#list.element, this.#tooltip.element);
  }

  update(data: GlobeData | undefined): void {
    this.#lang = languageOf(this.#host);
    const wording = data?.drawings.map((drawing) => {
      const { tooltip, label, unit, sizeLabel, sizeUnit } = layerOf(drawing)?.outcome?.shownValues ?? {};
      return [tooltip, label, unit, sizeLabel, sizeUnit];
    });
    this.#list.update(data, this.#options.settings().values.featuresLabel, `${this.#lang} ${wording}`);
  }

  /** Neither the pointer nor the focus is sure to report that it has left a planet that is removed. */
  leave(): void {
    this.#pointer = this.#list.chosen = undefined;
    this.follow();
  }

  featureAt(clientX: number, clientY: number): PickedFeature | null {
    return picked(this.#pick(this.#view.measure()({ clientX, clientY }))[0], this.#options.markers());
  }

  /** After each frame too, since features turn away from under a pointer that rests. */
  follow(): void {
    const { chosen } = this.#list;
    const features = chosen ? [chosen] : this.#pointer ? this.#pick(this.#pointer) : [];
    const [feature] = features;
    if (!feature && !this.#hovered) return;
    const isSame = isSameFeature(feature, this.#hovered);
    if (!isSame) this.#say(features, chosen !== undefined);
    const anchor = chosen?.anchor();
    const viewport = this.#view.drawn ?? this.#view.current();
    const altitude = (anchor?.rise ?? 0) * this.#options.settings().values.arcHeight;
    this.#tooltip.place(anchor ? project(viewport, anchor, altitude) : this.#pointer, viewport, chosen !== undefined);
    this.#hovered = feature;
    // A marker that the pointer has come to has said so itself.
    if (!isSame && (feature || !this.#options.markers()?.isHovered)) this.#emit('feature-hover', feature);
  }

  #say(features: readonly Feature[], isChosen: boolean): void {
    const [first] = features;
    const isSilent = /^none$/i.test(layerOf(first?.drawing)?.outcome?.shownValues.tooltip ?? '');
    const texts = isSilent ? [] : features.map((feature) => this.#textOf(feature)).filter(Boolean);
    // The keyboard has to see where it is.
    if (first && isChosen && !isSilent && texts.length === 0) texts.push(placeText(first.anchor()));
    this.#tooltip.say([...texts.slice(0, MOST_TOLD), ...(texts.length > MOST_TOLD ? ['…'] : [])].join('\n'));
    // Areas are wide enough to stay under the pointer by themselves.
    this.#rig.attention.features =
      isChosen || (texts.length > 0 && first?.kind !== 'country' && first?.kind !== 'polygon');
  }

  #textOf(feature: Feature): string {
    const layer = layerOf(feature.drawing);
    return textOfFeature(feature, layer?.outcome?.shownValues, layer?.lang ? languageOf(layer) : this.#lang);
  }

  #pick(point: Point): Feature[] {
    const viewport = this.#view.current();
    return (isInBox(viewport, point) && this.#options.pick(point, viewport)) || [];
  }

  #emit(type: string, feature: Feature | undefined): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail: picked(feature, this.#options.markers()) }));
  }
}

const placeText = ({ latitude, longitude }: Place): string => `${latitude.toFixed(2)}°, ${longitude.toFixed(2)}°`;
