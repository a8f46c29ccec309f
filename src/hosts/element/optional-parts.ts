import type { CSSResult } from 'lit';
import type { Viewport } from '../../geo/viewport.ts';
import type { PlanetError } from '../../core/errors.ts';
import type { GlobeData } from '../../data/drawing.ts';
import { hasLand } from '../likeness/ground.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { aimsAtPlace, PAGE_FEATURES, type Demand } from '../../features/registry.ts';
import type { Credit } from '../../features/credit/credit.ts';
import type { DataController } from '../../features/data/data-controller.ts';
import { create } from '../../features/common/dom.ts';
import { FailureNote } from './failure-note.ts';
import type { LabelController } from '../../features/labels/label-controller.ts';
import { layersOf } from './flat-planet-layer.ts';
import type { LayerSet } from '../../features/layers/layer-set.ts';
import type { Inscription } from '../../features/common/lettering/inscription.ts';
import type { MarkerController } from '../../features/markers/markers.ts';
import { OnDemand, type OnDemandOptions } from './on-demand.ts';
import type { Parts, PartsContext } from './parts-context.ts';
import { loadLand } from './picture/likeness.ts';
import type { PlaceController } from '../../features/places/place-controller.ts';
import type { Controls } from '../../features/controls/controls.ts';
import { PauseButton } from './pause-button.ts';

type Host = ConstructorParameters<typeof PauseButton>[0] &
  ConstructorParameters<typeof Controls>[0] &
  ConstructorParameters<typeof PlaceController>[0] &
  ConstructorParameters<typeof DataController>[0];

const NO_LAYERS = { requests: () => [], show() {} };

