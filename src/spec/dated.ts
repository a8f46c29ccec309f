import type { Values } from './parameters.ts';
import { isRealWorld } from './real-worlds.ts';

/** Applies `date` to a real world's values. The astronomy code is downloaded the first time that it is needed. */

let loaded: typeof import('./astronomy.ts') | undefined;

export const astronomy = () => loaded;

export const loadAstronomy = async () => (loaded = await import('./astronomy.ts'));

export const isDated = ({ date, preset }: Partial<Values>): boolean => Boolean(date) && isRealWorld(preset);

export const lacksAstronomy = (given: Partial<Values>): boolean => isDated(given) && !loaded?.isReadyFor(given);

/** The values that follow from `date`. They override the preset's values, and the author's attributes override them. */
export const datedValues = (given: Partial<Values>, now: number): Partial<Values> =>
  isDated(given) ? { ...(given.preset !== 'earth' && { tilt: 0, spin: 0 }), ...loaded?.valuesFor(given, now) } : {};
