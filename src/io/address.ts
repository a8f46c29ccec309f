import { locateAsset } from '../assets/locate.ts';
import { messageOf, ProblemError } from '../core/problems.ts';
import { assetFile, assetNamed, assetWidthFor } from '../spec/assets.ts';
import { urlOf, type FileReference, type PlanetSettings } from '../spec/settings.ts';

export interface Address {
  /** Absolute. */
  url: string;
  sendsCookies: boolean;
  /** True for one of the package's own files in its usual folder, which no attribute has named. */
  isBesideScript?: boolean;
}

/** A script that was run from a `blob:` or `data:` URL has nothing beside it. */
function besideScript(file: string, locate: typeof locateAsset): string {
  try {
    return locate(file);
  } catch {
    throw new ProblemError('missing-assets', 'the script has no folder. Name the package’s assets folder in assets.');
  }
}

/** One of the package's own files, in the folder that `assets` names or else beside the script. */
export function assetUrl(file: string, { files: { assets } }: PlanetSettings, locate = locateAsset): string | null {
  if (!assets) return besideScript(file, locate);
  const folder = urlOf({ ...assets, text: assets.text.replace(/\/?([?#].*)?$/, '/') });
  return folder && urlOf({ text: file, base: folder });
}

/** For one of the package's own files that did not come. The cause keeps its code, unless the file is simply not there. */
export function missingAssetError(cause: unknown, url: string): ProblemError {
  const known = cause instanceof ProblemError ? cause : undefined;
  const code = !known || known.code === 'html-page' || known.values.status === 404 ? 'missing-assets' : known.code;
  const advice = `It was looked for at ${url}. Keep the assets folder beside the script, or name it in assets.`;
  return new ProblemError(code, `${messageOf(cause)} ${advice}`, { values: { ...known?.values, url } });
}

/** Where to fetch a file. Of the package's own maps it gives the smallest with so many `texels`. */
export function addressOf(file: FileReference, settings: PlanetSettings, texels = 0): Address {
  const name = assetNamed(file.text);
  const url = name ? assetUrl(assetFile(name, assetWidthFor(name, texels)), settings) : urlOf(file);
  if (!url) throw new ProblemError('invalid-url', 'it is not a URL.');
  // `crossorigin` is for addresses that the author gave. A public CDN would refuse a request with cookies.
  const isAuthors = !name || !!settings.files.assets;
  return {
    url,
    sendsCookies: isAuthors && settings.values.crossOrigin === 'use-credentials',
    isBesideScript: !isAuthors,
  };
}

export const keyOfAddress = ({ url, sendsCookies }: Address): string => `${sendsCookies} ${url}`;