/** The parts of the element that a page downloads only if it uses them: what calls for each, and how it is joined up. */
export class OptionalParts implements Parts {
  markers: MarkerController | undefined;
  data: DataController | undefined;
  layers: LayerSet | undefined;
  controls: Controls | undefined;
  credit: Credit | undefined;
  places: PlaceController | undefined;
  labels: LabelController | undefined;
  /** Every planet has this one, so its code comes with the element's. */
  readonly pause: PauseButton;
  /** A script has asked for a place. */
  wantsPlaces = false;
  readonly #creditSlot = create('slot', { name: 'credit', hidden: true });
  readonly #markerSlot = create('slot', { name: 'marker' });
  /** Each part draws in a box of its own, so the order of tab stops is not that of their arrival. */
  readonly #dataBox = create('div', { className: 'part' });
  readonly #controlsBox = create('div', { className: 'buttons' });
  readonly #creditBox = create('div', { className: 'part' });
  readonly #labelBox = create('div', { className: 'part' });
  readonly boxes = [this.#labelBox, this.#markerSlot, this.#dataBox, this.#controlsBox, this.#creditBox];
  readonly #all: Pick<OnDemand<unknown>, 'ready' | 'isPending'>[] = [];
  readonly #aims: () => boolean;

  constructor(host: Host, context: PartsContext) {
    const { frame, rig, size, view, renderer, visibility, settings, isExpected, refreshValues } = context;
    const onError = (error: PlanetError) => renderer.failed(error);
    const hasLayers = () => layersOf(host).length > 0;
    const focusCanvas = () => renderer.focusCanvas();
    const add = <Module>(options: OnDemandOptions<Module>) => this.#all.push(new OnDemand(host, options, onError));
    this.#aims = () => aimsAtPlace(settings());
    const demand = (): Demand => ({
      settings: context.wholeSettings(),
      hasMarkers: this.#hasMarkers,
      hasMarkerData: Boolean(this.markers?.features.length),
      hasPlaceNames: this.wantsPlaces || Boolean(this.markers?.names.length),
      hasLayers: hasLayers(),
      hasLayerLabels: layersOf(host).some(({ values }) => values.labels),
      hasSlottedCredit: this.#creditSlot.assignedElements().length > 0,
      isMoon: host.slot === 'moon',
    });
    const feature = (name: keyof typeof PAGE_FEATURES) => ({
      name,
      isNeeded: () => PAGE_FEATURES[name].isNeeded(demand()),
    });
    this.#markerSlot.addEventListener('slotchange', () => this.markers ?? host.requestUpdate());
    this.#creditBox.appendChild(this.#creditSlot).addEventListener('slotchange', () => host.requestUpdate());

    new FailureNote(host, this.#dataBox, () => {
      const { failedLabel, tiles, tilesFailedLabel } = settings().values;
      return [this.data?.hasFailed && failedLabel, tiles !== null && renderer.haveTilesFailed && tilesFailedLabel];
    });
    this.pause = new PauseButton(host, {
      frame,
      box: this.#controlsBox,
      values: () => settings().values,
      size: () => size.box,
      prefersStill: () => visibility.reducesMotion,
      moves: () =>
        this.places?.moves ||
        this.layers?.isLive ||
        (!renderer.hasFailed && (renderer.moves ?? settings().values.spin !== 0)),
    });

    add({
      ...feature('markers'),
      load: PAGE_FEATURES.markers.load,
      start: (module) =>
        (this.markers = new module.MarkerController(host, this.#markerSlot, {
          viewport: () => (context.showsGlobe() ? view.drawn : undefined),
          onAttention: (isAttended) => (rig.attention.markers = isAttended),
          values: () => settings().values,
          hasLabels: () => this.labels !== undefined,
          onLayout: () => this.place(),
          onFocusHidden: focusCanvas,
        })),
    });
    add({
      ...feature('place'),
      load: PAGE_FEATURES.place.load,
      start: (module) => (this.places = new module.PlaceController(host, context, this)),
    });
    add({
      ...feature('data'),
      // The data's code is not needed before three has come, and on a slow link it would hold up the fallback's coasts.
      async load() {
        if (hasLand(settings())) await loadLand();
        return PAGE_FEATURES.data.load();
      },
      start: (module) =>
        (this.data = new module.DataController(host, frame, view, rig, {
          box: this.#dataBox,
          settings,
          isExpected: () => isExpected() || this.places?.isAwaited === true,
          onError,
          hasNoPicture: () => !renderer.hasPicture && context.showsGlobe(),
          markers: () => this.markers,
          layers: () => this.layers ?? (hasLayers() ? undefined : NO_LAYERS),
          themed: context.themed,
          size,
          visibility,

          pick: (point, viewport) => renderer.pick(point, viewport),
        })),
    });
    add({
      ...feature('layers'),
      load: PAGE_FEATURES.layers.load,
      start: (module) => (this.layers = new module.LayerSet(host, frame)),
    });
    add({
      ...feature('labels'),
      load: PAGE_FEATURES.labels.load,
      start: (module) => (this.labels = new module.LabelController(host, context, this, this.#labelBox)),
    });
    add({
      ...feature('controls'),
      load: PAGE_FEATURES.controls.load,
      start: (module) =>
        (this.controls = new module.Controls(host, frame, rig, {
          ...context.steering,
          box: this.#controlsBox,
          focusCanvas,
          values: () => settings().values,
          measure: () => view.measure(),
          isOnMark: (click) => this.data?.pointing.isOnMark(click) === true,
        })),
    });
    add({
      ...feature('credit'),
      load: PAGE_FEATURES.credit.load,
      start: (module) =>
        (this.credit = new module.Credit(host, this.#creditBox, this.#creditSlot, context.wholeSettings, isExpected)),
    });
    add({
      ...feature('any'),
      load: PAGE_FEATURES.any.load,
      start: () => refreshValues(true),
    });
    add({
      ...feature('date'),
      load: PAGE_FEATURES.date.load,
      start: ([module]) =>
        new module.DateController(host, {
          settings,
          shownRadius: () =>
            host.isConnected && !document.hidden && isExpected() ? view.current().radius * size.pixelRatio : 0,
          refresh: () => refreshValues(),
        }),
    });
  }

  get hasAllCode(): boolean {
    return !this.#all.some(({ isPending }) => isPending);
  }

  /** Whether the first picture would look at the wrong place. */
  get isPlacing(): boolean {
    return this.#aims() && (this.places?.isPlacing ?? true);
  }

  /** Lays markers and labels on the last frame. */
  place(): void {
    this.markers?.place();
    this.labels?.place();
  }

  /** True until its markers' code has come, and their names have been looked up. */
  get lacksMarkers(): boolean {
    return this.markers?.lacksPlaces ?? this.#hasMarkers;
  }

  get #hasMarkers(): boolean {
    return this.#markerSlot.assignedElements({ flatten: true }).length > 0;
  }

  labelsOnScreen(viewport: Viewport): Inscription[] | undefined {
    const own = this.labels ? this.labels.inscriptions : [];
    if (!own || !this.hasAllCode) return undefined;
    return [...own, ...(this.markers?.letteringFor(viewport).inscriptions ?? [])];
  }

  async labelsFor(settings: PlanetSettings, viewport: Viewport, data: GlobeData | undefined): Promise<Inscription[]> {
    const { inscriptions = [], taken = [] } = this.markers?.letteringFor(viewport) ?? {};
    return [...((await this.labels?.inscriptionsFor(settings, viewport, data, taken)) ?? []), ...inscriptions];
  }

  /** One after another, since markers may turn out to need data. */
  async ready(): Promise<void> {
    for (const part of this.#all) await part.ready();
  }

  /** Those that each part has added to the shadow root. */
  get styles(): CSSResult[] {
    return [this.markers, this.labels, this.data, this.layers, this.controls, this.credit].flatMap(
      (part) => part?.styles ?? [],
    );
  }
}
