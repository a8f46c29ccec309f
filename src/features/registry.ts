import { projectionOf } from '../geo/viewport.ts';
import type { PassFeature } from '../render/passes/pass.ts';
import type { AnyWorld } from '../spec/complete.ts';
import { controlsOf } from '../spec/controls.ts';
import { isDated, loadAstronomy } from '../spec/dated.ts';
import { hasData, hasMoons, isAtlas, needsCredit, type PlanetSettings } from '../spec/settings.ts';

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
    isNeeded: (settings) => hasMoons(settings) && projectionOf(settings).isGlobe,
    load: async () => (await import('./moons/moons-pass.ts')).MoonsPass,
  },
  {
    // The sky is drawn last, and blended as if it lay behind everything else.
    name: 'stars',
    isNeeded: (settings) => settings.values.stars + settings.values.glare > 0 && projectionOf(settings).isGlobe,
    load: async () => (await import('./sky/sky-pass.ts')).SkyPass,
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

/** Features that work on the page. A key is the attribute or slot that an error names if the code cannot be loaded. */
export const PAGE_FEATURES = {
  markers: {
    isNeeded: ({ hasMarkers }: Demand) => hasMarkers,
    load: () => import('./markers/markers.ts'),
  },
  place: {
    isNeeded: ({ settings, hasPlaceNames }: Demand) => hasPlaceNames || aimsAtPlace(settings),
    load: () => import('./places/place-controller.ts'),
  },
  data: {
    isNeeded: ({ settings, hasLayers, hasMarkerData }: Demand) => hasData(settings) || hasLayers || hasMarkerData,
    load: () => import('./data/data-controller.ts'),
  },
  layers: {
    isNeeded: ({ hasLayers }: Demand) => hasLayers,
    load: () => import('./layers/layer-set.ts'),
  },
  labels: {
    isNeeded: ({ settings, hasLayerLabels }: Demand) => settings.values.labels || hasLayerLabels,
    load: () => import('./labels/label-controller.ts'),
  },
  controls: {
    isNeeded: ({ settings }: Demand) => controlsOf(settings.values).turns,
    load: () => import('./controls/controls.ts'),
  },
  credit: {
    isNeeded: ({ settings, hasSlottedCredit, isMoon }: Demand) =>
      !isMoon && (hasSlottedCredit || needsCredit(settings)),
    load: () => import('./credit/credit.ts'),
  },
  any: {
    isNeeded: ({ settings }: Demand) => settings.values.preset === 'any',
    load: async () => (loadedAnyWorld = (await import('../spec/any-world.ts')).anyWorld),
  },
  date: {
    isNeeded: ({ settings }: Demand) => isDated(settings.given),
    load: () => Promise.all([import('./date/date-controller.ts'), loadAstronomy()]),
  },
};
