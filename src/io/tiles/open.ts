import type { FileReference, PlanetSettings } from '../../spec/settings.ts';
import { addressOf } from '../address.ts';
import { withTimeout } from '../code.ts';
import type { Archive } from './archive.ts';

export const isArchive = ({ text }: FileReference): boolean => /^pmtiles:|\.pmtiles($|[?#])/i.test(text);

/** Opens a PMTiles file, and loads the library on demand. Accepts the `pmtiles://` prefix that MapLibre uses. */
export async function archiveOf(file: FileReference, settings: PlanetSettings, until: AbortSignal): Promise<Archive> {
  const address = addressOf({ ...file, text: file.text.replace(/^pmtiles:\/\//i, '') }, settings);
  return (await withTimeout(import('./archive.ts'))).openArchive(address, until);
}
