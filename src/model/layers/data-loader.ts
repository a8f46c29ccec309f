import type { Circle } from '../../core/place.ts';
import { nearestRadius } from '../../geo/ground-in-view.ts';
import type { Viewport } from '../../geo/viewport.ts';
import { keepEqual } from '../../core/equal.ts';
import { PlanetError } from '../../core/errors.ts';
import { causedBy } from '../../core/problems.ts';
import { memoizeLast } from '../../core/memoize.ts';
import { slicer } from '../../core/tasks.ts';
import { shorten } from '../../core/text.ts';
import { missingChunk } from '../../io/code.ts';
import { Resource } from '../../io/resource.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import type { Dataset } from '../../data/dataset.ts';
import { fillsCountries, type Drawing, type GlobeData } from '../../data/drawing.ts';
import type { Drape } from '../../data/geometry/drape.ts';
import type { Graticule } from '../../data/geometry/graticule.ts';
import type { Region } from '../../data/regions/region.ts';
import type { MarkStyling } from '../../data/style/options.ts';
import { openCountries } from './assets.ts';
import { drapeOf } from './drape.ts';
import { graticuleOf } from './graticule.ts';
import { LayerLoader, type StatesOutlook } from './layer-loader.ts';
import { areaOf, OutlineLoader } from './outline-loader.ts';
import type { LayerRequest } from './request.ts';
import { StateOutlines } from './state-outlines.ts';
import { makeExact } from './exact.ts';

/**
 * In device pixels. Above this radius, a straight piece of 2° can be half a pixel from the true edge, so edges are
 * subdivided further.
 */
const EXACT_RADIUS = 6000;
let exactRequests = 0;

const hasEdges = ({ paths, regions }: Dataset): boolean => paths.length > 0 || regions[0]?.shapes !== undefined;

const NO_REGIONS: readonly Region[] = [];

export interface DataListener {
  /** Called when something has loaded or failed. The listener should then call `update()` again. */
  changed(): void;
  /** `key` is the key of the layer that has failed, if a layer is the cause. */
  failed(error: PlanetError, key?: object): void;
  warn(message: string): void;
}

