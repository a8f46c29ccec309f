import { onAbort } from '../../core/abort.ts';
import { ProblemError } from '../../core/problems.ts';
import { lineageOf, ROOT, type Tile } from '../../core/tile.ts';
import { Backoff, statusOf } from '../backoff.ts';
import { SILENCE_SECONDS, silenceError, within } from '../watchdog.ts';
import { tilesToAsk, type Answers } from './plan.ts';
import type { TileSource } from './source.ts';
import { TileCache, type TileImage } from './tile-cache.ts';

/**
 * The limit on concurrent requests, equal to a browser's HTTP/1.1 connections. More would queue where they cannot be
 * reordered.
 */
export const AT_ONCE = 6;
const ATTEMPTS = 3;
const FIRST_WAIT_SECONDS = 0.5;
/** Storage buckets answer 403 for a missing file. Only more than this many in a row count as access being denied. */
const MAX_DENIALS = 8;
const MAX_MISSING_KEYS = 20_000;

export interface TileLoaderOptions<Image> {
  decode(blob: Blob): Promise<Image>;
  changed(): void;
  /** Called once, however many tiles fail. */
  failed(cause: unknown): void;
}

/** True if the error is about the server's state (a timeout, 429 or 5xx), and so says nothing about the tile. */
const isOverload = (cause: unknown): boolean =>
  (cause instanceof ProblemError && cause.code === 'timeout') || statusOf(cause) === 429 || statusOf(cause) >= 500;

/** Fetches the tiles for one view: from the centre outward, a few at a time, and with backoff when the server fails. */
export class TileLoader<Image extends TileImage> implements Answers {
  readonly cache = new TileCache<Image>();
  /** The cache's memory budget, in bytes. */
  budget = Infinity;
  knownLevel: number;
  /** Set while some wanted tiles are failing to load. */
  failure: { cause: unknown } | undefined;
  readonly #source: TileSource;
  readonly #options: TileLoaderOptions<Image>;
  readonly #backoff = new Backoff(FIRST_WAIT_SECONDS);
  readonly #inFlight = new Map<string, { tile: Tile; end: AbortController }>();
  readonly #missing = new Set<string>();
  /**
   * Tiles that failed at a level that the server may not have. Past their last level, many servers answer 400 or 403,
   * or omit CORS headers.
   */
  readonly #doubted = new Map<string, unknown>();
  readonly #attempts = new Map<string, number>();
  #wanted: readonly Tile[] = [];
  #isWaiting = false;
  #denials = 0;
  #hasReported = false;
  #timer = 0;

  constructor(source: TileSource, options: TileLoaderOptions<Image>, life: AbortSignal) {
    this.#source = source;
    this.#options = options;
    this.knownLevel = source.levels?.[1] ?? -1;
    onAbort(life, () => {
      this.want([]);
      this.cache.clear();
    });
  }

  get isPending(): boolean {
    return this.#inFlight.size > 0 || (this.#isWaiting && !this.failure);
  }

  readonly has = (tile: Tile): boolean => this.cache.get(tile) !== undefined;

