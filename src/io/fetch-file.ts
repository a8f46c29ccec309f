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

export interface FetchOptions {
  readonly maxMegabytes?: number;
  /** Makes the browser revalidate a cached copy with the server. */
  readonly isFresh?: boolean;
}

interface Progress {
  /** The response's `Content-Type`. */
  readonly type: string;
  /** In bytes. `expected` is 0 if the server gives no length. */
  readonly received: number;
  readonly expected: number;
}

/** Downloads a file with a size limit and a timeout. An error's message completes "could not load …:". */
export async function download(
  address: Address,
  life: AbortSignal,
  { maxMegabytes = MAX_MEGABYTES, isFresh = false }: FetchOptions,
  onChunk: (chunk: Uint8Array<ArrayBuffer>, progress: Progress) => void | Promise<void>,
): Promise<void> {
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

    const type = response.headers.get('content-type') ?? '';
    let received = 0;
    const sink = new WritableStream<Uint8Array<ArrayBuffer>>({
      write(chunk) {
        checkSize((received += chunk.length));
        expectMore();
        traffic.dispatchEvent(new Event(origin));
        return onChunk(chunk, { type, received, expected });
      },
    });
    await response.body?.pipeTo(sink).catch((cause: unknown) => {
      throw cause instanceof ProblemError ? cause : cutOffError();
    });
  } catch (cause) {
    throw signal.aborted ? signal.reason : cause;
  } finally {
    transfer.abort();
  }
}

/**
 * Downloads a file as a blob. Only with `keepsType` does the blob get the response's `Content-Type`: images are
 * identified by their bytes, as servers are often wrong.
 */
export async function fetchFile(
  address: Address,
  life: AbortSignal,
  onProgress: (fraction: number) => void,
  { keepsType = false } = {},
): Promise<Blob> {
  const chunks: BlobPart[] = [];
  let blobType = '';
  await download(address, life, {}, (chunk, { type, received, expected }) => {
    chunks.push(chunk);
    if (keepsType) blobType = type;
    if (expected) onProgress(Math.min(received / expected, 0.99));
  });
  return new Blob(chunks, { type: blobType });
}
