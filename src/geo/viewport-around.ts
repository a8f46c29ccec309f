import type { Place } from '../core/place.ts';
import { ownReachOf, type PlanetSettings } from '../spec/settings.ts';
import { globe } from './globe.ts';
import { ALL_LATITUDES, type Viewport } from './viewport.ts';

/** A viewport whose box just holds a globe of this radius, without its moons. */
export function viewportAround(settings: PlanetSettings, { latitude, longitude }: Place, radius: number): Viewport {
  const { tilt, flattening } = settings.values;
  const reach = ownReachOf(settings);
  const [x, side] = [reach * radius + 1, 2 * reach * radius + 2];
  const box = { width: side, height: side, pixelRatio: 1 };
  const round = { projection: globe, flatness: 0, latitudes: ALL_LATITUDES };
  const upright = { zoom: 1, pitch: 0, heading: 0, perspective: 0, convergence: 0 };
  return { ...box, ...round, ...upright, x, y: x, radius, reach, tilt, flattening, latitude, longitude };
}
