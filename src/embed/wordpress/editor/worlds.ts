import { attributeOf, type Name } from '../../../spec/parameters.ts';
import type { PresetName } from '../../../spec/presets.ts';
import { DATA_GLOBES, INVENTED_WORLDS, REAL_WORLDS } from '../../worlds.ts';

const PICTURES = import.meta.glob<string>('../../thumbnails/*.webp', { eager: true, import: 'default' });
const LABELS: Partial<Record<PresetName, string>> = { luna: 'The Moon', moon: 'Cratered', any: 'Any world' };

export const pictureOf = (preset: PresetName): string | undefined => PICTURES[`../../thumbnails/${preset}.webp`];

export const labelOf = (preset: PresetName): string =>
  LABELS[preset] ?? preset.replace('-', ' ').replace(/^./, (initial) => initial.toUpperCase());

export const WORLDS = {
  'Real worlds': REAL_WORLDS,
  'Invented worlds': INVENTED_WORLDS,
  'Globes for data': DATA_GLOBES,
};

const LOOK = ['Surface', 'Relief', 'Pose', 'Light and air'];

/** Whether a value would hide the next world: a map of the Earth would cover `lava`. */
export const belongsToWorld = (name: Name): boolean =>
  name !== 'preset' && name !== 'paused' && LOOK.includes(REFERENCE[attributeOf(name)]?.group ?? '');
