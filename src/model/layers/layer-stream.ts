import { PlanetError } from '../../core/errors.ts';
import { causedBy, problem, warn, warnOnce } from '../../core/problems.ts';
import { shorten } from '../../core/text.ts';
import { addressOf, keyOfAddress, type Address } from '../../io/address.ts';
import { openStream, type EventStream, type StreamEvent, type StreamListener } from '../../io/event-stream.ts';
import type { FileReference, PlanetSettings } from '../../spec/settings.ts';
import type { LayerModel } from './layer-model.ts';

/** Servers send events of these names only to keep the connection open. */
const HEARTBEAT = /^(ping|pong|heart[-_]?beat|keep[-_]?alive)$/i;

/** What a layer has received from its stream. */
interface Receipt {
  /** The stream's address and the event name. */
  readonly key: string;
  readonly rows: WeakSet<object>;
  /** When the last event came. */
  lastAt: number;
}

/** Stored for each layer, so that a layer which is moved to another planet is not given the same events again. */
const receipts = new WeakMap<LayerModel, Receipt>();

/** Adds the rows of a layer's `stream` to it, and reports what goes wrong. */
export class LayerStream implements StreamListener {
  isWanted = false;
  readonly #layer: LayerModel;
  readonly #onError: (error: PlanetError) => void;
  readonly #dropRows: (rows: WeakSet<object>) => void;
  #file: FileReference | undefined;
  #stream: EventStream | undefined;
  #listening: AbortController | undefined;
  /** The only event name that is read, if the URL gives one after a `#`. */
  #name = '';
  #hasFailed = false;
  #hasWarned = false;

  /** When the `stream` attribute gets a new URL, `dropRows` is called to remove the rows that came from the old one. */
  constructor(layer: LayerModel, onError: (error: PlanetError) => void, dropRows: (rows: WeakSet<object>) => void) {
    this.#dropRows = dropRows;
    this.#layer = layer;
    this.#onError = onError;
  }

  /** Defined while the stream cannot be opened. `since` is when the stream was last open, if it ever was. */
  get outage(): { since: number | undefined } | undefined {
    return this.#hasFailed ? { since: this.#stream?.lastOpenAt } : undefined;
  }

  update(file: FileReference | undefined, settings: PlanetSettings, isWanted: boolean): void {
    this.isWanted = isWanted;
    if (!file) return this.dispose();
    if (file !== this.#file && (isWanted || this.#file)) this.#listenTo(file, settings);
    this.#stream?.update();
  }

  dispose(): void {
    this.#listening?.abort();
    this.#file = this.#stream = this.#listening = undefined;
    this.#hasFailed = this.#hasWarned = false;
  }

  received({ name, data, receivedAt }: StreamEvent): void {
    const receipt = receipts.get(this.#layer) as Receipt;
    receipt.lastAt = receivedAt;
    if ((this.#name ? name !== this.#name : HEARTBEAT.test(name)) || !data.trim()) return;
    try {
      for (const row of this.#layer.add(JSON.parse(data), receivedAt)) receipt.rows.add(row);
    } catch {
      const message = `<flat-planet-layer> passes over events such as "${shorten(data)}": each should be a JSON row, or an array of rows.`;
      if (!this.#hasWarned) warn(problem('bad-event', message, { attribute: 'stream', values: { name, data } }));
      this.#hasWarned = true;
    }
  }

  changed(): void {
    const { failure, cannotResume } = this.#stream as EventStream;
    if (failure) this.#fail(failure);
    else this.#hasFailed = false;
    if (cannotResume) {
      const message = `<flat-planet-layer> may have missed rows while ${this.#subject} was down. Its server has to answer OPTIONS with Access-Control-Allow-Headers: Last-Event-ID.`;
      warnOnce(problem('cannot-resume', message, { attribute: 'stream' }));
    }
    this.#layer.changed();
  }

  get #subject(): string {
    return `stream="${shorten(this.#file?.text ?? '', 200)}"`;
  }

  #listenTo(file: FileReference, settings: PlanetSettings): void {
    const [url = '', name = ''] = file.text.split('#');
    const [before, listening] = [this.#listening, new AbortController()];
    [this.#file, this.#listening, this.#name] = [file, listening, name];
    let address: Address | undefined;
    try {
      address = addressOf({ ...file, text: url }, settings);
    } catch (cause) {
      this.#hasFailed = false;
      this.#fail(cause);
    }
    // The new stream is opened before the old one is closed, so that setting the same URL again keeps the connection.
    const stream = address && openStream(address, listening.signal);
    const isSame = stream === this.#stream;
    before?.abort();
    this.#stream = stream;
    if (!address || !stream) return;
    if (!isSame) this.#hasFailed = this.#hasWarned = false;
    stream.listen(this, this.#receiptFor(`${keyOfAddress(address)} ${name}`).lastAt, listening.signal);
    if (isSame) stream.restart();
    else if (stream.failure) this.#fail(stream.failure);
    // The stream may have replayed rows just now, during the planet's update, when a request for another update is
    // ignored.
    queueMicrotask(this.#layer.changed);
  }

  #receiptFor(key: string): Receipt {
    const old = receipts.get(this.#layer);
    if (old?.key === key) return old;
    if (old) this.#dropRows(old.rows);
    const receipt = { key, rows: new WeakSet<object>(), lastAt: -Infinity };
    receipts.set(this.#layer, receipt);
    return receipt;
  }

  /** Reports one error for each outage, however often the stream is retried. */
  #fail(cause: unknown): void {
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    const prefix = `<flat-planet-layer> could not open ${this.#subject}:`;
    this.#onError(new PlanetError('data', causedBy(cause, prefix, 'stream'), this.#file?.text));
  }
}
