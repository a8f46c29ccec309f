import type { Motion } from '../../camera/motion.ts';
import type { PlanetState } from '../../scene/contract.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import type { Source } from '../../spec/source.ts';
import type { LayerLoader } from './render-to-blob.ts';

export interface BlobOptions {
  /** `image/png` by default. A type that the browser cannot write gives a PNG too, and the blob's `type` says so. */
  type?: string;
  /** For lossy types, from 0 to 1. */
  quality?: number;
  /** In pixels. One side alone keeps the element's shape, and neither gives its size on screen. */
  width?: number;
  height?: number;
}

/** A canvas or a video will have moved on by the time that it is drawn. */
const stillOf = (source: Source | null) =>
  source && ('getContext' in source || 'videoWidth' in source) ? createImageBitmap(source).catch(() => source) : source;

/** The picture is of this very moment, whatever changes while its code is on the way. `themed` is the settings to draw. */
export async function takeSnapshot(
  state: PlanetState,
  themed: PlanetSettings | Promise<PlanetSettings>,
  motion: Motion,
  options: BlobOptions,
  loadLayer: LayerLoader,
): Promise<Blob> {
  const moment = [motion.clone(), { ...options }, loadLayer] as const;
  const [settings, source, { blobOf }] = await Promise.all([
    themed,
    stillOf(state.settings.source),
    import('./render-to-blob.ts'),
  ]);
  return blobOf({ ...state, settings: { ...settings, source } }, ...moment);
}
