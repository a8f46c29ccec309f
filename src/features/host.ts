import type { CSSResult, ReactiveController, ReactiveControllerHost } from 'lit';
import type { PlanetError } from '../core/errors.ts';
import type { Rect } from '../core/label-placer.ts';
import type { Place } from '../core/place.ts';
import type { Pause } from '../core/tasks.ts';
import type { Drawing } from '../data/drawing.ts';
import type { Feature } from '../data/feature.ts';
import type { Candidate } from '../data/labels/candidates.ts';
import type { Entry } from '../data/places/gazetteer.ts';
import type { ShotChange } from '../geo/camera.ts';
import type { Point, Probe, Viewport } from '../geo/viewport.ts';
import type { ElementModel } from '../model/element-model.ts';
import type { LayerLoader } from '../model/layers/layer-loader.ts';
import type { LayerModel } from '../model/layers/layer-model.ts';
import type { LayerRequest } from '../model/layers/request.ts';
import type { Surroundings } from '../model/layers/surroundings.ts';
import type { Values } from '../spec/parameters.ts';
import type { PlanetSettings } from '../spec/settings.ts';
import type { PickedFeature } from './picked-feature.ts';

/** A feature that works on the page. Its host adds it as a Lit controller, and adopts its styles. */
export interface PageFeature extends ReactiveController {
  readonly styles?: CSSResult;
}

/** All that a page feature may know about its `<flat-planet>`. */
export interface FeatureHost {
  readonly element: HTMLElement & ReactiveControllerHost;
  readonly model: ElementModel;
  readonly features: OtherFeatures;
  /** Flies the camera, and resolves when the flight has ended. A `span` is ignored. */
  flyTo(place: Place, options: FlightOptions): Promise<void>;
  /** The element in the shadow root that holds the picture and everything over it. */
  frame(): HTMLElement;
  slot(name: 'marker' | 'credit'): HTMLSlotElement;
  /** From the bottom up. */
  layers(): LayerElement[];
  /** The model's `sceneSettings`, with CSS colours resolved against the page. */
  themedSettings(): PlanetSettings;
  /** True while the code of a feature that is needed is still loading. */
  isLoadingCode(): boolean;
  /** Measures the picture now, and returns a function from client coordinates to the picture's. */
  measure(): (point: { clientX: number; clientY: number }) => Point;
  /** The topmost data feature under a point, and any others at the same place. */
  pick(point: Probe, viewport: Viewport): Feature[] | undefined;
  focusCanvas(): void;
  /** Reports a file that the picture needs and that has failed. */
  reportError(error: PlanetError): void;
}

/** What features need from each other. Each is `undefined` until its code has loaded. */
export interface OtherFeatures {
  readonly markers?: {
    /** The markers' dots and arcs, as GeoJSON features. */
    readonly features: readonly object[];
    /** The place names that have to be looked up. */
    readonly names: readonly string[];
    readonly stops: readonly { element: HTMLElement; place: Place }[];
    /** The rectangles that markers cover. */
    readonly taken: readonly Rect[];
    readonly isHovered: boolean;
    setPlaces(found: ReadonlyMap<string, (Place & { name: string }) | undefined>): void;
    featureOf(properties: object | undefined): PickedFeature | undefined;
  };
  readonly data?: {
    readonly isComplete: boolean;
    /** The drawings of the layers, the topmost first, or `undefined` while any of them is loading. */
    readonly loadedLayers: readonly Drawing[] | undefined;
    findIn(name: string, drawing: Drawing, pause: Pause): Promise<Entry | undefined>;
    readonly pointing: { isOnMark(click: MouseEvent): boolean };
  };
  readonly layers?: {
    requests(around: () => Surroundings, isUrgent: boolean): LayerRequest[];
    show(loaderOf: (key: object) => LayerLoader | undefined): void;
    labelsOf(drawing: Drawing, lang: string | undefined): Candidate[];
  };
  readonly labels?: { place(): void };
  readonly projection?: {
    readonly aspectRatio: number | undefined;
    frame(ground: ArrayLike<number>, mayHaveInsets: boolean): void;
  };
  readonly controls?: object;
  readonly credit?: object;
}

/** All that a feature may know about a `<flat-planet-layer>`. */
export interface LayerElement extends HTMLElement {
  readonly model: LayerModel;
  /** Renders a Lit template as the layer's legend, at once. */
  showLegend(legend: unknown): void;
}

export interface TurnOptions {
  /** In milliseconds. */
  duration?: number;
  /** The zoom to end at. */
  zoom?: number;
  /** An alternative to `zoom`: a width in kilometres, or any value that the `span` attribute takes. */
  span?: number | string;
  /** The height to end at: kilometres, or any value that the `altitude` attribute takes. `null` ends the perspective. */
  altitude?: number | string | null;
  /** The pitch to end at, in degrees. */
  pitch?: number | string;
  /** The heading to end at, in degrees. */
  heading?: number | string;
}

/** The options of a flight, after they have been checked. */
export interface FlightOptions extends ShotChange {
  readonly span?: Values['span'] | undefined;
  readonly duration?: number | undefined;
}
