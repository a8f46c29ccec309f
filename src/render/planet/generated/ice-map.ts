import { RADIANS_PER_DEGREE } from '../../../core/math.ts';
import type { MapTexture } from '../../../gpu/sampling.ts';
import { iceOctavesFor, LARGEST_LOBES } from '../../../shaders/disc/ice-octaves.ts';
import type { FrameState } from '../frame-state.ts';
import type { MapRequest } from '../maps/map-resource.ts';
import { sharedBake } from '../maps/requests.ts';
import { loadBakes, placeInNoise } from './generators.ts';

/** With fewer octaves a cap has too few pixels to be worth a bake, and with more its map would need 128 MB. */
const FEWEST_OCTAVES = 5;
const MOST_OCTAVES = 7;

/**
 * Requests a map of the noise in a rocky world's ice caps. The map only saves time: without it, the planet's shader
 * computes the same noise for each pixel. The request's `size` is its number of octaves.
 */
export function iceMapRequest(frame: FrameState): MapRequest<MapTexture> | undefined {
  const { renderer, values, mapRadius, crop, viewport } = frame;
  const polarSize = values.polarSize * RADIANS_PER_DEGREE;
  const iceOctaves = iceOctavesFor(polarSize, mapRadius);
  // Most flat maps stretch the caps across their whole width.
  const isTooSmall = iceOctaves < FEWEST_OCTAVES && viewport.flatness < 1;
  // A view along the axis has too few texels for the edge of a very large cap.
  if (crop || polarSize > LARGEST_LOBES || isTooSmall || iceOctaves > MOST_OCTAVES) return undefined;
  const inputs = { polarSize, iceOctaves, seedOrigin: placeInNoise(values.seed, 'star') };
  const identity = JSON.stringify(inputs);
  // This gives the map at least one texel for each pixel.
  const height = 16 * 2 ** iceOctaves;
  const bake = async (life: AbortSignal) =>
    (await loadBakes()).bakeIce(renderer, inputs, { width: 2 * height, height }, life);
  return { identity, size: iceOctaves, load: (until) => sharedBake(renderer, identity, until, bake) };
}
