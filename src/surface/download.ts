import { imageDimensionsFromData } from 'image-dimensions';
import type { Values } from '../model/parameters.ts';
import { onAbort, Shared } from './shared.ts';

const MAX_BYTES = 64 * 2 ** 20;
const MAX_SIDE = 16384;
const STALL_SECONDS = 30;
const TOO_HEAVY = 'the file is over the limit of 64 MB.';

export interface Address {
  /** Absolute. */
  url: string;
  sendsCookies: boolean;
}

export function addressOf(url: string, { crossOrigin }: Values): Address {
  if (!URL.canParse(url, document.baseURI)) throw new Error('it is not a URL.');
  return { url: new URL(url, document.baseURI).href, sendsCookies: crossOrigin === 'use-credentials' };
}

/** An image that is known to be within the limits, and has not been decoded. */
export interface ImageFile {
  /** An `<img>` for SVG, which has no size to keep to. */
  content: Blob | HTMLImageElement;
  width: number;
  height: number;
}

export function checkSides(width: number, height: number): void {
  if (Math.max(width, height) > MAX_SIDE) {
    throw new Error(`it is ${width}×${height} px, over the limit of ${MAX_SIDE} px a side.`);
  }
  if (!width || !height) throw new Error('it has no pixels.');
}

/** Browsers hide why a request failed, so this names the likeliest cause. */
function whyUnreachable(url: string): string {
  const { protocol, origin } = new URL(url);
  if (protocol === 'file:') return 'a page opened from disk may not read files. Serve it over http.';
  if (protocol === 'http:' && location.protocol === 'https:') return 'an https page may not load http files.';
  if (!protocol.startsWith('http'))
    return 'the address is malformed or revoked, or the page’s security policy blocks it.';
  return origin === location.origin
    ? 'the connection failed, or the page’s security policy blocks it.'
    : 'the server is unreachable or sends no Access-Control-Allow-Origin header (CORS).';
}

async function fetchBytes({ url, sendsCookies }: Address, life: AbortSignal, onProgress: (fraction: number) => void) {
  const request = new AbortController();
  onAbort(life, () => request.abort());
  let watchdog = 0;
  const expectMore = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(
      () => request.abort(new Error(`the server sent nothing for ${STALL_SECONDS} s.`)),
      STALL_SECONDS * 1000,
    );
  };
  try {
    expectMore();
    const response = await fetch(url, {
      signal: request.signal,
      credentials: sendsCookies ? 'include' : 'same-origin',
    }).catch(() => Promise.reject(new Error(whyUnreachable(url))));
    if (!response.ok) throw new Error(`the server answered ${`${response.status} ${response.statusText}`.trim()}.`);
    const expected = Number(response.headers.get('content-length'));
    if (expected > MAX_BYTES) throw new Error(TOO_HEAVY);

    const chunks: BlobPart[] = [];
    let received = 0;
    const sink = new WritableStream<Uint8Array<ArrayBuffer>>({
      write(chunk) {
        received += chunk.length;
        if (received > MAX_BYTES) throw new RangeError(TOO_HEAVY);
        chunks.push(chunk);
        expectMore();
        if (expected) onProgress(Math.min(received / expected, 0.99));
      },
    });
    await response.body?.pipeTo(sink).catch((cause: unknown) => {
      throw cause instanceof RangeError ? cause : new Error('the download was cut off.');
    });
    return new Blob(chunks);
  } catch (cause) {
    request.abort(cause);
    throw request.signal.reason;
  } finally {
    clearTimeout(watchdog);
  }
}

/** Only an `<img>` reads SVG. It also measures the rare formats, and does so without decoding them. */
async function measureWithImage(blob: Blob, isVector: boolean, life: AbortSignal): Promise<ImageFile> {
  const image = new Image();
  const address = URL.createObjectURL(isVector ? blob.slice(0, blob.size, 'image/svg+xml') : blob);
  onAbort(life, () => URL.revokeObjectURL(address));
  await new Promise((resolve, reject) => {
    image.addEventListener('load', resolve);
    const svgHint = isVector ? ' (an SVG also needs blob: in the page’s img-src policy)' : '';
    image.addEventListener('error', () =>
      reject(new Error(`the file is not an image that this browser reads${svgHint}.`)),
    );
    image.src = address;
  });
  return { content: isVector ? image : blob, width: image.naturalWidth, height: image.naturalHeight };
}

async function inspect(blob: Blob, life: AbortSignal): Promise<ImageFile> {
  if (blob.size === 0) throw new Error('the file is empty.');
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const size = imageDimensionsFromData(bytes);
  const start = size ? '' : new TextDecoder().decode(bytes.subarray(0, 4096));
  if (/^\s*<(!doctype html|html|head|body)/i.test(start))
    throw new Error('the server sent an HTML page, not an image.');
  const file = size ? { content: blob, ...size } : await measureWithImage(blob, /^\s*</.test(start), life);
  checkSides(file.width, file.height);
  return file;
}

const downloads = new Shared<{ file: Promise<ImageFile>; watchers: Set<(fraction: number) => void> }>();

/** Fetches an image once, however many planets ask for it and at whatever sizes. */
export function download(
  address: Address,
  until: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<ImageFile> {
  const { file, watchers } = downloads.use(`${address.sendsCookies} ${address.url}`, until, (life) => {
    const all = new Set<(fraction: number) => void>();
    const bytes = fetchBytes(address, life, (fraction) => all.forEach((watcher) => watcher(fraction)));
    return { file: bytes.then((blob) => inspect(blob, life)), watchers: all };
  });
  watchers.add(onProgress);
  onAbort(until, () => watchers.delete(onProgress));
  return file;
}
