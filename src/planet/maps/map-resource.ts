import { messageOf, PlanetError } from '../../core/errors.ts';
import { shorten } from '../../core/text.ts';
import type { FileReference } from '../../spec/settings.ts';
import type { Region } from '../generated/region.ts';

/** A map that a planet needs, and how to get it. */
export interface MapRequest<T> {
  /** Tells one picture from another. The same picture at another `size` sends no new `load` event. */
  readonly identity: string;
  readonly size: number;
  /** Where the author asked for it; generated maps have neither. */
  readonly attribute?: string;
  readonly file?: FileReference;
  load(until: AbortSignal, onProgress: (fraction: number) => void): Promise<T>;
  /** The same map, small enough to be made between two moves of a slider. */
  readonly draft?: MapRequest<T> | undefined;
  /** The same map as a small file, to show first. */
  readonly preview?: MapRequest<T> | undefined;
  /** Makes a finer map of one region. */
  readonly bakeDetail?: ((region: Region, until: AbortSignal) => Promise<T>) | undefined;
}

export interface SlotListener {
  arrived(): void;
  progressed(): void;
  failed(error: PlanetError, cause?: unknown): void;
}

interface Lease<T> {
  readonly request: MapRequest<T>;
  readonly isDraft: boolean;
  readonly end: AbortController;
}

const keyOf = (request: MapRequest<unknown> | null | undefined) => request && `${request.size} ${request.identity}`;

function describe({ attribute, file }: MapRequest<unknown>, cause: unknown): PlanetError {
  if (!attribute)
    return new PlanetError('backend', `<flat-planet> could not generate its surface: ${messageOf(cause)}`);
  const url = file?.text;
  const subject = url ? `${attribute}="${shorten(url, 200)}"` : `its ${attribute}`;
  return new PlanetError('map', `<flat-planet> could not load ${subject}: ${messageOf(cause)}`, attribute, url);
}

/** Holds one map. The old one stays until the new one is there, and a new request aborts the one in flight. */
export class MapResource<T> {
  value: T | null = null;
  failure: PlanetError | null = null;
  identity = '';
  /** How much of the requested file has come; `null` when no file is requested. */
  progress: number | null = null;
  readonly #listener: SlotListener;
  #held: Lease<T> | null = null;
  #pending: Lease<T> | null = null;
  /** A stand-in that failed as well is not tried again: that would never end. */
  #failedStandIn: string | null | undefined;
  #file: FileReference | undefined;
  #isRetrying = false;
  #isPreviewing = false;

  constructor(listener: SlotListener) {
    this.#listener = listener;
  }

  /** The request that `value` came from. */
  get held(): MapRequest<T> | undefined {
    return this.#held?.request;
  }

  get isPending(): boolean {
    return this.#pending !== null;
  }

  get isBaking(): boolean {
    return this.#pending !== null && !this.#pending.request.attribute;
  }

  /** Whether it waits for a bake or a preview, which never take long. */
  get isImminent(): boolean {
    return this.isBaking || (this.isPending && this.#isPreviewing);
  }

  /** Whether the map is a file. */
  get holdsFile(): boolean {
    return this.held?.attribute !== undefined;
  }

  /** Has the next `want()` ask again for what failed. What stands in for it stays meanwhile. */
  retry(): void {
    this.#isRetrying = this.failure !== null;
  }

  /** `generated` serves where the author has no `file`, and where it failed and left no earlier one to keep. */
  want(file: MapRequest<T> | null, generated: MapRequest<T> | null = null): void {
    const request = file ?? generated;
    this.#forgetFailureUnlessOf(request);
    const standIn = file && !this.holdsFile ? generated : null;
    const full = this.failure && !this.#isRetrying ? standIn : request;
    const next = full?.preview && this.held?.identity !== full.identity ? full.preview : full;
    this.#isPreviewing = next !== full;
    const key = keyOf(next);
    const overtaken = this.#pending;
    // A draft is left to finish, or a slider that keeps moving would show nothing.
    if (overtaken && (key === keyOf(overtaken.request) || (overtaken.isDraft && next?.draft))) return;

    const isSliding = this.isBaking && this.value !== null && overtaken?.request.identity !== next?.identity;
    const draft = isSliding ? next?.draft : undefined;
    this.#pending = null;
    if (next && key !== keyOf(this.held) && key !== this.#failedStandIn) void this.#load(draft ?? next, !!draft);
    else if (next) this.#advance(1);
    // Ended last, so that the same file at another size goes on with the same download.
    overtaken?.end.abort();
    if (!next && !(request && this.holdsFile)) this.#hold(null, null);
  }

  #forgetFailureUnlessOf(request: MapRequest<T> | null): void {
    const isSetAgain = this.failure !== null && request?.file !== this.#file;
    this.#file = request?.file;
    if ((request?.identity ?? '') === this.identity && !isSetAgain) return;
    this.identity = request?.identity ?? '';
    this.failure = null;
    this.#isRetrying = false;
    this.#failedStandIn = undefined;
    this.progress = request?.file ? 0 : null;
  }

  async #load(request: MapRequest<T>, isDraft: boolean): Promise<void> {
    const lease = { request, isDraft, end: new AbortController() };
    this.#pending = lease;
    try {
      const value = await request.load(lease.end.signal, (fraction) => this.#isPreviewing || this.#advance(fraction));
      if (this.#pending !== lease) return;
      this.#hold(lease, value);
      if (this.#isRetrying) this.failure = null;
    } catch (cause) {
      if (this.#pending !== lease) return;
      lease.end.abort();
      // A retry that fails is not reported again.
      if (!this.failure) this.#listener.failed((this.failure = describe(request, cause)), cause);
      else if (!this.#isRetrying) this.#failedStandIn = keyOf(request);
    }
    this.#isRetrying = false;
    if (this.#pending === lease) this.#pending = null;
    if (!this.#isPreviewing || this.failure) this.#advance(1);
    this.#listener.arrived();
  }

  #advance(fraction: number): void {
    if (this.progress === null || fraction <= this.progress) return;
    this.progress = fraction;
    this.#listener.progressed();
  }

  #hold(lease: Lease<T> | null, value: T | null): void {
    this.#held?.end.abort();
    this.#held = lease;
    this.value = value;
  }
}
