import type { ReactiveController, ReactiveElement } from 'lit';
import { missingChunk, type PlanetError } from '../core/errors.ts';

export interface OnDemandOptions<T> {
  /** The attribute or slot that calls for it. */
  readonly name: string;
  readonly isNeeded: () => boolean;
  readonly load: () => Promise<T>;
  readonly onError: (error: PlanetError) => void;
}

/** A part of the element whose code is downloaded only by pages that use it. */
export class OnDemand<T> implements ReactiveController {
  value: T | undefined;
  readonly #host: ReactiveElement;
  readonly #options: OnDemandOptions<T>;
  #loading: Promise<void> | undefined;
  #hasFailed = false;

  constructor(host: ReactiveElement, options: OnDemandOptions<T>) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
  }

  hostUpdated(): void {
    if (!this.#hasFailed) this.ready()?.catch(() => {});
  }

  /** Loads it if it is needed. A failure is reported once, and tried again at each call. */
  ready(): Promise<void> | undefined {
    const { name, isNeeded, load, onError } = this.#options;
    if (this.value || !isNeeded()) return undefined;
    return (this.#loading ??= load().then(
      (value) => {
        this.value = value;
        this.#host.requestUpdate();
      },
      (cause: unknown) => {
        const error = missingChunk(name, cause);
        if (!this.#hasFailed) onError(error);
        this.#hasFailed = true;
        this.#loading = undefined;
        throw error;
      },
    ));
  }
}
