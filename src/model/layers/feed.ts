import type { PlanetError } from '../../core/errors.ts';
import { problem, warnOnce } from '../../core/problems.ts';
import type { LayerLoader } from './layer-loader.ts';
import type { LayerRequest } from './request.ts';
import type { Drawing } from '../../data/drawing.ts';
import type { AddedRows } from '../../data/read/live-reader.ts';
import { PULSE_SECONDS } from '../../data/style/when.ts';
import type { PlanetSettings } from '../../spec/settings.ts';
import { expiryOf, withArrivals, type Arrival } from './added-rows.ts';
import type { LayerModel } from './layer-model.ts';
import { LayerStream } from './layer-stream.ts';

/**
 * New rows are taken in by the batch: at least this long apart, and using at most this share of the time.
 */
const LEAST_WAIT_MS = 100;
const BUSY_SHARE = 0.2;
/** How often rows are taken in while the layer is out of sight, so that they do not pile up. */
const UNSEEN_WAIT_MS = 5000;
const LEAST_REFRESH_SECONDS = 1;

interface Situation {
  readonly settings: PlanetSettings;
  readonly isConnected: boolean;
  readonly isHidden: boolean;
  readonly isWatched: boolean;
  readonly reducesMotion: boolean;
  /** True if a script is waiting for the picture, so that no rows may be held back. */
  readonly isUrgent: boolean;
  readonly loader: LayerLoader | undefined;
}

/** Regions and derived marks, such as heat, show a row in full until it is dropped. */
const hasFadingMarks = (drawing: Drawing | undefined): boolean =>
  drawing?.dataset.regions.length === 0 && Object.keys(drawing.derived).length === 0;

type LiveRequest = Pick<LayerRequest, 'added' | 'refreshes' | 'isRefreshed' | 'isLively' | 'heldAt'>;

/** A layer's live data: its rows from `add()` and `stream`, their `lifetime`, and `refresh`. */
export class Feed {
  readonly stream: LayerStream;
  readonly #layer: LayerModel;
  #added: AddedRows | undefined;
  /**
   * When rows were last taken in, and the earliest time for the next batch. The latter is `undefined` while the last
   * batch is being read.
   */
  #takenAt = 0;
  #restUntil: number | undefined = 0;
  #refreshes = 0;
  #refreshedAt: number | undefined;
  #timer = 0;
  /**
   * True once the planet has been seen unpaused. A planet that is paused from the start is a still globe whose data
   * stays live.
   */
  #hasPlayed = false;
  /** The rows and the time that stay on screen while the planet is paused. */
  #held: Pick<LiveRequest, 'added' | 'heldAt'> | undefined;

