import type { ReactiveController, ReactiveElement } from 'lit';
import type { CameraRig } from '../../camera/rig.ts';
import { isInBox, project, type Point, type Viewport } from '../../camera/viewport.ts';
import type { PlanetError } from '../../core/errors.ts';
import { anchorOf } from '../../data/anchors.ts';
import type { Feature, GlobeData, PickedFeature } from '../../data/features.ts';
import { DataLoader } from '../../data/loader.ts';
import { hasData, type PlanetSettings } from '../../spec/settings.ts';
import { adoptSheet } from '../dom.ts';
import type { ViewportController } from '../view/viewport-controller.ts';
import { FeatureList } from './feature-list.ts';
import { styles } from './styles.ts';
import { Tooltip } from './tooltip.ts';

export interface DataOptions {
  /** For its list and its tooltip. */
  readonly box: HTMLElement;
  readonly settings: () => PlanetSettings;
  readonly markerArcs: () => readonly Feature[];
  /** Whether its picture is needed, or soon will be. */
  readonly isExpected: () => boolean;
  readonly pixelRatio: () => number;
  readonly pick: (point: Point, viewport: Viewport) => Feature | undefined;
  readonly onError: (error: PlanetError) => void;
}

type Host = ReactiveElement & { turnTo(latitude: number, longitude: number): Promise<void> };

const picked = (feature: Feature | undefined): PickedFeature | null =>
  feature ? { kind: feature.kind, properties: feature.properties } : null;

/** Loads a planet's data, and lets visitors point at it and step through it. */
export class DataController implements ReactiveController {
  readonly styles = styles;
  data: GlobeData | undefined;
  readonly #host: Host;
  readonly #view: ViewportController;
  readonly #rig: CameraRig;
  readonly #options: DataOptions;
  readonly #loader: DataLoader;
  readonly #tooltip = new Tooltip();
  readonly #list: FeatureList;
  /** Where the pointer rests, in the view's pixels. */
  #pointer: Point | undefined;
  #hovered: Feature | undefined;
  /** A script waits for it, wherever the planet is. */
  #isAwaited = false;

  constructor(host: Host, frame: HTMLElement, view: ViewportController, rig: CameraRig, options: DataOptions) {
    this.#host = host;
    this.#view = view;
    this.#rig = rig;
    this.#options = options;
    this.#loader = new DataLoader({ changed: () => host.requestUpdate(), failed: options.onError });
    this.#list = new FeatureList({
      onChoose: (feature) => {
        const anchor = feature && this.#anchorOf(feature);
        if (anchor) void host.turnTo(anchor.latitude, anchor.longitude);
        this.follow();
      },
      onActivate: (feature) => this.#emit('feature-click', feature),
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
    adoptSheet(host, styles);
    host.addController(this);
  }

  hostDisconnected(): void {
    // Neither the pointer nor the focus is sure to report that it has left.
    this.#pointer = this.#list.chosen = undefined;
    this.follow();
    // An element that is only being moved is back before this runs.
    setTimeout(() => this.#host.isConnected || this.#release());
  }

  hostUpdate(): void {
    const [settings, arcs] = [this.#options.settings(), this.#options.markerArcs()];
    if (!hasData(settings) && arcs.length === 0) this.#release();
    else if (this.#host.isConnected && (this.#isAwaited || this.#options.isExpected()))
      this.data = this.#loader.update(settings, this.#view.current().radius * this.#options.pixelRatio(), arcs);
    this.#isAwaited &&= this.data?.isPending === true;
    this.#list.update(this.data, settings.values.featuresLabel);
  }

  /** For `rendered()`, which also tries again what has failed. */
  demand(): void {
    this.#isAwaited = true;
    this.#loader.retry();
    this.hostUpdate();
  }

  /** For a picture of another size, which may need finer outlines. It holds them until `until`. */
  async dataFor(settings: PlanetSettings, { radius }: Viewport, until: AbortSignal): Promise<GlobeData> {
    const loader = new DataLoader({ changed() {}, failed() {} }, false);
    until.addEventListener('abort', () => loader.release());
    return loader.load(settings, radius, this.#options.markerArcs());
  }

  featureAt(clientX: number, clientY: number): PickedFeature | null {
    return picked(this.#pick(this.#view.measure()({ clientX, clientY })));
  }

  /** After each frame too, since features turn away from under a pointer that rests. */
  follow(): void {
    const chosen = this.#list.chosen;
    const feature = chosen ?? (this.#pointer && this.#pick(this.#pointer));
    const anchor = chosen && this.#anchorOf(chosen);
    const viewport = this.#view.drawn ?? this.#view.current();
    const point = anchor ? project(viewport, anchor, anchor.altitude) : this.#pointer;
    if (feature === this.#hovered && !feature) return;
    this.#tooltip.show(feature, point, viewport, chosen !== undefined);
    if (feature === this.#hovered) return;
    this.#hovered = feature;
    // Areas are wide enough to stay under the pointer by themselves.
    this.#rig.attention.features = Boolean(chosen ?? (feature?.name && feature.positions.length));
    this.#emit('feature-hover', feature);
  }

  #pick(point: Point): Feature | undefined {
    const viewport = this.#view.current();
    return isInBox(viewport, point) ? this.#options.pick(point, viewport) : undefined;
  }

  #anchorOf(feature: Feature) {
    return this.data && anchorOf(feature, this.data, this.#options.settings());
  }

  #emit(type: string, feature: Feature | undefined): void {
    this.#host.dispatchEvent(new CustomEvent(type, { detail: picked(feature) }));
  }

  #release(): void {
    this.#loader.release();
    this.data = undefined;
  }
}
