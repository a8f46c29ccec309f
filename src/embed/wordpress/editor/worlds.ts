import { attributeOf, type Name } from '../../../spec/parameters.ts';
import { presets, type PresetName } from '../../../spec/presets.ts';
import { isRealWorld } from '../../../spec/real-worlds.ts';

const PICTURES = import.meta.glob<string>('../../thumbnails/*.webp', { eager: true, import: 'default' });
const LABELS: Partial<Record<PresetName, string>> = { luna: 'The Moon', moon: 'Cratered', any: 'Any world' };

export const pictureOf = (preset: PresetName): string | undefined => PICTURES[`../../thumbnails/${preset}.webp`];

export const labelOf = (preset: PresetName): string =>
  LABELS[preset] ?? preset.replace('-', ' ').replace(/^./, (initial) => initial.toUpperCase());

const all = Object.keys(presets) as PresetName[];
const isForData = (preset: PresetName) => ['atlas', 'dots'].includes(presets[preset].surface ?? '');

export const WORLDS = {
  'Real worlds': all.filter(isRealWorld),
  'Invented worlds': all.filter((preset) => !isRealWorld(preset) && !isForData(preset)),
  'Globes for data': all.filter(isForData),
};

const LOOK = ['Surface', 'Relief', 'Pose', 'Light and air'];

/** Whether a value would hide the next world: a map of the Earth would cover `lava`. */
export const belongsToWorld = (name: Name): boolean =>
  name !== 'preset' && name !== 'paused' && LOOK.includes(REFERENCE[attributeOf(name)]?.group ?? '');

export const randomSeed = (): string => Math.random().toString(36).slice(2, 8);
