import { preloadBackend } from '../gpu/preload.ts';
import { prefetch } from './planet/maps/prefetch.ts';
import { isLateAsset } from '../spec/assets.ts';
import { MAP_NAMES } from '../spec/parameters.ts';
import { hasMoons, hasPicture, isRockyWorld, type PlanetSettings } from '../spec/settings.ts';
import { eddyTexels } from '../worlds/eddy-field.ts';
import type { PassFeature } from './passes/pass.ts';

/**
 * Does all that a first picture needs and that needs no three, while three is still on its way. The renderer joins this
 * work when it comes to it, and is the one to report a failure.
 */
export async function headStart(
  settings: PlanetSettings,
  features: readonly PassFeature[],
  until: AbortSignal,
): Promise<void> {
  const { backend, clouds, heightMap, texture, surface, tiles } = settings.values;
  await Promise.allSettled([
    preloadBackend(backend),
    texture && prefetch(settings, until),
    (hasPicture(settings) || MAP_NAMES.some((name) => settings.values[name])) && import('./planet/maps/pictures.ts'),
    (isRockyWorld(settings) || hasMoons(settings) || clouds > 0 || (heightMap && !isLateAsset(heightMap))) &&
      import('./planet/generated/bakes.ts'),
    ...features.map((feature) => feature.isNeeded(settings) && feature.load()),
    surface === 'gas' && !tiles && !hasPicture(settings) && eddyTexels(),
  ]);
}
