import type { PlanetError } from '../core/errors.ts';
import type { FileReference } from '../spec/settings.ts';

/** Describes something for a `Resource` to load. */
export interface LoadRequest<T> {
  /** Requests with the same identity are for the same thing, such as the same URL. */
  readonly identity: string;
  /** The resolution to load. Changing it loads the thing again, but a failure applies to all sizes. */
  readonly size?: number | string;
  /** The file that the author set. Each assignment creates a new reference, which retries a failed load. */
  readonly file?: FileReference;
  /** Loads the value, which stays alive until `until` aborts. */
  load(until: AbortSignal): Promise<T>;
  describe(cause: unknown): PlanetError;
}

export interface ResourceListener {
  /** Called when a load has finished, failed, or is being retried. */
  changed(): void;
  /** Called once per failed request, however often it is retried. */
  failed(error: PlanetError, cause?: unknown): void;
}

interface Lease<R> {
  readonly request: R;
  readonly end: AbortController;
  /** True if this load replaced an unfinished load of another of the author's files. */
  readonly hasOvertaken: boolean;
}

const requestKey = (request: LoadRequest<unknown> | undefined) => request && `${request.size} ${request.identity}`;

/**
 * Holds one asynchronously loaded value, such as a map, a data file, outlines or code. The old value stays until the
 * new one has loaded, a new request aborts the one in flight, and a failed request is retried when the device is back
 * online. To share work between planets, a loader passes its signal to a `Shared`.
 */
export class Resource<T, R extends LoadRequest<T> = LoadRequest<T>> {
  value: T | undefined;
  failure: PlanetError | undefined;
  readonly #listener: ResourceListener;
  #wanted: R | undefined;
  #fallback: R | undefined;
  #held: Lease<R> | undefined;
  #pending: Lease<R> | undefined;
  /**
   * A superseded load that is allowed to finish. Otherwise nothing would show while files are set faster than they
   * load.
   */
  #behind: Lease<R> | undefined;
  #loading: Promise<void> | undefined;
  /** The key of a fallback that also failed. It is not tried again, which would loop forever. */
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

  /** Sets what should be loaded; repeating the same request does nothing. `fallback` is loaded if `request` fails. */
  want(request: R | undefined, fallback?: R): void {
    const before = this.#wanted;
    if (request?.identity !== before?.identity || request?.file !== before?.file) this.#setFailure(undefined);
    this.#wanted = request;
    this.#fallback = fallback;

    const next = this.failure && !this.#isRetrying ? fallback : request;
    const key = requestKey(next);
    const overtaken = this.#pending;
    if (overtaken && key === requestKey(overtaken.request)) return;
    this.#pending = undefined;
    const loads = next && key !== requestKey(this.held) && key !== this.#failedFallback;
    const overtakes = Boolean(
      loads && next.file && overtaken?.request.file && next.identity !== overtaken.request.identity,
    );
    if (loads) this.#loading = this.#load(next, overtakes);
    else this.#endBehind();
    if (overtakes && overtaken?.hasOvertaken && !this.#behind) this.#behind = overtaken;
    // Abort after starting the new load, so that the same file at another size can reuse the download.
    else overtaken?.end.abort();
    if (!request) this.drop();
  }

  /** Retries a failed request. The current value is kept in the meantime. */
  readonly retry = (): void => {
    if (!this.failure || this.#isRetrying) return;
    this.#isRetrying = true;
    this.want(this.#wanted, this.#fallback);
    this.#listener.changed();
  };

  /** Resolves once no load is in flight. */
  async settled(): Promise<void> {
    while (this.#pending) await this.#loading;
  }

  /** Releases the current value. */
  drop(): void {
    this.#hold(undefined, undefined);
  }

  async #load(request: R, hasOvertaken: boolean): Promise<void> {
    const lease = (this.#pending = { request, end: new AbortController(), hasOvertaken });
    // The async wrapper turns a synchronous throw into a rejection, so it is reported after `want()` returns.
    const [outcome] = await Promise.allSettled([(async () => request.load(lease.end.signal))()]);
    // Navigating away aborts downloads, which should not be reported. Waiting for a timer filters that out: an
    // unloading page runs none.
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
    else if (this.failure) this.#failedFallback = requestKey(request);
    else {
      // Keep the cause, which editors show without the tag name and URL that the full message starts with.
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
