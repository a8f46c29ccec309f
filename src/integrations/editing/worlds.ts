import type { Values } from '../../spec/parameters.ts';
import type { PresetName } from '../../spec/presets.ts';
import { bodyOf } from '../../spec/real-worlds.ts';
import { DATA_GLOBES, INVENTED_WORLDS, REAL_WORLDS } from '../worlds.ts';
import { __ } from './translate.ts';

/** The list of worlds that the playground and the WordPress block offer. */

export const WORLD_GROUPS = [
  { title: __('Globes for data'), presets: DATA_GLOBES },
  { title: __('Real worlds'), presets: REAL_WORLDS },
  { title: __('Invented worlds'), presets: INVENTED_WORLDS },
];

export const WORLD_LABELS: Readonly<Record<PresetName, string>> = {
  atlas: __('Atlas'),
  dots: __('Dots'),
  mercury: __('Mercury'),
  venus: __('Venus'),
  earth: __('Earth'),
  luna: __('The Moon'),
  mars: __('Mars'),
  jupiter: __('Jupiter'),
  saturn: __('Saturn'),
  uranus: __('Uranus'),
  neptune: __('Neptune'),
  titan: __('Titan'),
  'gas-giant': __('Gas giant'),
  'ringed-giant': __('Ringed giant'),
  'ice-giant': __('Ice giant'),
  moon: __('Cratered'),
  desert: __('Desert'),
  ocean: __('Ocean'),
  lava: __('Lava'),
  ice: __('Ice'),
  star: __('Star'),
  any: __('Any world'),
};

const PICTURES = import.meta.glob<string>('../thumbnails/*.webp', { eager: true, import: 'default' });

export const pictureOf = (preset: PresetName): string => PICTURES[`../thumbnails/${preset}.webp`] ?? '';

const LOOK_GROUPS = ['Surface', 'Relief', 'Pose', 'Light and air'];
const GROUND_COLORS = ['sea-color', 'land-color', 'border-color', 'coast-color'];

/**
 * True if an attribute must be reset when the user picks another world: an Earth texture would hide `lava`. `group` is
 * the attribute's section in the reference. A planet that has layers keeps its pose, so that it still faces their data.
 */
export const belongsToWorld = (attribute: string, group: string, hasLayers: boolean): boolean =>
  attribute !== 'preset' &&
  attribute !== 'paused' &&
  !(hasLayers && group === 'Pose') &&
  (LOOK_GROUPS.includes(group) || GROUND_COLORS.includes(attribute));

export const mayBeEarth = ({ preset, surface, texture }: Values): boolean =>
  preset === 'earth' || surface === 'atlas' || surface === 'dots' || (Boolean(texture) && !preset);

/**
 * True if place names can be located on this world. For any other world, the editors switch to the Earth when a table
 * is added.
 */
export const hasPlaces = (values: Values): boolean => mayBeEarth(values) || bodyOf(values.preset) !== 'earth';
