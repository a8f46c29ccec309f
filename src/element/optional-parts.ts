import type { CSSResult } from 'lit';
import type { CameraRig } from '../camera/rig.ts';
import type { PlanetError } from '../core/errors.ts';
import { isDated, loadAstronomy } from '../spec/dated.ts';
import { hasData, needsCredit, type PlanetSettings } from '../spec/settings.ts';
import type { Credit } from './credit.ts';
import type { DataController } from './data/data-controller.ts';
import { create } from './dom.ts';
import { layersOf } from './layer/flat-planet-layer.ts';
import type { LayerSet } from './layer/layer-set.ts';
import type { MarkerController } from './markers/markers.ts';
import { OnDemand, type OnDemandOptions } from './on-demand.ts';
import type { SizeController } from './page/size.ts';
import type { VisibilityController } from './page/visibility.ts';
import type { RendererController } from './picture/renderer.ts';
import type { Controls } from './view/controls.ts';
import type { SteeringOptions } from './view/steering.ts';
import type { ViewportController } from './view/viewport-controller.ts';

/** What the parts have from their element. */
export interface PartsContext {
  readonly frame: HTMLElement;
  readonly rig: CameraRig;
  readonly size: SizeController;
  readonly view: ViewportController;
  readonly renderer: RendererController;
  readonly visibility: VisibilityController;
  readonly steering: SteeringOptions;
  settings(): PlanetSettings;
  /** With its moons. */
  wholeSettings(): PlanetSettings;
  /** With the colours that they have on the page. */
  themed(): PlanetSettings;

  /** Whether its picture is needed, or soon will be. */
  isExpected(): boolean;
  /** Whether the picture shows, or a likeness that will stay. */
  showsGlobe(): boolean;
  refreshValues(isNewWorld?: boolean): void;
}

type Host = ConstructorParameters<typeof Controls>[0] & ConstructorParameters<typeof DataController>[0];

const NO_LAYERS = { requests: () => [], show() {} };

/** The parts of the element that a page downloads only if it uses them: what calls for each, and how it is joined up. */
export class OptionalParts {
  markers: MarkerController | undefined;
  data: DataController | undefined;
  layers: LayerSet | undefined;
  controls: Controls | undefined;
  credit: Credit | undefined;
  readonly #creditSlot = create('slot', { name: 'credit', hidden: true });
  readonly #markerSlot = create('slot', { name: 'marker' });
  /** Each part draws in a box of its own, so the order of tab stops is not that of their arrival. */
  readonly #dataBox = create('div', { className: 'part' });
  readonly #controlsBox = create('div', { className: 'part' });
  readonly #creditBox = create('div', { className: 'part' });
  readonly boxes = [this.#markerSlot, this.#dataBox, this.#controlsBox, this.#creditBox];
  readonly #all: Pick<OnDemand<unknown>, 'ready'>[] = [];

  constructor(host: Host, context: PartsContext) {
    const { frame, rig, size, view, renderer, visibility, settings, isExpected, refreshValues } = context;
    const onError = (error: PlanetError) => renderer.failed(error);
    const hasLayers = () => layersOf(host).length > 0;
    const focusCanvas = () => renderer.focusCanvas();
    const add = <Module>(options: OnDemandOptions<Module>) => this.#all.push(new OnDemand(host, options, onError));
    this.#markerSlot.addEventListener('slotchange', () => this.markers ?? host.requestUpdate());
    this.#creditBox.appendChild(this.#creditSlot).addEventListener('slotchange', () => host.requestUpdate());

    add({
      name: 'markers',
      isNeeded: () => this.#markerSlot.assignedElements({ flatten: true }).length > 0,
      load: () => import('./markers/markers.ts'),
      start: (module) =>
        (this.markers = new module.MarkerController(host, this.#markerSlot, {
          viewport: () => (context.showsGlobe() ? view.drawn : undefined),
          onAttention: (isAttended) => (rig.attention.markers = isAttended),
          declutters: () => settings().values.declutter,
          onFocusHidden: focusCanvas,
        })),
    });
    add({
      name: 'data',
      isNeeded: () => hasData(settings()) || hasLayers() || Boolean(this.markers?.arcs.length),
      load: () => import('./data/data-controller.ts'),
      start: (module) =>
        (this.data = new module.DataController(host, frame, view, rig, {
          box: this.#dataBox,
          settings,
          isExpected,
          onError,
          markerArcs: () => this.markers?.arcs ?? [],
          layers: () => this.layers ?? (hasLayers() ? undefined : NO_LAYERS),
          themed: context.themed,
          size,
          visibility,

          pick: (point, viewport) => renderer.pick(point, viewport),
        })),
    });
    add({
      name: 'layers',
      isNeeded: hasLayers,
      load: () => import('./layer/layer-set.ts'),
      start: (module) => (this.layers = new module.LayerSet(host, frame)),
    });
    add({
      name: 'controls',
      isNeeded: () => settings().values.controls !== false,
      load: () => import('./view/controls.ts'),
      start: (module) =>
        (this.controls = new module.Controls(host, frame, rig, {
          ...context.steering,
          box: this.#controlsBox,
          focusCanvas,
          values: () => settings().values,
          measure: () => view.measure(),
          prefersStill: () => visibility.reducesMotion,
          moves: () => !renderer.hasFailed && (renderer.moves ?? settings().values.spin !== 0),
        })),
    });
    add({
      name: 'credit',
      isNeeded: () =>
        host.slot !== 'moon' &&
        (this.#creditSlot.assignedElements().length > 0 || needsCredit(context.wholeSettings())),
      load: () => import('./credit.ts'),
      start: (module) =>
        (this.credit = new module.Credit(host, this.#creditBox, this.#creditSlot, context.wholeSettings)),
    });
    add({
      name: 'any',
      isNeeded: () => settings().values.preset === 'any',
      load: () => import('../spec/any-world.ts'),
      start: () => refreshValues(true),
    });
    add({
      name: 'date',
      isNeeded: () => isDated(settings().given),
      load: () => Promise.all([import('./picture/date-controller.ts'), loadAstronomy()]),
      start: ([module]) =>
        new module.DateController(host, {
          settings,
          shownRadius: () =>
            host.isConnected && !document.hidden && isExpected() ? view.current().radius * size.pixelRatio : 0,
          refresh: () => refreshValues(),
        }),
    });
  }

  /** One after another, since markers may turn out to need data. */
  async ready(): Promise<void> {
    for (const part of this.#all) await part.ready();
  }

  /** Those that each part has added to the shadow root. */
  get styles(): CSSResult[] {
    return [this.data, this.layers, this.controls, this.credit].flatMap((part) => part?.styles ?? []);
  }
}
