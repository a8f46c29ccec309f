import { clamp } from '../../core/math.ts';

/** In radians. A larger cap has the lobes of one of this size, and more of them. */
export const LARGEST_LOBES = 0.45;

/** How many octaves of a cap's noise show on a planet whose radius is this many pixels. */
export const iceOctavesFor = (polarSize: number, radius: number): number =>
  clamp(Math.ceil(Math.log2(Math.min(polarSize, LARGEST_LOBES) * radius) - 2), 2, 8);
