import type { ReactiveController } from 'lit';
import type { CameraRig } from '../../model/rig.ts';
import type { Box, Viewport } from '../../geo/viewport.ts';
import type { PlanetError } from '../../core/errors.ts';
import { memoizeLast } from '../../core/memoize.ts';
import type { GlobeData } from '../../data/drawing.ts';
import { marksFor } from '../../marks/marks.ts';
import { DataLoader } from '../../model/layers/data-loader.ts';
import { areaOf } from '../../model/layers/outline-loader.ts';
import type { LayerRequest } from '../../model/layers/request.ts';
import { hasData, type FileReference, type PlanetSettings } from '../../spec/settings.ts';
import { adoptSheet, create } from '../common/dom.ts';
import type { LayerSet } from '../layers/layer-set.ts';
import { hasLightGround } from '../common/lettering/ground.ts';
import { OnDemand } from '../../hosts/element/on-demand.ts';
import type { SizeController } from '../../hosts/element/page/size.ts';
import type { VisibilityController } from '../../hosts/element/page/visibility.ts';
import type { ViewportController } from '../../hosts/element/viewport-controller.ts';
import type { FlatMarks } from '../../hosts/element/picture/flat-marks.ts';
import { Pointing, type PointingHost, type PointingOptions } from './pointing.ts';
import { groundOf, plainRequest, type Surroundings } from '../../model/layers/surroundings.ts';
import { styles } from './styles.ts';

export interface DataOptions extends PointingOptions {
  /** `undefined` while it has layers whose code is on its way. */
  readonly layers: () => Pick<LayerSet, 'requests' | 'show'> | undefined;
  /** Its settings, with the colours that they have on the page. */
  readonly themed: () => PlanetSettings;
  readonly size: SizeController;
  readonly visibility: VisibilityController;
  /** Whether its picture is needed, or soon will be. */
  readonly isExpected: () => boolean;
  /** Whether its likeness is all that will show. */
  readonly hasNoPicture: () => boolean;
  readonly onError: (error: PlanetError) => void;
}

const [DATA, MARKERS] = [{}, {}];

function scaled(view: Viewport, factor: number): Viewport {
  const { width, height, x, y, radius } = view;
  return {
    ...view,
    width: width * factor,
    height: height * factor,
    x: x * factor,
    y: y * factor,
    radius: radius * factor,
  };
}

/** Changes when the view may need other outlines. */
const keyOf = (view: Viewport): string => JSON.stringify([view.radius, areaOf(view)]);

/** Loads a planet's data and its layers, and says so meanwhile. */
export class DataController implements ReactiveController {
  readonly styles = styles;
  readonly pointing: Pointing;
  data: GlobeData | undefined;
  readonly #host: PointingHost;
  readonly #view: ViewportController;
  readonly #options: DataOptions;
  readonly #loader: DataLoader;
  readonly #status = create('div', { role: 'status' });
  /** A script waits for it, wherever the planet is. */
  #isAwaited = false;
  #isWanted = true;
  #loadedFor = '';
  #flatMarks: FlatMarks | undefined;
  readonly #frame: HTMLElement;
  readonly #fileOfMarkers = memoizeLast((content: object): FileReference => ({ text: '', base: undefined, content }));
  /** Of the whole box, since that of the picture depends on the legends, whose sizes depend on this. */
  readonly #sideFor = memoizeLast<[Box], number>(() => Math.min(this.#host.clientWidth, this.#host.clientHeight));

