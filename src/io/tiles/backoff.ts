import { TileRefusal } from './source.ts';

const FIRST_SECONDS = 0.5;
const LONGEST_SECONDS = 300;
/** The least rest after "too many requests", and after "not allowed". */
const LEAST_SECONDS: Readonly<Record<number, number>> = { 429: 10, 401: 60, 403: 60 };

/** How long a server that fails is left alone: twice as long after each failure in a row, or as long as it asks. */
export class Backoff {
  failures = 0;
  /** On the clock of `performance.now()`. */
  until = 0;
  /** The same for what the server has asked, which nothing cuts short. */
  #askedUntil = 0;
  #failedAt = -Infinity;

  /** Whether it is more than a slip. */
  get isSerious(): boolean {
    return this.failures > 1 || this.until - this.#failedAt > 2000 * FIRST_SECONDS;
  }

  /** Requests that were under way together count as one failure. */
  fail(cause: unknown, askedAt: number): void {
    const now = performance.now();
    const { status = 0, seconds = 0 } = cause instanceof TileRefusal ? cause : {};
    if (askedAt >= this.#failedAt) [this.failures, this.#failedAt] = [this.failures + 1, now];
    const rest = Math.min((LEAST_SECONDS[status] ?? FIRST_SECONDS) * 2 ** (this.failures - 1), LONGEST_SECONDS);
    this.#askedUntil = Math.max(this.#askedUntil, now + 1000 * (seconds || (status === 429 ? rest : 0)));
    this.until = Math.max(this.until, this.#askedUntil, seconds ? 0 : now + 1000 * rest);
  }

  /** A late answer to an earlier request does not show that the server is well again. */
  succeed(askedAt: number): void {
    if (askedAt >= this.#failedAt) this.failures = 0;
  }

  /** For when a script asks, or the device is back online. */
  cutShort(): void {
    this.until = this.#askedUntil;
  }
}
