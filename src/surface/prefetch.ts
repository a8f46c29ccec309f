import { assetNamed } from '../model/assets.ts';
import type { Design } from '../model/design.ts';
import { MAP_NAMES } from '../model/parameters.ts';
import { addressOf } from './address.ts';

/**
 * Starts what the first picture needs while three is still on its way: the colour map, and the smallest size of the
 * package's own maps. The renderer joins these downloads, and is the one to report on them.
 */
export async function prefetch(design: Design, until: AbortSignal): Promise<void> {
  const files = MAP_NAMES.flatMap((name) => {
    const file = design.files[name];
    return file && (name === 'texture' ? !design.source : assetNamed(file.text)) ? file : [];
  });
  const { download } = await import('./download.ts');
  await Promise.allSettled(files.map(async (file) => download(addressOf(file, design), until, () => {})));
}
