import { preloadBackend } from '../gpu/preload.ts';
import { linearColor } from '../io/css-color.ts';
import { prefetchAsset } from '../io/open-asset.ts';
import { prefetch } from './planet/maps/prefetch.ts';
import { loadAir, type AirKind } from '../shaders/air/load-air.ts';
import { isLateAsset, outlinesFile } from '../spec/assets.ts';
import {
  hasAirLayers,
  hasPhysicalAir,
  hasMoons,
  hasPicture,
  isAtlas,
  isRockyWorld,
  isStar,
  usesCamera,
  type PlanetSettings,
} from '../spec/settings.ts';
import { eddyTexels } from '../worlds/eddy-field.ts';
import type { PassFeature } from './passes/pass.ts';

/** The layers import the rest of the physical air, which is requested beside them to save a round trip. */
const airKindsOf = (settings: PlanetSettings): AirKind[] =>
  hasAirLayers(settings, 0) ? ['physical', 'layered'] : [hasPhysicalAir(settings) ? 'physical' : 'halo'];

/**
 * Starts the work for a first picture that does not need three, while three is still being downloaded. The renderer
 * joins this work later, and reports any failure.
 *
 * Maps and outlines are requested once `mostCode` has resolved. Before that they would take the link from the code, and this way they
 * arrive while the shader is compiled, when the link has nothing else to carry.
 */
export async function headStart(
  settings: PlanetSettings,
  features: readonly PassFeature[],
  mostCode: Promise<unknown>,
  until: AbortSignal,
): Promise<void> {
  const { backend, clouds, heightMap, texture, surface, tiles, rings, polarSize } = settings.values;
  const isBaked = isRockyWorld(settings) || hasMoons(settings) || clouds > 0 || (heightMap && !isLateAsset(heightMap));
  const isGas = surface === 'gas' && !tiles && !hasPicture(settings);
  const isFlat = settings.values.projection !== 'globe';
  const downloads = [
    mostCode.then(() => (texture ? prefetch(settings, until) : undefined)),
    isAtlas(settings) && mostCode.then(() => prefetchAsset(outlinesFile('110m'), settings, until)),
    (isBaked || isGas || tiles || rings || polarSize > 0 || isStar(settings) || hasAirLayers(settings, 0)) &&
      import('../shaders/disc/extras.ts'),
    !isFlat && !isStar(settings) && Promise.all(airKindsOf(settings).map(loadAir)),
    isBaked && import('./planet/generated/bakes.ts'),
    settings.source && import('./planet/live/source.ts'),
    ...features
      .filter(
        ({ isNeeded, isLate, needsGlobe }) => isNeeded(settings) && !isLate?.(settings) && !(isFlat && needsGlobe),
      )
      .map(({ load }) => load()),
    isFlat && import('../shaders/flat/flat-shader.ts'),
    usesCamera(settings) && import('../shaders/perspective/projection.ts'),
    isGas && Promise.all([import('./planet/generated/gas.ts'), eddyTexels()]),
  ];
  // Asking for the GPU comes last, because it holds up the page. So would making the canvas that reads named colours, if
  // the GPU were not open by then.
  await Promise.allSettled([...downloads, preloadBackend(backend).then(() => linearColor('white'))]);
}