  constructor(layer: LayerModel, onStreamError: (error: PlanetError) => void) {
    this.#layer = layer;
    this.stream = new LayerStream(layer, onStreamError, (rows) => this.#drop(rows));
  }

  /** True if the layer's rows change by themselves, so that the user should be able to pause them. */
  get isLive(): boolean {
    const { files, values } = this.#layer;
    return Boolean(files.stream || (files.src && values.refresh) || this.#added);
  }

  update(situation: Situation): LiveRequest {
    const { settings, isConnected, isWatched, isUrgent, reducesMotion, loader } = situation;
    const { values, files } = this.#layer;
    const { paused } = settings.values;
    const now = performance.now();
    const calmAt = () => 1000 * ((this.#added?.births.at(-1) ?? -Infinity) + (values.lifetime || PULSE_SECONDS));
    const isBusy = loader?.resources.some(({ pending }) => pending) ?? false;
    this.stream.update(isConnected ? files.stream : undefined, settings, isWatched || isUrgent);

    this.#hasPlayed ||= !paused && isWatched;
    if (!paused) this.#held = undefined;
    else if (this.#hasPlayed && this.isLive && !situation.isHidden)
      this.#held ??= { added: this.#added, heldAt: now < calmAt() && !reducesMotion ? now / 1000 : undefined };

    // A paused planet takes in rows as slowly as one that is out of sight, and shows them when it plays again.
    const active = this.#held ? { ...situation, isWatched: false, isUrgent: false } : situation;
    const times = [this.#takeRows(now, isBusy, active), this.#refresh(now, isBusy, active), calmAt()];
    const next = Math.min(...times.filter((time) => time > now));
    clearTimeout(this.#timer);
    if (next < Infinity && isConnected)
      this.#timer = setTimeout(this.#layer.changed, Math.min(next - now + 1, 2 ** 30));
    return {
      added: this.#added,
      refreshes: this.#refreshes,
      isRefreshed: Boolean(values.refresh),
      isLively: isWatched && !paused && !reducesMotion && now < calmAt(),
      ...this.#held,
    };
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.stream.dispose();
    // The rows go back to the layer, in case it is put on a planet again.
    this.#layer.arrivals = this.#allArrivals();
  }

  /** The rows that have been taken in, followed by those that are waiting. */
  #allArrivals(): Arrival[] {
    const { rows = [], births = [] } = this.#added ?? {};
    return [...rows.map((row, index) => ({ rows: [row], born: births[index] as number })), ...this.#layer.arrivals];
  }

  #drop(unwanted: WeakSet<object>): void {
    this.#layer.arrivals = this.#allArrivals().filter(({ rows }) => !rows.some((row) => unwanted.has(row)));
    this.#added = this.#held = undefined;
    this.#restUntil = 0;
  }

  /** Takes in new rows and drops expired ones, if it is time to. Returns the time at which that is due. */
  #takeRows(now: number, isBusy: boolean, { isWatched, isUrgent, reducesMotion, loader, settings }: Situation): number {
    const { values, arrivals } = this.#layer;
    const lifetime = values.lifetime || Infinity;
    if (!isBusy) this.#restUntil ??= this.#takenAt + Math.max(LEAST_WAIT_MS, (now - this.#takenAt) / BUSY_SHARE);
    const fades =
      isWatched && !isUrgent && !reducesMotion && !settings.values.paused && hasFadingMarks(loader?.drawing);
    const expiresAt = 1000 * expiryOf(this.#added, lifetime, fades);
    const changeAt = arrivals.length > 0 ? 0 : expiresAt;
    const unseenAt = arrivals.length > 0 ? this.#takenAt + UNSEEN_WAIT_MS : Infinity;
    const takeAt = isWatched ? Math.max(changeAt, this.#restUntil ?? Infinity) : unseenAt;
    if (now < (isUrgent ? changeAt : takeAt)) return takeAt;
    const expiredAt = now / 1000 - lifetime;
    const dropsExpired = now >= expiresAt || Number(arrivals[0]?.born) <= expiredAt;
    const retention = { expiredAt, dropsExpired, dataset: loader?.drawing?.dataset, where: values.where };
    this.#added = withArrivals(this.#added, arrivals.splice(0), retention);
    this.#takenAt = now;
    // Rows that are out of sight are not read now, so the next batch need not wait for them.
    this.#restUntil = isWatched || isUrgent ? undefined : 0;
    return takeAt;
  }

  /** Counts a refresh of the file, if one is due. Returns the time at which the next is due. */
  #refresh(now: number, isBusy: boolean, { isWatched, loader }: Situation): number {
    const { files, values } = this.#layer;
    if (!loader) return Infinity;
    this.#refreshedAt ??= now;
    if (!files.src || !values.refresh) return Infinity;
    if (values.refresh < LEAST_REFRESH_SECONDS) {
      const message = `<flat-planet-layer> fetches its src at most once a second, not every ${values.refresh} s. For faster changes use stream.`;
      warnOnce(problem('too-frequent', message, { attribute: 'refresh', fix: { refresh: '1' } }));
    }
    // No refresh starts while the file is being read, or a file that takes longer than its period would never be shown.
    if (!isWatched || isBusy) return Infinity;
    const period = 1000 * Math.max(values.refresh, LEAST_REFRESH_SECONDS);
    const dueAt = Math.max(this.#refreshedAt + period, loader.backoff.retryAt);
    if (now < dueAt) return dueAt;
    [this.#refreshes, this.#refreshedAt] = [this.#refreshes + 1, now];
    return now + period;
  }
}
