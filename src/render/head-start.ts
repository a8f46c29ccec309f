import { preloadBackend } from '../gpu/preload.ts';
import { linearColor } from '../io/css-color.ts';
import { prefetch } from './planet/maps/prefetch.ts';
import { isLateAsset } from '../spec/assets.ts';
import { hasMoons, hasPicture, isRockyWorld, type PlanetSettings } from '../spec/settings.ts';
import { eddyTexels } from '../worlds/eddy-field.ts';
import type { PassFeature } from './passes/pass.ts';

/**
 * Starts the work for a first picture that does not need three, while three is still being downloaded. The renderer
 * joins this work later, and reports any failure.
 *
 * Maps are requested once `mostCode` has resolved. Before that they would take the link from the code, and this way they
 * arrive while the shader is compiled, when the link has nothing else to carry.
 */
export async function headStart(
  settings: PlanetSettings,
  features: readonly PassFeature[],
  mostCode: Promise<unknown>,
  until: AbortSignal,
): Promise<void> {
  const { backend, clouds, heightMap, texture, surface, tiles } = settings.values;
  const downloads = [
    mostCode.then(() => (texture ? prefetch(settings, until) : undefined)),
    (isRockyWorld(settings) || hasMoons(settings) || clouds > 0 || (heightMap && !isLateAsset(heightMap))) &&
      import('./planet/generated/bakes.ts'),
    settings.source && import('./planet/live/source.ts'),
    ...features.map((feature) => feature.isNeeded(settings) && feature.load()),
    surface === 'gas' &&
      !tiles &&
      !hasPicture(settings) &&
      Promise.all([import('./planet/generated/gas.ts'), eddyTexels()]),
  ];
  // Asking for the GPU comes last, because it holds up the page. So would making the canvas that reads named colours, if
  // the GPU were not open by then.
  await Promise.allSettled([...downloads, preloadBackend(backend).then(() => linearColor('white'))]);
}
