import { preloadBackend } from '../gpu/preload.ts';
import { prefetch } from './planet/maps/prefetch.ts';
import { isLateAsset } from '../spec/assets.ts';
import { hasMoons, hasPicture, isRockyWorld, type PlanetSettings } from '../spec/settings.ts';
import { eddyTexels } from '../worlds/eddy-field.ts';
import type { PassFeature } from './passes/pass.ts';

/**
 * Starts the work for a first picture that does not need three, while three is still being downloaded. The renderer
 * joins this work later, and reports any failure.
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
    (isRockyWorld(settings) || hasMoons(settings) || clouds > 0 || (heightMap && !isLateAsset(heightMap))) &&
      import('./planet/generated/bakes.ts'),
    ...features.map((feature) => feature.isNeeded(settings) && feature.load()),
    surface === 'gas' &&
      !tiles &&
      !hasPicture(settings) &&
      Promise.all([import('./planet/generated/gas.ts'), eddyTexels()]),
  ]);
}
