import { ProblemError } from '../../core/problems.ts';
import type { Address } from '../address.ts';
import { cutOffError, request } from '../request.ts';
import { refusalOf } from './source.ts';

export interface Range {
  readonly data: ArrayBuffer;
  /** Differs between two versions of the file, as far as the server's headers show. */
  readonly version: string;
}

const PAST_THE_END = 416;

/** Of these three headers, a server on another origin shows only `Last-Modified` unless it exposes the others. */
const versionOf = ({ headers }: Response): string =>
  [headers.get('etag'), headers.get('last-modified'), headers.get('content-range')?.split('/')[1]].join();

/** Fetches part of a file. A range past the file's end comes back empty. */
export async function fetchRange(address: Address, offset: number, length: number, init: RequestInit): Promise<Range> {
  const options = { ...init, headers: { range: `bytes=${offset}-${offset + length - 1}` } };
  // Chromium's cache on Windows can fail ranges of one file that are asked for together.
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
