import type { PassFeature } from '../render/passes/pass.ts';
import type { AnyWorld } from '../spec/complete.ts';
import { controlsOf } from '../spec/controls.ts';
import { isDated, loadAstronomy } from '../spec/dated.ts';
import {
  hasAltitude,
  hasData,
  hasEarthInSky,
  hasMoons,
  hasOwnSky,
  isAtlas,
  needsCredit,
  usesCamera,
  type PlanetSettings,
} from '../spec/settings.ts';
import type { FeatureHost, PageFeature } from './host.ts';

// Every feature whose code is downloaded only by pages that use it: what calls for the feature, and its import().

/** Features that draw on the GPU, from the bottom up. The scene adds each one's pass over the planet. */
export const PASS_FEATURES: readonly PassFeature[] = [
  {
    name: 'data',
    isNeeded: (settings, data) => data !== undefined || hasData(settings),
    // An atlas should not first appear as a bare sea.
    isEssential: isAtlas,
    load: async () => (await import('../marks/marks-pass.ts')).MarksPass,
  },
  {
    name: 'tiles',
    isNeeded: ({ values }) => values.tiles !== null,
    load: async () => (await import('./tiles/tiles-pass.ts')).TilesPass,
  },
  {
    name: 'moons',
    isNeeded: (settings) => hasMoons(settings) || hasEarthInSky(settings),
    isLate: hasAltitude,
    needsGlobe: true,
    load: async () => (await import('./moons/moons-pass.ts')).MoonsPass,
  },
  {
    // The sky is drawn after the bodies, and blended as if it lay behind everything else.
    name: 'stars',
    isNeeded: (settings) => settings.values.stars + settings.values.glare > 0 || hasOwnSky(settings),
    isLate: hasAltitude,
    needsGlobe: true,
    load: async () => (await import('./sky/sky-pass.ts')).SkyPass,
  },
  {
    name: 'glare',
    isNeeded: (settings) => hasAltitude(settings) && (settings.given.glare ?? Number(hasOwnSky(settings))) > 0,
    isLate: hasAltitude,
    load: async () => (await import('./sun/sun-pass.ts')).SunPass,
  },
];

/** What an element's attributes, children and scripts ask for. */
export interface Demand {
  readonly settings: PlanetSettings;
  readonly hasMarkers: boolean;
  /** True if a marker has a dot or an arc, which are drawn as data. */
  readonly hasMarkerData: boolean;
  /** True if a marker or a script needs a place to be looked up by name. */
  readonly hasPlaceNames: boolean;
  readonly hasLayers: boolean;
  readonly hasLayerLabels: boolean;
  readonly hasSlottedCredit: boolean;
  readonly isMoon: boolean;
}

/** True if the attributes choose the view by a place, a span, a story or a tour. */
export const aimsAtPlace = ({ values: { place, span, follow, tour } }: PlanetSettings): boolean =>
  Boolean(place || span || follow || tour);

let loadedAnyWorld: AnyWorld | undefined;

/** The generator of `preset="any"`, once any element on the page has loaded it. */
export const anyWorldIfLoaded = (): AnyWorld | undefined => loadedAnyWorld;

interface PageFeatureEntry<Code, Started> {
  isNeeded(demand: Demand): boolean;
  load(): Promise<Code>;
  /** Called once for each element, when the code has loaded. */
  start(code: Code, host: FeatureHost): Started;
}

const entry = <Code, Started extends PageFeature>(feature: PageFeatureEntry<Code, Started>) => feature;

/**
 * Features that work on the page, in the order in which `rendered()` waits for them: one may call for a later one.
 * A key is the attribute or slot that an error names if the code cannot be loaded.
 */
export const PAGE_FEATURES = {
  projection: entry({
    isNeeded: ({ settings: { values }, isMoon }) =>
      !isMoon && (values.projection !== 'globe' || controlsOf(values).flattens),
    load: () => import('./projection/projection-controller.ts'),
    start: ({ ProjectionController }, host) => new ProjectionController(host),
  }),
  altitude: entry({
    isNeeded: ({ settings, isMoon }) => !isMoon && usesCamera(settings),
    load: () => import('./camera/camera-controller.ts'),
    start: ({ CameraController }, host) => new CameraController(host),
  }),
  markers: entry({
    isNeeded: ({ hasMarkers }) => hasMarkers,
    load: () => import('./markers/markers.ts'),
    start: ({ MarkerController }, host) => new MarkerController(host),
  }),
  place: entry({
    isNeeded: ({ settings, hasPlaceNames }) => hasPlaceNames || aimsAtPlace(settings),
    // The controller's chunk imports the other two, but the browser would learn that only a round trip later.
    load: () =>
      Promise.all([
        import('./places/place-controller.ts'),
        import('../geo/framing.ts'),
        import('./common/lettering/inscription.ts'),
      ]),
    start: ([{ PlaceController }], host) => new PlaceController(host),
  }),
  data: entry({
    isNeeded: ({ settings, hasLayers, hasMarkerData }) => hasData(settings) || hasLayers || hasMarkerData,
    // The controller imports the countries' code, but the browser would learn that only a round trip later.
    load: () => Promise.all([import('./data/data-controller.ts'), import('../data/regions/outlines.ts')]),
    start: ([{ DataController }], host) => new DataController(host),
  }),
  layers: entry({
    isNeeded: ({ hasLayers }) => hasLayers,
    load: () => import('./layers/layer-set.ts'),
    start: ({ LayerSet }, host) => new LayerSet(host),
  }),
  labels: entry({
    isNeeded: ({ settings, hasLayerLabels }) => settings.values.labels || hasLayerLabels,
    load: () => import('./labels/label-controller.ts'),
    start: ({ LabelController }, host) => new LabelController(host),
  }),
  controls: entry({
    isNeeded: ({ settings }) => controlsOf(settings.values).turns,
    load: () => import('./controls/controls.ts'),
    start: ({ Controls }, host) => new Controls(host),
  }),
  credit: entry({
    isNeeded: ({ settings, hasSlottedCredit, isMoon }) => !isMoon && (hasSlottedCredit || needsCredit(settings)),
    load: () => import('./credit/credit.ts'),
    start: ({ Credit }, host) => new Credit(host),
  }),
  any: entry({
    isNeeded: ({ settings }) => settings.values.preset === 'any',
    load: async () => (loadedAnyWorld = (await import('../spec/any-world.ts')).anyWorld),
    start(_, { model }): PageFeature {
      model.refreshWorld();
      return {};
    },
  }),
  date: entry({
    isNeeded: ({ settings }) => isDated(settings.given),
    load: () => Promise.all([import('./date/date-controller.ts'), loadAstronomy()]),
    start: ([{ DateController }], host) => new DateController(host),
  }),
};
