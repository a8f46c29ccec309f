import { hasData, hasMoons, hasPicture, isRockyWorld, type Design } from '../model/design.ts';
import { eddyTexels } from '../model/eddy-field.ts';
import { MAP_NAMES } from '../model/parameters.ts';
import { prefetch } from '../surface/prefetch.ts';
import { openDeviceEarly } from './device.ts';

/**
 * Does all that a first picture needs and that needs no three, while three is still on its way. The renderer joins this
 * work when it comes to it, and is the one to report a failure.
 */
export async function headStart(design: Design, until: AbortSignal): Promise<void> {
  const { backend, clouds, heightMap, texture, surface } = design.values;
  await Promise.allSettled([
    backend === 'webgl2' ? import('./webgl2.ts') : openDeviceEarly().catch(() => import('./webgl2.ts')),
    texture && prefetch(design, until),
    (hasPicture(design) || MAP_NAMES.some((name) => design.values[name])) && import('../surface/pictures.ts'),
    (isRockyWorld(design) || hasMoons(design) || clouds > 0 || heightMap) && import('../surface/bakes.ts'),
    hasMoons(design) && import('./moons.ts'),
    hasData(design) && import('../overlay/overlay.ts'),
    surface === 'gas' && !hasPicture(design) && eddyTexels(),
  ]);
}
