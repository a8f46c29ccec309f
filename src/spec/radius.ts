import { RADIANS_PER_DEGREE } from '../core/math.ts';

/** The real worlds' equatorial radii, in kilometres. */
const RADII: Readonly<Record<string, number>> = {
  mercury: 2440,
  venus: 6052,
  luna: 1738,
  mars: 3396,
  jupiter: 71_492,
  saturn: 60_268,
  uranus: 25_559,
  neptune: 24_764,
  titan: 2575,
};

/** A world's equatorial radius in kilometres. Generated worlds are the size of the Earth. */
export const radiusOf = (preset: string | null): number => RADII[preset ?? ''] ?? 6378;

/** The length of one degree on a world's equator. */
export const kilometresPerDegree = (preset: string | null): number => radiusOf(preset) * RADIANS_PER_DEGREE;
