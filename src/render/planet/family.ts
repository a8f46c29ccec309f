import { mix } from '../../core/math.ts';
import { primaryPosition, sunOf, type OrbitPosition } from '../../model/moons.ts';
import { sunRadiusOver } from '../../spec/sun-size.ts';
import type { FrameState } from './frame-state.ts';
import type { Lighting, Rings } from './lighting.ts';

/** With parallel rays the sun is larger than the real one, so that a shadow's soft edge shows on a small planet. */
const LARGE_SUN = 0.022;

/** The lighting of a planet, and of each of its moons at these positions. */
export function lightFamily(
  planet: Pick<FrameState, 'values' | 'viewport'>,
  positions: readonly OrbitPosition[],
  parentRings: Rings | undefined,
  toSun = sunOf(planet.values, planet.viewport),
): { planet: Lighting; moons: Lighting[] } {
  const sunRadius = mix(LARGE_SUN, sunRadiusOver(planet.values.preset), planet.viewport.perspective);
  const family = [primaryPosition(planet.viewport), ...positions] as const;
  const moonsToSun = planet.values.surface === 'star' ? null : toSun;
  return {
    planet: { body: family[0], family, toSun, sunRadius },
    moons: positions.map((body) => ({ body, family, toSun: moonsToSun, sunRadius, parentRings })),
  };
}
