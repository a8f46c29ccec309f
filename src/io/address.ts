import { locateAsset } from '../assets/locate.ts';
import { messageOf, ProblemError } from '../core/problems.ts';
import { assetFile, assetNamed, assetWidthFor } from '../spec/assets.ts';
import { urlOf, type FileReference, type PlanetSettings } from '../spec/settings.ts';

export interface Address {
  /** An absolute URL. */
  url: string;
  sendsCookies: boolean;
  /**
   * True for a built-in file that is fetched from the default folder beside the script, not from the `assets`
   * attribute.
   */
  isBesideScript?: boolean;
}

/**
 * The URL of a built-in file beside the script. Throws if the script has no folder, as with a `blob:` or `data:` URL.
 */
function besideScript(file: string, locate: typeof locateAsset): string {
  try {
    return locate(file);
  } catch {
    throw new ProblemError('missing-assets', 'the script has no folder. Name the package’s assets folder in assets.');
  }
}

/** The URL of a built-in file: in the folder that the `assets` attribute names, or else beside the script. */
export function assetUrl(file: string, { files: { assets } }: PlanetSettings, locate = locateAsset): string | null {
  if (!assets) return besideScript(file, locate);
  const folder = urlOf({ ...assets, text: assets.text.replace(/\/?([?#].*)?$/, '/') });
  return folder && urlOf({ text: file, base: folder });
}

/**
 * The error for a built-in file that failed to load. Its code is `missing-assets` if the file is absent, or else the
 * cause's code.
 */
export function missingAssetError(cause: unknown, url: string): ProblemError {
  const known = cause instanceof ProblemError ? cause : undefined;
  const code = !known || known.code === 'html-page' || known.values.status === 404 ? 'missing-assets' : known.code;
  const advice = `It was looked for at ${url}. Keep the assets folder beside the script, or name it in assets.`;
  return new ProblemError(code, `${messageOf(cause)} ${advice}`, { values: { ...known?.values, url } });
}

/**
 * Resolves where and how to fetch a file. For a built-in map, picks the smallest version that is at least `texels`
 * wide.
 */
export function addressOf(file: FileReference, settings: PlanetSettings, texels = 0): Address {
  const name = assetNamed(file.text);
  const url = name ? assetUrl(assetFile(name, assetWidthFor(name, texels)), settings) : urlOf(file);
  if (!url) throw new ProblemError('invalid-url', 'it is not a URL.');
  // `crossorigin` applies only to the author's URLs. A public CDN would refuse a request for built-in files with
  // cookies.
  const isAuthors = !name || !!settings.files.assets;
  return {
    url,
    sendsCookies: isAuthors && settings.values.crossOrigin === 'use-credentials',
    isBesideScript: !isAuthors,
  };
}

export const keyOfAddress = ({ url, sendsCookies }: Address): string => `${sendsCookies} ${url}`;
