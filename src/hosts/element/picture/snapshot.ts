import type { Viewport } from '../../../geo/viewport.ts';
import type { PlanetHost, PlanetState } from '../../../render/contract.ts';
import type { PlanetSettings } from '../../../spec/settings.ts';
import type { Source } from '../../../spec/source.ts';
import type { BlobOptions, PictureParts } from './render-to-blob.ts';

/** A canvas or a video will have moved on by the time that it is drawn. */
const stillOf = (source: Source | null) =>
  source && ('getContext' in source || 'videoWidth' in source) ? createImageBitmap(source).catch(() => source) : source;

/**
 * The picture is of this very moment, whatever changes while its code is on the way. `themed` is the settings to draw.
 * `shown` is the viewport on screen, if that is up to date.
 */
export async function takeSnapshot(
  state: PlanetState,
  themed: PlanetSettings | Promise<PlanetSettings>,
  { rig, clock }: Pick<PlanetHost, 'rig' | 'clock'>,
  options: BlobOptions,
  parts: PictureParts,
  shown: Viewport | undefined,
): Promise<Blob> {
  const onScreen = shown && options.labels !== false ? parts.labelsOnScreen(shown) : undefined;
  const moment = [{ rig: rig.clone(), clock: clock.clone() }, { ...options }, parts, onScreen] as const;
  const [settings, source, { blobOf }] = await Promise.all([
    themed,
    stillOf(state.settings.source),
    import('./render-to-blob.ts'),
  ]);
  return blobOf({ ...state, settings: { ...settings, source } }, ...moment);
}