/** Loads one planet's layers, highlighted countries and outlines. */
export class DataLoader {
  #data: GlobeData | undefined;
  readonly #listener: DataListener;
  readonly #layers = new Map<object, LayerLoader>();
  readonly #highlighted: Resource<readonly Region[]>;
  readonly #outlines: OutlineLoader;
  readonly #states: StateOutlines;
  readonly #exact: Resource<object>;
  readonly #exactRequest = memoizeLast((...datasets: Dataset[]) => ({
    identity: 'zoom',
    async load(until: AbortSignal) {
      for (const dataset of datasets) await makeExact(dataset, slicer(until, 8));
      return {};
    },
    describe: (cause: unknown) => missingChunk('zoom', cause),
    size: ++exactRequests,
  }));
  readonly #keepArea = keepEqual<Circle | undefined>();
  readonly #keepDrape = keepEqual<Drape | undefined>();
  readonly #keepGraticule = keepEqual<Graticule | undefined>();
  readonly #marksOf = memoizeLast((...marks: MarkStyling[]) => marks);
  readonly #listOf = memoizeLast((...drawings: Drawing[]) => drawings);

  constructor(listener: DataListener) {
    const own = { changed: listener.changed, failed: (error: PlanetError) => listener.failed(error) };
    this.#listener = listener;
    this.#highlighted = new Resource(own);
    this.#exact = new Resource(own);
    this.#outlines = new OutlineLoader(own);
    this.#states = new StateOutlines(own);
  }

  get #resources() {
    return [
      ...[...this.#layers.values()].flatMap(({ resources }) => resources),
      this.#highlighted,
      this.#exact,
      this.#states.edges,
      ...this.#outlines.resources,
    ];
  }

  get isLoading(): boolean {
    return [...this.#layers.values()].some(({ isLoading }) => isLoading);
  }

  /** True while a layer or the list of highlighted countries is pending. The outlines do not count. */
  get isReading(): boolean {
    return this.#highlighted.pending !== undefined || [...this.#layers.values()].some(({ isPending }) => isPending);
  }

  get statesOutlook(): StatesOutlook {
    const outlooks = [...this.#layers.values()].map(({ statesOutlook }) => statesOutlook);
    return (['likely', 'unknown'] as const).find((outlook) => outlooks.includes(outlook)) ?? 'none';
  }

  /**
   * True if the countries or their highlights are missing because of a failure. Having only the coarse outlines does
   * not count.
   */
  get lacksCountries(): boolean {
    const { value, resources } = this.#outlines;
    return this.#highlighted.failure !== undefined || (!value && resources.some(({ failure }) => failure));
  }

  layerOf(key: object): LayerLoader | undefined {
    return this.#layers.get(key);
  }

  /** Returns the same object until something changes. `viewport` is in device pixels. */
  update(settings: PlanetSettings, viewport: Viewport, requests: readonly LayerRequest[]): GlobeData {
    this.#keepOnly(requests);
    const layers = requests.map((request) => this.#load(request, settings));
    const drawings = this.#listOf(
      ...layers.flatMap(({ drawing }, index) => (requests[index]?.isHidden ? [] : (drawing ?? []))),
    );
    this.#wantHighlighted(settings);
    const edged = nearestRadius(viewport) > EXACT_RADIUS ? drawings.map(({ dataset }) => dataset).filter(hasEdges) : [];
    const exact = this.#exactRequest(...edged);
    this.#exact.want(edged.length > 0 ? exact : undefined);
    this.#outlines.update(settings, viewport, drawings.some(fillsCountries));
    const outlines = this.#states.update(
      this.#outlines.value,
      drawings.map(({ dataset }) => dataset),
    );
    const data: GlobeData = {
      drawings,
      outlines,
      graticule: this.#keepGraticule(graticuleOf(settings.values.graticule, viewport)),
      area: this.#keepArea(settings.values.surface === 'dots' ? areaOf(viewport) : undefined),
      exact: this.#exact.value,
      drape: this.#keepDrape(drapeOf(viewport)),
      highlighted: this.#highlighted.value ?? NO_REGIONS,
      expectedMarks: this.#marksOf(...new Set(layers.flatMap(({ expectedMarks }) => expectedMarks))),
      isPending:
        [this.#highlighted, this.#exact, this.#states.edges, ...this.#outlines.resources].some(
          ({ pending }) => pending,
        ) || layers.some(({ isPending }) => isPending),
      failure: this.#resources.find(({ failure }) => failure)?.failure,
      identity: layers
        .flatMap(({ identity }, index) => (requests[index]?.origin === 'markers' ? [] : identity || []))
        .join(),
    };
    const isSame = Object.entries(data).every(([name, value]) => this.#data?.[name as keyof GlobeData] === value);
    return isSame ? (this.#data as GlobeData) : (this.#data = data);
  }

  /** Updates until everything has loaded, for a picture that is drawn only once. */
  async load(settings: PlanetSettings, viewport: Viewport, requests: readonly LayerRequest[]): Promise<GlobeData> {
    while (this.update(settings, viewport, requests).isPending)
      await Promise.all(this.#resources.map((resource) => resource.settled()));
    return this.#data as GlobeData;
  }

  /** Retries everything that has failed. */
  retry(): void {
    for (const resource of this.#resources) resource.retry();
  }

  release(): void {
    this.#keepOnly([]);
    this.#highlighted.want(undefined);
    this.#outlines.release();
    this.#exact.want(undefined);
    this.#exactRequest();
    this.#data = undefined;
    this.#listOf();
    this.#states.update(undefined, []);
  }

  #keepOnly(requests: readonly LayerRequest[]): void {
    for (const [key, layer] of this.#layers) {
      // A hidden layer keeps its drawing, so that it can be shown again at once.
      if (requests.some((request) => request.key === key && !(request.isHidden && !layer.drawing))) continue;
      layer.release();
      this.#layers.delete(key);
    }
  }

  #load(request: LayerRequest, settings: PlanetSettings): LayerLoader {
    const { changed, failed, warn } = this.#listener;
    const { key } = request;
    const layer = this.#layers.get(key) ?? new LayerLoader({ changed, failed: (error) => failed(error, key) }, warn);
    this.#layers.set(key, layer);
    if (!request.isHidden) layer.update(request, settings);
    return layer;
  }

  #wantHighlighted(settings: PlanetSettings): void {
    const { highlight, assets } = settings.values;
    this.#highlighted.want(
      !highlight
        ? undefined
        : {
            identity: `${assets} ${highlight}`,
            load: async (until) => {
              const countries = await openCountries(settings, until);
              const { indices, unknown } = await countries.readList(highlight, slicer(until));
              if (unknown.length > 0)
                this.#listener.warn(
                  `<flat-planet> cannot highlight "${shorten(unknown.join(', '))}": it knows no country by that code or name.`,
                );
              const codes = indices.map((index) => (countries.regions[index] as Region).code);
              return countries.regions.filter(({ code, parent }) => codes.includes(code) || codes.includes(parent));
            },
            describe: (cause) =>
              new PlanetError(
                'data',
                causedBy(cause, '<flat-planet> could not load the countries’ names from', 'highlight'),
              ),
          },
    );
  }
}