  readonly lacks = ({ z, key }: Tile): boolean =>
    z < (this.#source.levels?.[0] ?? 0) ||
    this.#missing.has(key) ||
    (z > this.knownLevel && this.#doubted.has(key)) ||
    this.#attempts.get(key) === ATTEMPTS;

  /** Sets the tiles to load, sorted from the centre outward. Cancels requests for tiles that have left the view. */
  want(wanted: readonly Tile[]): void {
    this.#wanted = wanted;
    const inView = new Set(wanted.flatMap((tile) => lineageOf(tile).map(({ key }) => key)));
    for (const [key, { end }] of this.#inFlight) if (!inView.has(key) && this.#inFlight.delete(key)) end.abort();
    if (this.#missing.size > MAX_MISSING_KEYS) this.#missing.clear();
    this.cache.trim(this.budget, wanted);
    this.#ask();
  }

  /**
   * Retries failed tiles. With `isBackOnline`, also retries failures that had been taken for the server's last level.
   */
  retry(isBackOnline = false): void {
    if (!isBackOnline && (!this.failure || this.#inFlight.size > 0)) return;
    if (!this.cache.newest) this.#missing.clear();
    this.#doubted.clear();
    this.#attempts.clear();
    this.#backoff.cutShort();
    this.#ask();
    if (this.cache.newest && !this.#isWaiting && this.#inFlight.size === 0) this.failure = undefined;
    this.#options.changed();
  }

  #next(): Tile[] {
    // Nearly every server has the root tile, so requesting it tells denied access from a level that is too high.
    if (this.knownLevel < 0 && this.#doubted.size > 0 && !this.lacks(ROOT)) return this.#wanted[0] ? [ROOT] : [];
    const attemptsOf = ({ key }: Tile) => this.#attempts.get(key) ?? 0;
    return tilesToAsk(this.#wanted, this).sort((a, b) => attemptsOf(a) - attemptsOf(b));
  }

  #ask(): void {
    const next = this.#next().filter(({ key }) => !this.#inFlight.has(key));
    const rest = this.#backoff.until - performance.now();
    clearTimeout(this.#timer);
    this.#isWaiting = next.length > 0;
    // After the backoff, only notify the owner, which calls `want()` again if the planet is still visible.
    if (rest > 0 && this.#isWaiting) this.#timer = setTimeout(this.#options.changed, Math.min(rest + 1, 2 ** 30));
    for (const tile of rest > 0 ? [] : next) {
      if (this.#inFlight.size >= (this.#backoff.failures > 0 ? 1 : AT_ONCE)) break;
      const isBeingTried =
        tile.z > this.knownLevel && [...this.#inFlight.values()].some((its) => its.tile.z === tile.z);
      if (!isBeingTried) void this.#load(tile);
    }
  }

  async #load(tile: Tile): Promise<void> {
    const end = new AbortController();
    const askedAt = performance.now();
    this.#inFlight.set(tile.key, { tile, end });
    try {
      const silence = () => silenceError(`the server sent no tile in ${SILENCE_SECONDS} s.`);
      const blob = await within(SILENCE_SECONDS, this.#source.read(tile, end.signal), silence);
      const image = blob && (await this.#options.decode(blob));
      if (end.signal.aborted) return image?.dispose();
      this.#backoff.succeed(askedAt);
      if (image) this.#hold(tile, image);
      else this.#missing.add(tile.key);
    } catch (cause) {
      if (end.signal.aborted) return;
      end.abort();
      this.#fail(tile, cause, askedAt);
    }
    this.#inFlight.delete(tile.key);
    this.#ask();
    if (!this.isPending && !this.cache.newest && !this.#source.isArchive && !this.failure)
      this.#report(
        [...this.#doubted.values()][0] ?? new ProblemError('no-tiles', 'the server has no tile of this view (404).'),
      );
    if (this.has(tile) || !this.isPending) this.#options.changed();
  }

  #hold(tile: Tile, image: Image): void {
    // A retry succeeded, so the other failures were probably temporary too, and not the server's last level.
    if (this.#attempts.delete(tile.key)) this.#doubted.clear();
    this.cache.add(tile, image);
    this.cache.trim(this.budget, this.#wanted);
    this.knownLevel = Math.max(this.knownLevel, tile.z);
    this.#denials = 0;
    if (this.#backoff.failures === 0 && ![...this.#attempts.values()].includes(ATTEMPTS)) this.failure = undefined;
  }

  #fail({ z, key }: Tile, cause: unknown, askedAt: number): void {
    if (z > Math.max(this.knownLevel, 0) && !isOverload(cause)) return void this.#doubted.set(key, cause);
    const isDenied = statusOf(cause) === 403;
    if (isDenied && this.cache.newest && ++this.#denials <= MAX_DENIALS) return void this.#missing.add(key);
    const attempts = (this.#attempts.get(key) ?? 0) + 1;
    this.#attempts.set(key, attempts);
    this.#backoff.fail(cause, askedAt);
    if (this.#backoff.isSerious || attempts === ATTEMPTS) this.#report(cause);
  }

  #report(cause: unknown): void {
    this.failure ??= { cause };
    if (!this.#hasReported) this.#options.failed(cause);
    this.#hasReported = true;
  }
}
