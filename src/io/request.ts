import { ProblemError } from '../core/problems.ts';
import type { Address } from './address.ts';
import { isEmbedPage } from './embed-page.ts';

/**
 * True for a cross-origin URL. Uses the global `origin`, which unlike `location.origin` is "null" in a sandboxed frame.
 */
export function isForeign(url: string): boolean {
  const { protocol, origin } = new URL(url);
  return protocol.startsWith('http') && origin !== globalThis.origin;
}

/** The error for a request that got no response. Browsers hide the reason, so this names the likeliest one. */
function unreachableError(url: string): ProblemError {
  const { protocol } = new URL(url);
  const details = { values: { url, isOffline: !navigator.onLine } };
  if (protocol === 'file:')
    return new ProblemError('page-on-disk', 'a page opened from disk may not read files. Serve it over http.', details);
  if (protocol === 'http:' && location.protocol === 'https:')
    return new ProblemError('mixed-content', 'an https page may not load http files.', details);
  if (!protocol.startsWith('http'))
    return new ProblemError(
      'invalid-url',
      'the address is malformed or revoked, or the page’s security policy blocks it.',
      details,
    );
  const offline = navigator.onLine ? '' : ' The device seems to be offline.';
  if (!isForeign(url))
    return new ProblemError(
      'unreachable',
      `the connection failed, or the page’s security policy blocks it.${offline}`,
      details,
    );
  const sandbox = globalThis.origin === 'null' ? ' In a sandboxed frame even its own server has to send one.' : '';
  return new ProblemError(
    'cross-origin',
    `the server is unreachable or sends no Access-Control-Allow-Origin header (CORS).${sandbox}${offline}`,
    details,
  );
}

/** Parses a `Retry-After` header, which is either a number of seconds or a date. */
const parseRetryAfter = (retryAfter: string | null): number =>
  Math.max(Number(retryAfter) || (Date.parse(retryAfter ?? '') - Date.now()) / 1000 || 0, 0);

/** The error for an HTTP error status. `values.retryAfter` is the wait that the server asked for, in seconds, or 0. */
export function statusError({ status, statusText, headers, url }: Response, advice = ''): ProblemError {
  const isDenied = status === 401 || status === 403;
  const hint = !isDenied ? '' : isEmbedPage() ? 'embed.html sends no cookies, so its files have to be public.' : advice;
  return new ProblemError('http-status', `the server answered ${`${status} ${statusText}`.trim()}. ${hint}`.trim(), {
    values: { url, status, retryAfter: parseRetryAfter(headers.get('retry-after')) },
  });
}

export const cutOffError = (): ProblemError => new ProblemError('cut-off', 'the download was cut off.');

/**
 * Wraps `fetch`; all of the package's requests go through here. Rejects only if there is no response, not on an HTTP
 * error.
 */
export function request({ url, sendsCookies, isBesideScript }: Address, options: RequestInit): Promise<Response> {
  const isAnonymous = isEmbedPage() && !isBesideScript;
  // Revalidate, because the cache may hold a private file that another page fetched with the user's cookies.
  const mustAskServer = isAnonymous && !isForeign(url) && (options.cache ?? 'default') === 'default';
  return fetch(url, {
    ...options,
    ...(mustAskServer && { cache: 'no-cache' }),
    credentials: isAnonymous ? 'omit' : sendsCookies ? 'include' : 'same-origin',
  }).catch(() => Promise.reject(options.signal?.aborted ? options.signal.reason : unreachableError(url)));
}
