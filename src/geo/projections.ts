import { flatNameOf, type FlatName } from '../spec/projections.ts';
import { usesCamera, type PlanetSettings } from '../spec/settings.ts';
import { globe } from './globe.ts';
import type { Projection } from './projection.ts';

// Chooses a planet's projection. The code of the flat maps, and of the camera, is downloaded only by pages that use it.

type FlatMaps = (name: FlatName, insets?: readonly string[]) => Projection;

let flatMaps: FlatMaps | undefined;
let perspective: Projection | undefined;

export const useFlatMaps = (loaded: FlatMaps): void => void (flatMaps = loaded);
export const usePerspective = (loaded: Projection): void => void (perspective = loaded);

/** True while the settings ask for a projection whose code has not loaded. */
export const lacksProjection = (settings: PlanetSettings): boolean =>
  usesCamera(settings) ? !perspective : settings.values.projection !== 'globe' && !flatMaps;

/** The projection that the settings ask for. It is the globe for as long as `lacksProjection()` is true. */
export function projectionOf(settings: PlanetSettings): Projection {
  if (usesCamera(settings)) return perspective ?? globe;
  const name = flatNameOf(settings);
  return (name && flatMaps?.(name, settings.framedRegion?.insets)) ?? globe;
}
