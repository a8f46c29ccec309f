import { withTimeout } from '../../../io/code.ts';
import type { PlanetState } from '../../../render/contract.ts';
import type { FeatureHost } from '../../../features/host.ts';
import type { Inscription } from '../../../features/common/lettering/inscription.ts';
import type { Viewport } from '../../../geo/viewport.ts';
import type { Source } from '../../../spec/source.ts';
import type { StartedFeatures } from '../feature-loader.ts';
import type { BlobOptions } from './render-to-blob.ts';

/** Copies a canvas or a video, which would have moved on by the time that it is drawn. */
const stillOf = (source: Source | null) =>
  source && ('getContext' in source || 'videoWidth' in source) ? createImageBitmap(source).catch(() => source) : source;

/** The labels as they are on screen, or `undefined` while some are still loading. */
function labelsOnScreen({ labels, markers }: StartedFeatures, viewport: Viewport): Inscription[] | undefined {
  const own = labels ? labels.inscriptions : [];
  return own && [...own, ...(markers?.letteringFor(viewport).inscriptions ?? [])];
}

/**
 * Captures the planet as it is at this moment, and then loads the code that draws and encodes the picture.
 * `isScreenCurrent` is true if the screen shows this very state, so that its layout of labels can be used.
 */
export async function takeSnapshot(
  { model, features }: FeatureHost & { features: StartedFeatures },
  state: PlanetState,
  options: BlobOptions,
  isScreenCurrent: boolean,
  loadFeatures: () => Promise<void>,
): Promise<Blob> {
  const onScreen = isScreenCurrent && options.labels !== false ? labelsOnScreen(features, model.viewport()) : undefined;
  const instant = { rig: model.rig.clone(), clock: model.clock.clone() };
  const captured = [instant, { ...options }, { features, loadFeatures }, onScreen] as const;
  const [source, { blobOf }] = await Promise.all([
    stillOf(state.settings.source),
    withTimeout(import('./render-to-blob.ts')),
  ]);
  return blobOf({ ...state, settings: { ...state.settings, source } }, ...captured);
}
