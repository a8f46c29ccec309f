import { onAbort } from '../core/abort.ts';
import { ProblemError } from '../core/problems.ts';
import type { Address } from './address.ts';
import { cutOffError, isForeign, request, statusError } from './request.ts';
import { silenceError, watchdog } from './watchdog.ts';

/** Above NASA's largest Blue Marble as one PNG. */
const MAX_MEGABYTES = 256;

async function answerTo(address: Address, signal: AbortSignal, isFresh: boolean): Promise<Response> {
  const response = await request(address, { signal, cache: isFresh ? 'no-cache' : 'default' })
    // An <img> may have cached the file without the CORS header that the server sends only when asked.
    .catch((cause: unknown) =>
      isForeign(address.url) ? request(address, { signal, cache: 'reload' }) : Promise.reject(cause),
    );
  if (!response.ok) throw statusError(response);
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
    if (bytes > maxMegabytes * 2 ** 20)
      throw new ProblemError('too-large', `the file is over the limit of ${maxMegabytes} MB.`, {
        values: { limit: maxMegabytes, things: 'MB' },
      });
  };
  try {
    // A browser has few connections to each server, so a request may be waiting its turn behind the others.
    traffic.addEventListener(origin, expectMore, { signal });
    const response = await answerTo(address, signal, isFresh);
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
