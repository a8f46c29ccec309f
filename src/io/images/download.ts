import { imageDimensionsFromData } from 'image-dimensions';
import { onAbort } from '../../core/abort.ts';
import { ProblemError } from '../../core/problems.ts';
import { HTML_PAGE } from '../../core/text.ts';
import { keyOfAddress, type Address } from '../address.ts';
import { fetchFile } from '../fetch-file.ts';
import { objectUrl } from '../object-url.ts';
import { Shared } from '../shared.ts';
import { formatError, isVideo } from './formats.ts';
import { checkSides } from './limits.ts';

const HEADER_BYTES = 2 ** 18;

/** A downloaded image whose size is within the limits. It has not been decoded yet. */
export interface ImageFile {
  /** The file's bytes, or an `<img>` for an SVG, which can be drawn at any size. */
  content: Blob | HTMLImageElement;
  /** The file's first bytes, as one character per byte. */
  signature: string;
  width: number;
  height: number;
}

export type MapFile = ImageFile | { video: Blob };

/**
 * Measures an image by loading it in an `<img>`, which does not decode its pixels. Needed for SVG and for rare formats.
 */
async function measureWithImage(
  blob: Blob,
  signature: string,
  isVector: boolean,
  life: AbortSignal,
): Promise<ImageFile> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    const svgHint = isVector ? ' (an SVG also needs blob: in the page’s img-src policy)' : '';
    const message = `the file is not an image that this browser reads${svgHint}.`;
    image.addEventListener('load', resolve);
    image.addEventListener('error', () => reject(formatError(signature) ?? new ProblemError('not-an-image', message)));
    image.src = objectUrl(isVector ? blob.slice(0, blob.size, 'image/svg+xml') : blob, life);
  });
  return { content: isVector ? image : blob, signature, width: image.naturalWidth, height: image.naturalHeight };
}

async function inspect(blob: Blob, life: AbortSignal): Promise<MapFile> {
  if (blob.size === 0) throw new ProblemError('empty-file', 'the file is empty.');
  const header = new Uint8Array(await blob.slice(0, HEADER_BYTES).arrayBuffer());
  const signature = String.fromCharCode(...header.subarray(0, 25));
  const size = imageDimensionsFromData(header);
  if (!size && isVideo(signature)) return { video: blob };
  const text = size ? '' : new TextDecoder().decode(header.subarray(0, 4096));
  if (HTML_PAGE.test(text)) throw new ProblemError('html-page', 'it is an HTML page, not an image.');
  const file = size
    ? { content: blob, signature, ...size }
    : await measureWithImage(blob, signature, /^\s*</.test(text), life);
  checkSides(file.width, file.height);
  return file;
}

const downloads = new Shared<{ file: Promise<MapFile>; watchers: Set<(fraction: number) => void> }>();

/** Downloads a map image. The download is shared by all planets that use the URL, at any size. */
export function download(
  address: Address,
  until: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<MapFile> {
  const { file, watchers } = downloads.use(keyOfAddress(address), until, (life) => {
    const all = new Set<(fraction: number) => void>();
    const bytes = fetchFile(address, life, (fraction) => all.forEach((watcher) => watcher(fraction)));
    return { file: bytes.then((blob) => inspect(blob, life)), watchers: all };
  });
  watchers.add(onProgress);
  onAbort(until, () => watchers.delete(onProgress));
  return file;
}
