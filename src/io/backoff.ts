import { ProblemError } from '../core/problems.ts';

/** The shortest wait, in seconds, after "too many requests" and after "not allowed". */
const LEAST_SECONDS: Readonly<Record<number, number>> = { 429: 10, 401: 60, 403: 60 };

/** The HTTP status that a failure was caused by, or 0. */
export const statusOf = (cause: unknown): number => (cause instanceof ProblemError && Number(cause.values.status)) || 0;

/**
 * When to try again after a failure: twice as late after each failure in a row, or when the server asks.
 * Tiles, streams, refreshed files and a lost GPU all use it. Times are on the clock of `performance.now()`.
 */
export class Backoff {
  /** The number of failures in a row. */
  failures = 0;
  failedAt = -Infinity;
  /** No new attempt should start before this time. */
  until = 0;
  /** The part of the wait that the server has asked for, which `cutShort()` leaves. */
  #askedUntil = 0;
  readonly #firstSeconds: number;
  readonly #longestSeconds: number;

  constructor(firstSeconds: number, longestSeconds = 300) {
    this.#firstSeconds = firstSeconds;
    this.#longestSeconds = longestSeconds;
  }

  /** True after a second failure, or after one that calls for a long wait. */
  get isSerious(): boolean {
    return this.failures > 1 || this.until - this.failedAt > 2000 * this.#firstSeconds;
  }

  /** Requests that were under way together, going by when each was `askedAt`, count as one failure. */
  fail(cause?: unknown, askedAt = Infinity): void {
    const now = performance.now();
    const status = statusOf(cause);
    const asked = (cause instanceof ProblemError && Number(cause.values.retryAfter)) || 0;
    if (askedAt >= this.failedAt) [this.failures, this.failedAt] = [this.failures + 1, now];
    const first = LEAST_SECONDS[status] ?? this.#firstSeconds;
    const wait = Math.min(first * 2 ** (this.failures - 1), this.#longestSeconds);
    this.#askedUntil = Math.max(this.#askedUntil, now + 1000 * (asked || (status === 429 ? wait : 0)));
    this.until = Math.max(this.until, this.#askedUntil, asked ? 0 : now + 1000 * wait);
  }

  /** A late answer to a request from before the last failure does not show that the server is well again. */
  succeed(askedAt = Infinity): void {
    if (askedAt >= this.failedAt) this.failures = 0;
  }

  /** Ends the wait, for when a script asks or the device is back online. */
  cutShort(): void {
    this.until = this.#askedUntil;
  }
}
