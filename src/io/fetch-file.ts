import { onAbort } from '../core/abort.ts';
import type { Address } from './address.ts';
import { silenceError, watchdog } from './watchdog.ts';

/** Above NASA's largest Blue Marble as one PNG. */
const MAX_MEGABYTES = 256;

/** Unlike the address's, the global origin is "null" in a sandboxed frame, to which every server is foreign. */
const isForeign = ({ protocol, origin }: URL): boolean => protocol.startsWith('http') && origin !== globalThis.origin;

/** Browsers hide why a request failed, so this names the likeliest cause. */
export function whyUnreachable(url: URL): string {
  const { protocol } = url;
  if (protocol === 'file:') return 'a page opened from disk may not read files. Serve it over http.';
  if (protocol === 'http:' && location.protocol === 'https:') return 'an https page may not load http files.';
  if (!protocol.startsWith('http'))
    return 'the address is malformed or revoked, or the page’s security policy blocks it.';
  const offline = navigator.onLine ? '' : ' The device seems to be offline.';
  if (!isForeign(url)) return `the connection failed, or the page’s security policy blocks it.${offline}`;
  const sandbox = globalThis.origin === 'null' ? ' In a sandboxed frame even its own server has to send one.' : '';
  return `the server is unreachable or sends no Access-Control-Allow-Origin header (CORS).${sandbox}${offline}`;
}

async function request({ url, sendsCookies }: Address, signal: AbortSignal, isFresh: boolean): Promise<Response> {
  const options = {
    signal,
    credentials: sendsCookies ? 'include' : 'same-origin',
    cache: isFresh ? 'no-cache' : 'default',
  } as const;
  const response = await fetch(url, options)
    // An <img> may have cached the file without the CORS header that the server sends only when asked.
    .catch((cause: unknown) =>
      isForeign(new URL(url)) ? fetch(url, { ...options, cache: 'reload' }) : Promise.reject(cause),
    )
    .catch(() => Promise.reject(new Error(whyUnreachable(new URL(url)))));
  if (!response.ok) throw new Error(`the server answered ${`${response.status} ${response.statusText}`.trim()}.`);
  return response;
}

/** Sends an event, named for the origin, when a server has sent something. */
const traffic = new EventTarget();

interface FetchOptions {
  readonly maxMegabytes?: number;
  /** The blob gets the type that the server says. Images go by their bytes, since servers are often wrong. */
  readonly keepsType?: boolean;
  /** The browser's cache has to ask the server. */
  readonly isFresh?: boolean;
}

/** Rejects with an error that completes "could not load …:". */
export async function fetchFile(
  address: Address,
  life: AbortSignal,
  onProgress: (fraction: number) => void,
  { maxMegabytes = MAX_MEGABYTES, keepsType = false, isFresh = false }: FetchOptions = {},
): Promise<Blob> {
  const { origin } = new URL(address.url);
  const transfer = new AbortController();
  const { signal } = transfer;
  onAbort(life, () => transfer.abort());
  const expectMore = watchdog(signal, () => transfer.abort(silenceError()));
  const checkSize = (bytes: number) => {
    if (bytes > maxMegabytes * 2 ** 20) throw new RangeError(`the file is over the limit of ${maxMegabytes} MB.`);
  };
  try {
    // A browser has few connections to each server, so a request may be waiting its turn behind the others.
    traffic.addEventListener(origin, expectMore, { signal });
    const response = await request(address, signal, isFresh);
    traffic.removeEventListener(origin, expectMore);
    expectMore();
    const expected = Number(response.headers.get('content-length'));
    checkSize(expected);

    const chunks: BlobPart[] = [];
    let received = 0;
    const sink = new WritableStream<Uint8Array<ArrayBuffer>>({
      write(chunk) {
        checkSize((received += chunk.length));
        chunks.push(chunk);
        expectMore();
        traffic.dispatchEvent(new Event(origin));
        if (expected) onProgress(Math.min(received / expected, 0.99));
      },
    });
    await response.body?.pipeTo(sink).catch((cause: unknown) => {
      throw cause instanceof RangeError ? cause : new Error('the download was cut off.');
    });
    return new Blob(chunks, { type: (keepsType && response.headers.get('content-type')) || '' });
  } catch (cause) {
    throw signal.aborted ? signal.reason : cause;
  } finally {
    transfer.abort();
  }
}
