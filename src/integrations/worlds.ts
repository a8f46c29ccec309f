import { presets, type PresetName } from '../spec/presets.ts';
import { isRealWorld } from '../spec/real-worlds.ts';

/** The presets, in the groups that the playground, the WordPress block and the site show. */

const all = Object.keys(presets) as PresetName[];

export const REAL_WORLDS: readonly PresetName[] = all.filter(isRealWorld);
export const DATA_GLOBES = all.filter((preset) => ['atlas', 'dots'].includes(presets[preset].surface ?? ''));
export const INVENTED_WORLDS = all.filter((preset) => !REAL_WORLDS.includes(preset) && !DATA_GLOBES.includes(preset));

export const randomSeed = (): string => Math.random().toString(36).slice(2, 7);
