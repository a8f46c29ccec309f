import type { Values } from './parameters.ts';
import { isRealWorld } from './real-worlds.ts';

/** What `date` does to a real world's values. The astronomy behind it is downloaded when it is first needed. */

let loaded: typeof import('./astronomy.ts') | undefined;

export const astronomy = () => loaded;

export const loadAstronomy = async () => (loaded = await import('./astronomy.ts'));

export const isDated = ({ date, preset }: Partial<Values>): boolean => Boolean(date) && isRealWorld(preset);

export const lacksAstronomy = (given: Partial<Values>): boolean => isDated(given) && !loaded?.isReadyFor(given);

/** They rank above the preset's values, and below the author's. */
export const datedValues = (given: Partial<Values>, now: number): Partial<Values> =>
  isDated(given) ? { ...(given.preset !== 'earth' && { tilt: 0, spin: 0 }), ...loaded?.valuesFor(given, now) } : {};
