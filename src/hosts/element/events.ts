import type { PlanetError } from '../../core/errors.ts';
import type { Place } from '../../core/place.ts';
import type { PickedFeature } from '../../features/picked-feature.ts';

export interface FlatPlanetEventMap extends Omit<HTMLElementEventMap, 'load' | 'error' | 'progress'> {
  load: CustomEvent<null>;
  progress: CustomEvent<{ fraction: number }>;
  error: CustomEvent<PlanetError>;
  'view-change': CustomEvent<Place>;
  'feature-hover': CustomEvent<PickedFeature | null>;
  'feature-click': CustomEvent<PickedFeature>;
  frame: CustomEvent<null>;
}

export type Listener<Self, Type extends keyof FlatPlanetEventMap> = (
  this: Self,
  event: FlatPlanetEventMap[Type],
) => unknown;
