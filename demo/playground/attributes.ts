import manifest from '../../custom-elements.json';
import { ATMOSPHERE_LABELS } from '../../src/integrations/editing/camera.ts';
import { PROJECTION_LABELS } from '../../src/integrations/editing/flat-maps.ts';
import { WORLD_LABELS } from '../../src/integrations/editing/worlds.ts';
import { parameters } from '../../src/spec/parameters.ts';
import { propertyOf } from './design.ts';

/** How each attribute is put to a visitor. */

export interface Described {
  readonly name: string;
  readonly description: string;
  readonly group: string;
}

export const described = (manifest.modules[0]?.declarations[0]?.attributes ?? []).filter(
  (attribute) => 'group' in attribute,
) as Described[];

export const groupOf = (attribute: string): string => described.find(({ name }) => name === attribute)?.group ?? '';

/** For those whose own name does not say it. */
const LABELS: Readonly<Record<string, string>> = {
  texture: 'Colour map',
  'specular-map': 'Gloss map',
  'night-map': 'Night lights',
  'ring-texture': 'Ring strip',
  palette: 'Colours',
  flow: 'Wind speed',
  'sea-level': 'Seas',
  glow: 'Molten glow',
  relief: 'Mountains',
  'polar-size': 'Ice caps',
  mapping: 'Map covers',
  spin: 'Turning speed',
  pitch: 'Pitch, to the horizon',
  fov: 'Field of view',
  'light-azimuth': 'Sun, left to right',
  'light-elevation': 'Sun, low to high',
  ambient: 'Light at night',
  'halo-color': 'Air colour',
  'halo-size': 'Air thickness',
  'ring-color': 'Ring colour',
  'sea-color': 'Sea',
  'land-color': 'Land',
  'border-color': 'Borders',
  highlight: 'Countries to highlight',
  'highlight-color': 'Highlight colour',
  data: 'CSV or GeoJSON',
  'data-color': 'Colour of dots',
  projection: 'Show as',
  graticule: 'Grid lines',
  'graticule-color': 'Grid colour',
  'coast-color': 'Coasts',
  span: 'Ground in view',
  labels: 'Names of places',
  credit: 'Source',
  declutter: 'Avoid overlaps',
  moons: 'How many',
  preset: 'World',
  orbit: 'Distance',
  radius: 'Size',
  period: 'Seconds an orbit',
  phase: 'Starts at',
  inclination: 'Orbit’s tilt',
  size: 'Width on your page',
  controls: 'Visitors may',
  alt: 'Description',
};

export const labelOf = (attribute: string): string =>
  LABELS[attribute] ?? attribute.replaceAll('-', ' ').replace(/^./, (first) => first.toUpperCase());

/** What an empty box says, where "none" would not help. */
export const PROMPTS: Readonly<Record<string, string>> = {
  date: 'now, or a day like 1969-07-20',
  highlight: 'names or codes, like PT, Japan',
  credit: 'who made the data',
  graticule: 'degrees apart, like 30',
  altitude: 'far away',
  span: 'fit, or 3000 km',
  size: '300, or a length like 100%',
};

const CHOICE_LABELS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  atmosphere: ATMOSPHERE_LABELS,
  controls: {
    false: 'pause on hover',
    true: 'drag and pause',
    pause: 'pause',
    zoom: 'drag, pause and zoom',
    none: 'only look',
  },
  fit: { contain: 'show everything', cover: 'fill the box', globe: 'fit the globe alone' },
  mapping: { auto: 'as its shape says', equirect: 'the whole globe', tile: 'each half' },
  preset: WORLD_LABELS,
  projection: PROJECTION_LABELS,
};

export const choiceLabelOf = (attribute: string, choice: string): string =>
  CHOICE_LABELS[attribute]?.[choice] ?? choice.replaceAll('-', ' ');

export function choicesOf(attribute: string): string[] | undefined {
  const { type } = parameters[propertyOf(attribute)];
  const words = [...type.matchAll(/'(.+?)'/g)].map(([, word = '']) => word);
  return type.startsWith("'") ? words : undefined;
}

/** Where what a value may be is far wider than what looks good, the slider spans the latter. Typing reaches the rest. */
const SLIDER_RANGES: Readonly<Record<string, readonly [number, number]>> = {
  flow: [0, 8],
  'texture-scale': [0.2, 4],
  'cloud-spin': [-10, 10],
  'normal-scale': [0, 4],
  relief: [0, 0.15],
  tilt: [-180, 180],
  longitude: [-180, 180],
  heading: [0, 360],
  spin: [-60, 60],
  time: [0, 600],
  'light-azimuth': [-180, 180],
  'light-intensity': [0, 3],
  ambient: [0, 1],
  'halo-size': [0, 0.5],
  zoom: [0.2, 6],
  'max-zoom': [1, 16],
  orbit: [1.2, 5],
  radius: [0.02, 0.6],
  period: [0, 120],
  phase: [-180, 180],
  'point-size': [0, 30],
  'arc-flow': [0, 6],
  'max-fps': [0, 120],
  'offscreen-fps': [0, 60],
};

export function sliderOf(attribute: string): { min: number; max: number; step: number } | undefined {
  const { range, accepts } = parameters[propertyOf(attribute)];
  if (!range) return undefined;
  const [min, max] = SLIDER_RANGES[attribute] ?? range;
  const isWhole = max - min > 14 || accepts.startsWith('a whole number');
  return { min, max, step: isWhole ? 1 : max - min > 0.6 ? 0.01 : 0.002 };
}
