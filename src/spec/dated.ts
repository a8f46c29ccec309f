import type { skyFor } from './astronomy.ts';
import type { Values } from './parameters.ts';
import { isRealWorld } from './real-worlds.ts';

/** What `date` does to a real world's values. The astronomy behind it is downloaded when it is first needed. */

let skyOf: typeof skyFor | undefined;

export async function loadAstronomy() {
  const astronomy = await import('./astronomy.ts');
  skyOf = astronomy.skyFor;
  return astronomy;
}

export const isDated = ({ date, preset }: Partial<Values>): boolean => Boolean(date) && isRealWorld(preset);

export const lacksAstronomy = (given: Partial<Values>): boolean => isDated(given) && !skyOf;

/** They rank above the preset's values, and below the author's. */
export function datedValues(given: Partial<Values>, now: number): Partial<Values> {
  if (!isDated(given)) return {};
  const sky = skyOf?.(given, now);
  return {
    ...(given.preset !== 'earth' && { tilt: 0, spin: 0 }),
    ...(sky && { sun: [sky.sun.latitude, sky.sun.longitude], ...sky.earth }),
  };
}
