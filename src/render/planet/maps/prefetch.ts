import { addressOf } from '../../../io/address.ts';
import { download } from '../../../io/images/download.ts';
import { assetNamed, isLateAsset } from '../../../spec/assets.ts';
import { MAP_NAMES } from '../../../spec/parameters.ts';
import type { PlanetSettings } from '../../../spec/settings.ts';

/**
 * Starts downloading the colour map, and the smallest size of each built-in map, while three is still loading. The
 * renderer joins these downloads later, and reports their progress and failures.
 */
export async function prefetch(settings: PlanetSettings, until: AbortSignal): Promise<void> {
  const files = MAP_NAMES.flatMap((name) => {
    const file = settings.files[name];
    return file && (name === 'texture' ? !settings.source : assetNamed(file.text) && !isLateAsset(file.text))
      ? file
      : [];
  });
  await Promise.allSettled(files.map(async (file) => download(addressOf(file, settings), until, () => {})));
}
