import type { PlanetError } from '../core/errors.ts';
import type { FileReference } from '../spec/settings.ts';

/** Something to load, and how. */
export interface LoadRequest<T> {
  /** Tells one thing from another. */
  readonly identity: string;
  /** The same thing at another size replaces it too, but a failure holds for all sizes. */
  readonly size?: number | string;
  /** What the author set. Setting it again makes another, which asks again for what has failed. */
  readonly file?: FileReference;
  /** What it gives lives until `until` aborts. */
  load(until: AbortSignal): Promise<T>;
  describe(cause: unknown): PlanetError;
}

export interface ResourceListener {
  /** Something has arrived or failed, or is being asked for again. */
  changed(): void;
  /** Once for each request, however often it is tried. */
  failed(error: PlanetError, cause?: unknown): void;
}

interface Lease<R> {
  readonly request: R;
  readonly end: AbortController;
  /** Whether another of the author's files was dropped for it. */
  readonly hasOvertaken: boolean;
}

const keyOf = (request: LoadRequest<unknown> | undefined) => request && `${request.size} ${request.identity}`;

/**
 * Holds one thing that takes time to come: a map, a file of data, outlines or code. The old one stays until the new one
 * is there, a new request aborts the one in flight, and one that failed is tried again when the device is back online.
 * Loaders share their work between planets by handing their signal to a `Shared`.
 */
export class Resource<T, R extends LoadRequest<T> = LoadRequest<T>> {
  value: T | undefined;
  failure: PlanetError | undefined;
  readonly #listener: ResourceListener;
  #wanted: R | undefined;
  #fallback: R | undefined;
  #held: Lease<R> | undefined;
  #pending: Lease<R> | undefined;
  /** Overtaken, and left to finish. If files are set faster than the server answers, none would show otherwise. */
  #behind: Lease<R> | undefined;
  #loading: Promise<void> | undefined;
  /** A fallback that failed as well is not tried again: that would never end. */
  #failedFallback: string | undefined;
  #isRetrying = false;
  #offline: AbortController | undefined;

  constructor(listener: ResourceListener) {
    this.#listener = listener;
  }

  /** The request that `value` came from. */
  get held(): R | undefined {
    return this.#held?.request;
  }

  /** The request that is in flight. */
  get pending(): R | undefined {
    return this.#pending?.request;
  }

  /** It may be called any number of times. `fallback` is loaded in place of a request that has failed. */
  want(request: R | undefined, fallback?: R): void {
    const before = this.#wanted;
    if (request?.identity !== before?.identity || request?.file !== before?.file) this.#setFailure(undefined);
    this.#wanted = request;
    this.#fallback = fallback;

    const next = this.failure && !this.#isRetrying ? fallback : request;
    const key = keyOf(next);
    const overtaken = this.#pending;
    if (overtaken && key === keyOf(overtaken.request)) return;
    this.#pending = undefined;
    const loads = next && key !== keyOf(this.held) && key !== this.#failedFallback;
    const overtakes = Boolean(
      loads && next.file && overtaken?.request.file && next.identity !== overtaken.request.identity,
    );
    if (loads) this.#loading = this.#load(next, overtakes);
    else this.#endBehind();
    if (overtakes && overtaken?.hasOvertaken && !this.#behind) this.#behind = overtaken;
    // Ended last, so that the same file at another size goes on with the same download.
    else overtaken?.end.abort();
    if (!request) this.drop();
  }

  /** Asks again for what failed. What it holds stays meanwhile. */
  readonly retry = (): void => {
    if (!this.failure || this.#isRetrying) return;
    this.#isRetrying = true;
    this.want(this.#wanted, this.#fallback);
    this.#listener.changed();
  };

  /** Resolves once nothing is in flight. */
  async settled(): Promise<void> {
    while (this.#pending) await this.#loading;
  }

  /** Lets go of the value. */
  drop(): void {
    this.#hold(undefined, undefined);
  }

  async #load(request: R, hasOvertaken: boolean): Promise<void> {
    const lease = (this.#pending = { request, end: new AbortController(), hasOvertaken });
    // A loader that throws at once is still heard of only after `want()` has returned.
    const [outcome] = await Promise.allSettled([(async () => request.load(lease.end.signal))()]);
    // Leaving a page breaks off its downloads, which is no failure to tell of. Such a page runs no further timer.
    if (outcome.status === 'rejected') await new Promise((resolve) => setTimeout(resolve));
    if (lease.end.signal.aborted) return;
    const isNewest = lease === this.#pending;
    if (isNewest) this.#pending = undefined;
    else this.#behind = undefined;
    this.#endBehind();
    if (outcome.status === 'fulfilled') {
      this.#hold(lease, outcome.value);
      if (this.#isRetrying) this.#setFailure(undefined);
    } else {
      lease.end.abort();
      if (isNewest) this.#fail(request, outcome.reason);
    }
    this.#listener.changed();
  }

  #endBehind(): void {
    this.#behind?.end.abort();
    this.#behind = undefined;
  }

  #fail(request: R, cause: unknown): void {
    if (this.#isRetrying) this.#isRetrying = false;
    else if (this.failure) this.#failedFallback = keyOf(request);
    else {
      // An editor shows the cause alone, without the tag and the URL that the message starts with.
      const error = Object.defineProperty(request.describe(cause), 'cause', { value: cause, configurable: true });
      this.#setFailure(error);
      this.#listener.failed(error, cause);
    }
  }

  #setFailure(failure: PlanetError | undefined): void {
    this.failure = failure;
    this.#isRetrying = false;
    this.#failedFallback = undefined;
    this.#offline?.abort();
    this.#offline = failure && new AbortController();
    if (this.#offline) addEventListener('online', this.retry, { signal: this.#offline.signal });
  }

  #hold(lease: Lease<R> | undefined, value: T | undefined): void {
    this.#held?.end.abort();
    this.#held = lease;
    this.value = value;
  }
}
