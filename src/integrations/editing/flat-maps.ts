import { hasGeometry, type Dataset } from '../../data/dataset.ts';
import type { FlatPlanet } from '../../hosts/element/flat-planet.ts';
import type { Values } from '../../spec/parameters.ts';
import { aspectRatioOf, flatNameOf } from '../../spec/projections.ts';
import type { Changes } from './attribute-writer.ts';
import { __ } from './translate.ts';

/** What the playground and the WordPress block share about flat maps. */

export const PROJECTION_LABELS: Readonly<Record<Values['projection'], string>> = {
  globe: __('Globe'),
  flat: __('Flat map'),
  'equal-earth': __('Flat: Equal Earth'),
  equirectangular: __('Flat: equirectangular'),
  mercator: __('Flat: Mercator'),
  azimuthal: __('Flat: azimuthal'),
};

/**
 * Translucent greys suit a white page and a black one alike, and leave all colour to the data. The coasts keep the
 * darkest and the palest regions apart from the page.
 */
const QUIET_ATLAS = {
  'sea-color': '#8888881f',
  'land-color': '#88888866',
  'border-color': '#ffffff80',
  'coast-color': '#88888880',
  'halo-size': '0',
};

/** A country's states are shown alone, as in a newspaper. The layer fills those that have no row. */
const STATES_ALONE = {
  planet: { 'sea-color': 'transparent', 'land-color': 'transparent', 'border-color': 'transparent', 'halo-size': '0' },
  layer: { 'missing-color': QUIET_ATLAS['land-color'] },
};

/**
 * The changes to a planet and its layer once its first table is drawn. Filled regions get a flat map, since a globe
 * would hide half of a world table. A view, a projection or colours that the author has chosen are kept.
 */
export function forFirstDrawing(
  dataset: Dataset | undefined,
  { span, altitude, surface, texture, tiles, controls }: Values,
  has: (attribute: string) => boolean,
): { planet: Changes; layer: Changes } {
  if (!dataset || !hasGeometry(dataset, 'regions') || span !== 'fit' || altitude !== null)
    return { planet: {}, layer: {} };
  const hasStates = dataset.regionKind === 'states';
  const isPlainAtlas = surface === 'atlas' && !texture && !tiles && !Object.keys(QUIET_ATLAS).some(has);
  const look = hasStates ? STATES_ALONE : { planet: QUIET_ATLAS, layer: {} };
  // A whole map needs no zoom buttons, which would cover a good part of it on a phone. One country needs no globe.
  const buttons = controls === 'zoom' && { controls: hasStates ? null : 'projection' };
  return {
    planet: { ...(!has('projection') && { projection: 'flat', ...buttons }), ...(isPlainAtlas && look.planet) },
    layer: isPlainAtlas ? look.layer : {},
  };
}

/**
 * What keeps a flat map as it is when angles and a zoom replace its `place` and `span`. Without those, `flat` would
 * choose a world map, and a region's map becomes square, so it is zoomed out to keep its width.
 */
export function withoutAim({ model, zoom }: FlatPlanet, hasOwnShape: boolean): { zoom: number; projection?: string } {
  const settings = model.sceneSettings;
  if (flatNameOf(settings) !== 'azimuthal') return { zoom };
  return { projection: 'azimuthal', zoom: hasOwnShape ? zoom / (aspectRatioOf(settings) ?? 1) : zoom };
}