  constructor(host: PointingHost, frame: HTMLElement, view: ViewportController, rig: CameraRig, options: DataOptions) {
    this.#host = host;
    this.#view = view;
    this.#frame = frame;
    this.#options = options;
    this.#loader = new DataLoader({
      changed: () => host.requestUpdate(),
      warn: (message) => console.warn(message),
      failed(error, key) {
        options.onError(error);
        if (key instanceof Element) key.dispatchEvent(new CustomEvent('error', { detail: error }));
      },
    });
    this.pointing = new Pointing(host, frame, view, rig, options);
    this.#status.part.add('loading');
    options.box.append(this.#status);
    adoptSheet(host, styles);
    host.addController(this);
    const flatMarks = {
      name: 'data',
      isNeeded: options.hasNoPicture,
      load: () => import('../../hosts/element/picture/flat-marks.ts'),
      start: (module: { FlatMarks: typeof FlatMarks }) => (this.#flatMarks = new module.FlatMarks(frame)),
    };
    // The planet has said already that nothing can draw.
    void new OnDemand(host, flatMarks, () => {});
  }

  /** Whether all that it has been given has been read. */
  get isComplete(): boolean {
    return this.data ? !this.data.isPending : !this.#isWanted;
  }

  /** True if the planet's own `data` or its countries have failed. A layer tells visitors by itself. */
  get hasFailed(): boolean {
    return this.#loader.lacksCountries || this.#loader.layerOf(DATA)?.hasFailed === true;
  }

  hostDisconnected(): void {
    this.pointing.leave();
    // An element that is only being moved is back before this runs.
    setTimeout(() => this.#host.isConnected || this.#release());
  }

  hostUpdate(): void {
    const { settings, size, layers, isExpected } = this.#options;
    const isLoading = this.#host.isConnected && (this.#isAwaited || isExpected());
    // Also far from the screen, where layers have to stop polling and playing.
    const requests = this.#requestsFor(settings(), this.#view.current().radius);
    this.#isWanted = hasData(settings()) || requests.length > 0 || !layers();
    if (!this.#isWanted) this.#release();
    else if (isLoading) {
      const data = this.#loader.update(settings(), scaled(this.#view.current(), size.pixelRatio), requests);
      this.#loadedFor = keyOf(this.#view.current());
      this.#suitLabelsTo(this.#options.themed());
      this.data = layers() ? data : { ...data, isPending: true };
    }
    this.#isAwaited &&= this.data?.isPending === true;
    layers()?.show((key) => this.#loader.layerOf(key));
    this.pointing.update(this.data);
    const status = this.#loader.isLoading ? settings().values.loadingLabel : '';
    if (status !== this.#status.textContent) this.#status.textContent = status;
  }

  hostUpdated(): void {
    const { themed, hasNoPicture } = this.#options;
    this.#flatMarks?.show(themed(), hasNoPicture() ? this.data : undefined, this.#view.current());
  }

  /** After each frame. */
  follow(): void {
    if (this.#loadedFor && keyOf(this.#view.current()) !== this.#loadedFor) this.#host.requestUpdate();
    this.pointing.follow();
  }

  /** For `rendered()`, which also tries again what has failed. */
  demand(): void {
    this.#isAwaited = true;
    this.#loader.retry();
    this.#requestsFor(this.#options.settings(), 0, true);
    this.hostUpdate();
  }

  /** For a picture of another size, which may need finer outlines. It holds them until `until`. */
  async dataFor(settings: PlanetSettings, viewport: Viewport, until: AbortSignal): Promise<GlobeData> {
    this.#suitLabelsTo(settings);
    const loader = new DataLoader({ changed() {}, failed() {}, warn() {} });
    const requests = this.#requestsFor(settings, viewport.radius / viewport.pixelRatio, true, settings);
    until.addEventListener('abort', () => loader.release());
    return loader.load(
      settings,
      viewport,
      requests.map((request) => ({ ...request, isLively: false, heldAt: undefined, refreshes: 0 })),
    );
  }

  /** `radius` is in CSS pixels. With `isUrgent`, layers do not hold back the rows that were added. */
  #requestsFor(settings: PlanetSettings, radius: number, isUrgent = false, themed?: PlanetSettings): LayerRequest[] {
    const { markers, layers, size, visibility } = this.#options;
    const [file, marked] = [settings.files.data, markers()?.features ?? []];
    const around = memoizeLast((): Surroundings => ({
      ...groundOf(themed ?? this.#options.themed(), this.#sideFor(size.box), radius),
      isWatched: this.#host.isConnected && visibility.presence === 'on-screen' && !document.hidden,
      reducesMotion: visibility.reducesMotion,
      marksFor,
    }));
    return [
      ...(file ? [plainRequest('data', DATA, file, around())] : []),
      ...(layers()?.requests(around, isUrgent) ?? []),
      ...(marked.length > 0 ? [plainRequest('markers', MARKERS, this.#fileOfMarkers(marked), around())] : []),
    ];
  }

  #suitLabelsTo(themed: PlanetSettings): void {
    this.#frame.classList.toggle('pale', hasLightGround(themed));
  }

  #release(): void {
    this.#loader.release();
    this.data = undefined;
    this.#loadedFor = '';
  }
}
