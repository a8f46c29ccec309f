import { locateAsset } from '../assets/locate.ts';
import { assetFile, assetNamed, assetWidthFor } from '../spec/assets.ts';
import { urlOf, type FileReference, type PlanetSettings } from '../spec/settings.ts';

export interface Address {
  /** Absolute. */
  url: string;
  sendsCookies: boolean;
}

/** A script that was run from a `blob:` or `data:` URL has nothing beside it. */
function besideScript(file: string, locate: typeof locateAsset): string {
  try {
    return locate(file);
  } catch {
    throw new Error('the script has no folder. Name the package’s assets folder in assets.');
  }
}

/** One of the package's own files, in the folder that `assets` names or else beside the script. */
export function assetUrl(file: string, { files: { assets } }: PlanetSettings, locate = locateAsset): string | null {
  if (!assets) return besideScript(file, locate);
  const folder = urlOf({ ...assets, text: assets.text.replace(/\/?([?#].*)?$/, '/') });
  return folder && urlOf({ text: file, base: folder });
}

/** Where to fetch a file. Of the package's own maps it gives the smallest with so many `texels`. */
export function addressOf(file: FileReference, settings: PlanetSettings, texels = 0): Address {
  const name = assetNamed(file.text);
  const url = name ? assetUrl(assetFile(name, assetWidthFor(name, texels)), settings) : urlOf(file);
  if (!url) throw new Error('it is not a URL.');
  // `crossorigin` is for addresses that the author gave. A public CDN would refuse a request with cookies.
  const isAuthors = !name || !!settings.files.assets;
  return { url, sendsCookies: isAuthors && settings.values.crossOrigin === 'use-credentials' };
}

export const keyOfAddress = ({ url, sendsCookies }: Address): string => `${sendsCookies} ${url}`;
