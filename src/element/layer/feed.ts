import type { LayerLoader } from '../../data/load/layer-loader.ts';
import type { AddedRows, LayerRequest } from '../../data/load/request.ts';
import { PULSE_SECONDS } from '../../data/style/measures.ts';
import { EventStream } from './event-stream.ts';
import type { FlatPlanetLayer } from './flat-planet-layer.ts';

/** Past so many the oldest added rows go, so that a page which is left open does not fill the memory. */
const MOST_ADDED = 100_000;
/** All rows are read again with those that have come, so that waits, and takes at most this share of the time. */
const LEAST_WAIT_MS = 100;
const BUSY_SHARE = 0.2;
const LEAST_REFRESH_SECONDS = 0.1;

interface Situation {
  readonly isWatched: boolean;
  /** A script waits for the picture. */
  readonly isUrgent: boolean;
  readonly loader: LayerLoader | undefined;
}

/** A layer's live data: its rows from `add()` and `stream`, their `lifetime`, and `refresh`. */
export class Feed {
  readonly #layer: FlatPlanetLayer;
  readonly #onChange: () => void;
  readonly #stream: EventStream;
  #added: AddedRows | undefined;
  /** When the rows were last handed on, and until when new ones wait. The latter is unknown while those are read. */
  #takenAt = 0;
  #restUntil: number | undefined = 0;
  #refreshes = 0;
  #refreshedAt: number | undefined;
  #timer = 0;

  constructor(layer: FlatPlanetLayer, onChange: () => void) {
    this.#layer = layer;
    this.#onChange = onChange;
    this.#stream = new EventStream(layer);
  }

  update({ isWatched, isUrgent, loader }: Situation): Pick<LayerRequest, 'added' | 'refreshes' | 'isLively'> {
    const { values, files, arrivals, isConnected } = this.#layer;
    const now = performance.now();
    const lifetime = values.lifetime || Infinity;
    const isBusy = loader?.resources.some(({ pending }) => pending) ?? false;
    this.#stream.update(isConnected ? files.stream : undefined, isWatched || isUrgent);
    if (!isBusy) this.#restUntil ??= this.#takenAt + Math.max(LEAST_WAIT_MS, (now - this.#takenAt) / BUSY_SHARE);

    const changeAt = arrivals.length > 0 ? 0 : 1000 * ((this.#added?.births[0] ?? Infinity) + lifetime);
    // Nobody sees a planet that is far away, but its rows must not pile up.
    const takeAt = isWatched
      ? Math.max(changeAt, this.#restUntil ?? Infinity)
      : arrivals.length > 0
        ? this.#takenAt + 5000
        : Infinity;
    if (now >= (isUrgent ? changeAt : takeAt)) this.#take(now, lifetime);

    const period = files.src && values.refresh ? 1000 * Math.max(values.refresh, LEAST_REFRESH_SECONDS) : Infinity;
    if (loader) this.#refreshedAt ??= now;
    // A file that takes longer to read than its period would otherwise never show.
    const mayRefresh = isWatched && this.#refreshedAt !== undefined && !isBusy;
    if (mayRefresh && now >= (this.#refreshedAt as number) + period)
      [this.#refreshes, this.#refreshedAt] = [this.#refreshes + 1, now];

    const newest = this.#added?.births.at(-1) ?? -Infinity;
    const calmAt = 1000 * (newest + (values.lifetime || PULSE_SECONDS));
    const next = Math.min(
      ...[takeAt, calmAt, mayRefresh ? (this.#refreshedAt as number) + period : Infinity].filter((time) => time > now),
    );
    clearTimeout(this.#timer);
    if (next < Infinity && isConnected) this.#timer = setTimeout(this.#onChange, Math.min(next - now + 1, 2 ** 30));
    return { added: this.#added, refreshes: this.#refreshes, isLively: isWatched && now < calmAt };
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#stream.update(undefined, false);
    // They are the element's, should it be put on a planet again.
    const { rows = [], births = [] } = this.#added ?? {};
    this.#layer.arrivals = [
      ...rows.map((row, index) => ({ rows: [row], born: births[index] as number })),
      ...this.#layer.arrivals,
    ];
  }

  #take(now: number, lifetime: number): void {
    const arrivals = this.#layer.arrivals.splice(0);
    const rows = (this.#added?.rows ?? []).concat(arrivals.flatMap((each) => each.rows));
    const births = (this.#added?.births ?? []).concat(arrivals.flatMap((each) => each.rows.map(() => each.born)));
    const alive = births.findIndex((born) => 1000 * (born + lifetime) > now);
    // What one call has given is kept whole.
    const most = Math.max(MOST_ADDED, arrivals.at(-1)?.rows.length ?? 0);
    const first = Math.max(alive < 0 ? rows.length : alive, rows.length - most);
    this.#added = { rows: rows.slice(first), births: births.slice(first) };
    this.#takenAt = now;
    this.#restUntil = undefined;
  }
}
