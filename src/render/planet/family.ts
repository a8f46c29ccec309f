import { orbitPositionOf, primaryPosition, sunOf } from '../../model/moons.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import type { FrameState } from './frame-state.ts';
import type { Lighting, Rings } from './lighting.ts';

/** Places a planet's moons in their orbits at `time`, and gives the lighting of the planet and of each moon. */
export function lightFamily(
  planet: Pick<FrameState, 'values' | 'viewport' | 'times'>,
  moons: readonly PlanetSettings[],
  parentRings: Rings | undefined,
  toSun = sunOf(planet.values, planet.viewport),
): { planet: Lighting; moons: Lighting[] } {
  const positions = moons.map((moon) => orbitPositionOf(moon, planet.viewport, planet.times.time));
  const family = [primaryPosition(planet.viewport), ...positions] as const;
  const moonsToSun = planet.values.surface === 'star' ? null : toSun;
  return {
    planet: { body: family[0], family, toSun },
    moons: positions.map((body) => ({ body, family, toSun: moonsToSun, parentRings })),
  };
}
