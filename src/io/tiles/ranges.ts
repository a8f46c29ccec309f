import { ProblemError } from '../../core/problems.ts';
import type { Address } from '../address.ts';
import { cutOffError, request } from '../request.ts';
import { refusalOf } from './source.ts';

export interface Range {
  readonly data: ArrayBuffer;
  /** Identifies the version of the file, as far as the response headers show it. */
  readonly version: string;
}

const PAST_THE_END = 416;

/** Combines three headers, because a cross-origin server exposes only `Last-Modified` by default. */
const versionOf = ({ headers }: Response): string =>
  [headers.get('etag'), headers.get('last-modified'), headers.get('content-range')?.split('/')[1]].join();

/** Fetches a byte range of a file. A range past the end of the file gives empty data. */
export async function fetchRange(address: Address, offset: number, length: number, init: RequestInit): Promise<Range> {
  const options = { ...init, headers: { range: `bytes=${offset}-${offset + length - 1}` } };
  // Retry without the cache: Chromium's cache on Windows can fail concurrent range requests for one file.
  let response = await request(address, options).catch(() => request(address, { ...options, cache: 'no-store' }));
  // Some servers refuse a range that is longer than the whole file.
  if (response.status === PAST_THE_END && offset === 0) response = await request(address, init);
  if (response.status === PAST_THE_END) return { data: new ArrayBuffer(0), version: '' };
  if (!response.ok) throw refusalOf(response);
  if (response.status === 200 && !(Number(response.headers.get('content-length') ?? NaN) <= length)) {
    void response.body?.cancel();
    throw new ProblemError('no-range-requests', 'the server does not answer requests for a range of bytes.');
  }
  const data = await response.arrayBuffer().catch(() => Promise.reject(cutOffError()));
  return { data, version: versionOf(response) };
}
