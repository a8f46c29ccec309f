import type { FileReference } from '../model/design.ts';
import { messageOf, PlanetError } from '../model/failure.ts';
import { shorten } from '../model/text.ts';

/** A map that a planet would like to have. */
export interface Wish<T> {
  /** Tells one picture from another. The same picture at another `size` is no news to the page. */
  identity: string;
  size: number;
  /** Where the author asked for it; generated maps have neither. */
  attribute?: string;
  file?: FileReference;
  load(until: AbortSignal, onProgress: (fraction: number) => void): Promise<T>;
}

export interface SlotListener {
  arrived(): void;
  progressed(): void;
  failed(error: PlanetError, cause?: unknown): void;
}

interface Lease {
  key: string;
  end: AbortController;
  isGenerated: boolean;
}

function describe({ attribute, file }: Wish<unknown>, cause: unknown): PlanetError {
  if (!attribute)
    return new PlanetError('backend', `<flat-planet> could not generate its surface: ${messageOf(cause)}`);
  const url = file?.text;
  const subject = url ? `${attribute}="${shorten(url, 200)}"` : `its ${attribute}`;
  return new PlanetError('map', `<flat-planet> could not load ${subject}: ${messageOf(cause)}`, attribute, url);
}

/** Holds one map. The old one stays until the new one is there, and only the latest wish can come true. */
export class Slot<T> {
  value: T | null = null;
  failure: PlanetError | null = null;
  identity = '';
  /** How much of the wished-for file has come; `null` when no file is wished for. */
  progress: number | null = null;
  readonly #listener: SlotListener;
  #held: Lease | null = null;
  /** A stand-in that failed as well is not tried again: that would never end. */
  #failedStandIn = '';
  #pending: Lease | null = null;
  #file: FileReference | undefined;
  #isRetrying = false;

  constructor(listener: SlotListener) {
    this.#listener = listener;
  }

  get isPending(): boolean {
    return this.#pending !== null;
  }

  get isBaking(): boolean {
    return this.#pending?.isGenerated === true;
  }

  /** Whether the map is one of the author's own. */
  get holdsFile(): boolean {
    return this.#held?.isGenerated === false;
  }

  /** Has the next `want()` ask again for what failed. What stands in for it stays meanwhile. */
  retry(): void {
    this.#isRetrying = this.failure !== null;
  }

  /** `generated` serves where the author has no `file`, and where it failed and left no earlier one to keep. */
  want(file: Wish<T> | null, generated: Wish<T> | null = null): void {
    const wish = file ?? generated;
    const isSetAgain = this.failure !== null && wish?.file !== this.#file;
    this.#file = wish?.file;
    if ((wish?.identity ?? '') !== this.identity || isSetAgain) {
      this.identity = wish?.identity ?? '';
      this.failure = null;
      this.#isRetrying = false;
      this.#failedStandIn = '';
      this.progress = wish?.file ? 0 : null;
    }
    const standIn = file && !this.holdsFile ? generated : null;
    const next = this.failure && !this.#isRetrying ? standIn : wish;
    const key = next && `${next.size} ${next.identity}`;
    if (key === this.#pending?.key) return;

    // Ended last, so that the same file at another size goes on with the same download.
    const overtaken = this.#pending;
    this.#pending = null;
    if (next && key && key !== this.#held?.key && key !== this.#failedStandIn) void this.#load(next, key);
    else if (key && this.progress !== null) this.progress = 1;
    overtaken?.end.abort();
    if (!next && !(wish && this.holdsFile)) this.#hold(null, null);
  }

  async #load(wish: Wish<T>, key: string): Promise<void> {
    const lease = { key, end: new AbortController(), isGenerated: !wish.attribute };
    this.#pending = lease;
    try {
      const value = await wish.load(lease.end.signal, (fraction) => this.#advance(fraction));
      if (this.#pending !== lease) return;
      this.#hold(lease, value);
      if (this.#isRetrying) this.failure = null;
    } catch (cause) {
      if (this.#pending !== lease) return;
      lease.end.abort();
      // Failing again is no news.
      if (!this.failure) this.#listener.failed((this.failure = describe(wish, cause)), cause);
      else if (!this.#isRetrying) this.#failedStandIn = key;
    }
    this.#isRetrying = false;
    if (this.#pending === lease) this.#pending = null;
    this.#advance(1);
    this.#listener.arrived();
  }

  #advance(fraction: number): void {
    if (this.progress === null || fraction <= this.progress) return;
    this.progress = fraction;
    this.#listener.progressed();
  }

  #hold(lease: Lease | null, value: T | null): void {
    this.#held?.end.abort();
    this.#held = lease;
    this.value = value;
  }
}
