import { ProblemError } from '../core/problems.ts';

/** The minimum wait in seconds by HTTP status: Too Many Requests, Unauthorized and Forbidden. */
const MIN_WAIT_SECONDS: Readonly<Record<number, number>> = { 429: 10, 401: 60, 403: 60 };

/** The HTTP status that caused a failure, or 0 if there was none. */
export const statusOf = (cause: unknown): number => (cause instanceof ProblemError && Number(cause.values.status)) || 0;

/**
 * Exponential backoff: the wait doubles with each consecutive failure, unless the server sends `Retry-After`. Used for
 * tiles, streams, refreshed files and a lost GPU. Times are from `performance.now()`.
 */
export class Backoff {
  /** The number of failures in a row. */
  failures = 0;
  failedAt = -Infinity;
  /** No new attempt should start before this time. */
  until = 0;
  /** The end of the wait that the server asked for. `cutShort()` does not shorten this part. */
  #askedUntil = 0;
  readonly #firstSeconds: number;
  readonly #longestSeconds: number;

  constructor(firstSeconds: number, longestSeconds = 300) {
    this.#firstSeconds = firstSeconds;
    this.#longestSeconds = longestSeconds;
  }

  /** True after a second failure in a row, or after one failure that requires a long wait. */
  get isSerious(): boolean {
    return this.failures > 1 || this.until - this.failedAt > 2000 * this.#firstSeconds;
  }

  /** Records a failure. `askedAt` is when the request started, so that concurrent requests count as one failure. */
  fail(cause?: unknown, askedAt = Infinity): void {
    const now = performance.now();
    const status = statusOf(cause);
    const asked = (cause instanceof ProblemError && Number(cause.values.retryAfter)) || 0;
    if (askedAt >= this.failedAt) [this.failures, this.failedAt] = [this.failures + 1, now];
    const first = MIN_WAIT_SECONDS[status] ?? this.#firstSeconds;
    const wait = Math.min(first * 2 ** (this.failures - 1), this.#longestSeconds);
    this.#askedUntil = Math.max(this.#askedUntil, now + 1000 * (asked || (status === 429 ? wait : 0)));
    this.until = Math.max(this.until, this.#askedUntil, asked ? 0 : now + 1000 * wait);
  }

  /**
   * Resets the failure count, unless the request started before the last failure and so does not prove that the server
   * has recovered.
   */
  succeed(askedAt = Infinity): void {
    if (askedAt >= this.failedAt) this.failures = 0;
  }

  /** Ends the wait early, when a script asks for a retry or the device is back online. */
  cutShort(): void {
    this.until = this.#askedUntil;
  }
}
