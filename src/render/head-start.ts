import { openDeviceEarly } from '../gpu/device.ts';
import { prefetch } from './planet/maps/prefetch.ts';
import { isLateAsset } from '../spec/assets.ts';
import { MAP_NAMES } from '../spec/parameters.ts';
import { hasMoons, hasPicture, isRockyWorld, type PlanetSettings } from '../spec/settings.ts';
import { eddyTexels } from '../worlds/eddy-field.ts';
import type { PassFeature } from './passes/pass.ts';
import { loadWebGl2 } from './load-webgl2.ts';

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
    backend === 'webgl2' ? loadWebGl2() : openDeviceEarly().catch(loadWebGl2),
    texture && prefetch(settings, until),
    (hasPicture(settings) || MAP_NAMES.some((name) => settings.values[name])) && import('./planet/maps/pictures.ts'),
    (isRockyWorld(settings) || hasMoons(settings) || clouds > 0 || (heightMap && !isLateAsset(heightMap))) &&
      import('./planet/generated/bakes.ts'),
    ...features.map((feature) => feature.isNeeded(settings) && feature.load()),
    surface === 'gas' && !tiles && !hasPicture(settings) && eddyTexels(),
  ]);
}
