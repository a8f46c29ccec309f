/** The sun's angular radius at the Earth's mean distance, in radians. */
const FROM_EARTH = 0.004_65;

/** The real worlds' mean distances from the sun, as multiples of the Earth's. */
const DISTANCES: Readonly<Record<string, number>> = {
  mercury: 0.387,
  venus: 0.723,
  mars: 1.524,
  jupiter: 5.2,
  saturn: 9.58,
  titan: 9.58,
  uranus: 19.2,
  neptune: 30.1,
};

/** The sun's angular radius in a world's sky, in radians. Generated worlds are as far from it as the Earth is. */
export const sunRadiusOver = (preset: string | null): number => FROM_EARTH / (DISTANCES[preset ?? ''] ?? 1);
