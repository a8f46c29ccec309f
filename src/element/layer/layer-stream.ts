import { PlanetError } from '../../core/errors.ts';
import { causedBy, problem, warn, warnOnce } from '../../core/problems.ts';
import { shorten } from '../../core/text.ts';
import { addressOf, keyOfAddress, type Address } from '../../io/address.ts';
import { openStream, type EventStream, type StreamEvent, type StreamListener } from '../../io/event-stream.ts';
import type { FileReference, PlanetSettings } from '../../spec/settings.ts';
import type { FlatPlanetLayer } from './flat-planet-layer.ts';

/** Servers send events of these names only to keep the connection open. */
const HEARTBEAT = /^(ping|pong|heart[-_]?beat|keep[-_]?alive)$/i;

/** When each layer last got an event of a stream, so that it is not given the same ones again after it has been moved. */
const lastReceived = new WeakMap<FlatPlanetLayer, { key: string; at: number }>();

/** Adds the rows of a layer's `stream` to it, and reports what goes wrong. */
export class LayerStream implements StreamListener {
  isWanted = false;
  readonly #layer: FlatPlanetLayer;
  readonly #onChange: () => void;
  #file: FileReference | undefined;
  #stream: EventStream | undefined;
  #listening: AbortController | undefined;
  /** The address and the event name. */
  #key = '';
  /** The only event name that is read, if the URL gives one after a `#`. */
  #name = '';
  #hasFailed = false;
  #hasWarned = false;

  constructor(layer: FlatPlanetLayer, onChange: () => void) {
    this.#layer = layer;
    this.#onChange = onChange;
  }

  /** Defined while the stream cannot be opened. `since` is when it was last open, if ever. */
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
    lastReceived.set(this.#layer, { key: this.#key, at: receivedAt });
    if ((this.#name ? name !== this.#name : HEARTBEAT.test(name)) || !data.trim()) return;
    try {
      this.#layer.receive(JSON.parse(data), receivedAt);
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
    this.#onChange();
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
    // Opened before the last one is let go, so that setting the same URL again keeps its connection.
    const stream = address && openStream(address, listening.signal);
    const isSame = stream === this.#stream;
    before?.abort();
    this.#stream = stream;
    if (!address || !stream) return;
    if (!isSame) this.#hasFailed = this.#hasWarned = false;
    this.#key = `${keyOfAddress(address)} ${name}`;
    const last = lastReceived.get(this.#layer);
    stream.listen(this, last?.key === this.#key ? last.at : -Infinity, listening.signal);
    if (isSame) stream.restart();
    else if (stream.failure) this.#fail(stream.failure);
    // A planet that is being updated does not hear of the rows that the stream had kept.
    queueMicrotask(this.#onChange);
  }

  /** One error is sent for each outage, however often the stream is tried. */
  #fail(cause: unknown): void {
    if (this.#hasFailed) return;
    this.#hasFailed = true;
    const prefix = `<flat-planet-layer> could not open ${this.#subject}:`;
    const detail = new PlanetError('data', causedBy(cause, prefix, 'stream'), this.#file?.text);
    console.error(detail.message);
    queueMicrotask(() => {
      for (const target of [this.#layer.planet, this.#layer])
        target?.dispatchEvent(new CustomEvent('error', { detail }));
    });
  }
}
