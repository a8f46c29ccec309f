import { Backoff } from '../../io/backoff.ts';

const FIRST_WAIT_SECONDS = 2;

/** Tracks failed fetches of one layer's file, to decide when `refresh` may try again. */
export class RefreshBackoff {
  readonly #backoff = new Backoff(FIRST_WAIT_SECONDS);

  /** The file should not be fetched again before this time, on the clock of `performance.now()`. */
  get retryAt(): number {
    return this.#backoff.failures > 0 ? this.#backoff.until : 0;
  }

  /** Records whether a fetch succeeds or fails. An aborted fetch does not count. */
  async watch<T>(fetching: Promise<T>, until: AbortSignal): Promise<T> {
    try {
      const file = await fetching;
      this.#backoff.succeed();
      return file;
    } catch (cause) {
      if (!until.aborted) this.#backoff.fail(cause);
      throw cause;
    }
  }
}
