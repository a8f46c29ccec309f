import { RADIANS_PER_DEGREE } from '../../core/math.ts';

/** Equatorial radii, in kilometres. */
const RADII: Readonly<Record<string, number>> = {
  mercury: 2440,
  venus: 6052,
  luna: 1738,
  mars: 3396,
  jupiter: 71_492,
  saturn: 60_268,
  uranus: 25_559,
  neptune: 24_764,
};

/** Invented worlds are as large as the Earth. */
export const kilometresPerDegree = (preset: string | null): number =>
  (RADII[preset ?? ''] ?? 6378) * RADIANS_PER_DEGREE;
