import { flatNameOf, type FlatName } from '../spec/projections.ts';
import type { PlanetSettings } from '../spec/settings.ts';
import { globe } from './globe.ts';
import type { Projection } from './projection.ts';

// Chooses a planet's projection. The code of the flat maps is downloaded only by pages that show one.

type FlatMaps = (name: FlatName, insets?: readonly string[]) => Projection;

let flatMaps: FlatMaps | undefined;

export const useFlatMaps = (loaded: FlatMaps): void => void (flatMaps = loaded);

/** True while the settings ask for a flat map whose code has not loaded. */
export const lacksProjection = ({ values }: PlanetSettings): boolean => values.projection !== 'globe' && !flatMaps;

/** The projection that the settings ask for. It is the globe for as long as `lacksProjection()` is true. */
export function projectionOf(settings: PlanetSettings): Projection {
  const name = flatNameOf(settings);
  // Tiles are for looking closely, so with them every place stays where it is.
  const insets = settings.values.tiles ? [] : settings.framedRegion?.insets;
  return (name && flatMaps?.(name, insets)) ?? globe;
}
