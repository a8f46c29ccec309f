import { onAbort } from '../core/abort.ts';
import { ProblemError } from '../core/problems.ts';
import type { Address } from './address.ts';
import { cutOffError, isForeign, request, statusError } from './request.ts';
import { silenceError, watchdog } from './watchdog.ts';

/** The download size limit. It is larger than NASA's biggest Blue Marble image as a single PNG. */
const MAX_MEGABYTES = 256;

async function fetchResponse(address: Address, signal: AbortSignal, isFresh: boolean): Promise<Response> {
  const response = await request(address, { signal, cache: isFresh ? 'no-cache' : 'default' })
    // Bypass the cache: an <img> may have cached the file without CORS headers, which some servers send only on
    // request.
    .catch((cause: unknown) =>
      isForeign(address.url) ? request(address, { signal, cache: 'reload' }) : Promise.reject(cause),
    );
  if (!response.ok) throw statusError(response);
  return response;
}

/** Dispatches an event, whose type is the origin, whenever data arrives from a server. */
const traffic = new EventTarget();

interface FetchOptions {
  readonly maxMegabytes?: number;
  /**
   * Gives the blob the response's `Content-Type`. Off by default: images are identified by their bytes, as servers are
   * often wrong.
   */
  readonly keepsType?: boolean;
  /** Makes the browser revalidate a cached copy with the server. */
  readonly isFresh?: boolean;
}

/** Downloads a file with progress, a size limit and a timeout. An error's message completes "could not load …:". */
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
    if (bytes > maxMegabytes * 2 ** 20)
      throw new ProblemError('too-large', `the file is over the limit of ${maxMegabytes} MB.`, {
        values: { limit: maxMegabytes, things: 'MB' },
      });
  };
  try {
    // This request may be queued behind others to the same server, so their traffic resets its timeout too.
    traffic.addEventListener(origin, expectMore, { signal });
    const response = await fetchResponse(address, signal, isFresh);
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
      throw cause instanceof ProblemError ? cause : cutOffError();
    });
    return new Blob(chunks, { type: (keepsType && response.headers.get('content-type')) || '' });
  } catch (cause) {
    throw signal.aborted ? signal.reason : cause;
  } finally {
    transfer.abort();
  }
}
