import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { onAbort } from '../core/abort.ts';
import { ProblemError } from '../core/problems.ts';
import { keyOfAddress, type Address } from './address.ts';
import { Backoff } from './backoff.ts';
import { isForeign, request, statusError } from './request.ts';
import { Shared } from './shared.ts';
import { SILENCE_SECONDS, silenceError, within } from './watchdog.ts';

/**
 * A client for server-sent events, built on `fetch`. The browser's `EventSource` cannot omit cookies, receives only the
 * event names that are registered in advance, and forgets the last event id after an HTTP error.
 */

export interface StreamEvent {
  /** The event's name, or `message` if it has none. */
  readonly name: string;
  readonly id: string | undefined;
  readonly data: string;
  /** A `performance.now()` timestamp. */
  readonly receivedAt: number;
}

export interface StreamListener {
  /**
   * A closed stream connects only while this is true for some listener. An open stream stays open, so that no rows are
   * lost.
   */
  readonly isWanted: boolean;
  received(event: StreamEvent): void;
  /** Called when the stream's `failure` or `cannotResume` has changed. */
  changed(): void;
}

const FIRST_WAIT_SECONDS = 1;
const LONGEST_WAIT_SECONDS = 60;
/** A connection that lasts this long counts as healthy, even if no event arrived. */
const HEALTHY_MS = 10_000;
/** The size, in characters, of the buffer of recent events that is replayed to listeners who join later. */
const MAX_BUFFER_SIZE = 4_000_000;
/** The overhead that each buffered event counts for, in addition to its data. */
const EVENT_SIZE = 50;
const NO_CONTENT = 204;

const eventKey = ({ id, data }: Pick<EventSourceMessage, 'id' | 'data'>): string => `${id}\n${data}`;

/** A connection to an event stream. It reconnects and resumes whenever it drops. */
export class EventStream {
  /** Why the last attempt to connect failed. Cleared once the stream opens. */
  failure: ProblemError | undefined;
  /** When the stream was last open, as a `Date.now()` timestamp. */
  lastOpenAt: number | undefined;
  /** True if the server refused the `Last-Event-ID` header, so events may have been missed. */
  cannotResume = false;
  readonly #address: Address;
  readonly #life: AbortSignal;
  readonly #listeners = new Set<StreamListener>();
  readonly #backoff = new Backoff(FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS);
  readonly #kept = new Set<StreamEvent>();
  #keptSize = 0;
  #state: 'closed' | 'connected' | 'ended' = 'closed';
  #lastId = '';
  /** The reconnection delay that the server set with `retry:`. */
  #retryMs = 0;
  #timer = 0;

  constructor(address: Address, life: AbortSignal) {
    this.#address = address;
    this.#life = life;
    onAbort(life, () => clearTimeout(this.#timer));
    addEventListener('online', this.retry, { signal: life });
  }

  /** Adds a listener, and first replays to it the buffered events that arrived after the time `since`. */
  listen(listener: StreamListener, since: number, until: AbortSignal): void {
    this.#listeners.add(listener);
    onAbort(until, () => this.#listeners.delete(listener));
    for (const event of this.#kept) if (event.receivedAt > since) listener.received(event);
  }

  /**
   * Connects if a listener wants the stream and any backoff has passed. Call it when a listener's `isWanted` changes.
   */
  readonly update = (): void => {
    clearTimeout(this.#timer);
    if (this.#state !== 'closed' || ![...this.#listeners].some(({ isWanted }) => isWanted)) return;
    const wait = Math.max(this.#backoff.until, this.#backoff.failedAt + this.#retryMs) - performance.now();
    if (wait > 0) this.#timer = setTimeout(this.update, Math.min(wait + 1, 2 ** 30));
    else void this.#connect();
  };

  readonly retry = (): void => {
    this.#backoff.cutShort();
    this.update();
  };

  /** Reconnects, even if the server ended the stream. */
  restart(): void {
    if (this.#state === 'ended') this.#state = 'closed';
    this.retry();
  }

  async #connect(): Promise<void> {
    const connection = new AbortController();
    const end = () => connection.abort();
    this.#life.addEventListener('abort', end, { signal: connection.signal });
    this.#state = 'connected';
    const [outcome] = await Promise.allSettled([within(SILENCE_SECONDS, this.#open(connection.signal), silenceError)]);
    const failure = outcome.status === 'rejected' ? (outcome.reason as ProblemError) : undefined;
    // Navigating away aborts requests, which should not be reported. Waiting for a timer filters that out: an unloading
    // page runs none.
    if (failure) await new Promise((resolve) => setTimeout(resolve));
    if (this.#life.aborted) return;
    this.failure = failure;
    for (const listener of this.#listeners) listener.changed();
    if (outcome.status === 'fulfilled') {
      if (outcome.value.status === NO_CONTENT) this.#state = 'ended';
      else await this.#read(outcome.value);
    }
    end();
    if (this.#state !== 'connected') return;
    this.#state = 'closed';
    this.#backoff.fail(failure);
    this.update();
  }

  async #open(signal: AbortSignal): Promise<Response> {
    const ask = (headers = {}) =>
      request(this.#address, { signal, cache: 'no-store', headers: { accept: 'text/event-stream', ...headers } });
    // Header values are byte strings, so the id is encoded as UTF-8.
    const id = Array.from(new TextEncoder().encode(this.#lastId), (byte) => String.fromCharCode(byte)).join('');
    this.cannotResume = false;
    const response = await ask(id ? { 'last-event-id': id } : {}).catch(async (cause: unknown) => {
      if (!id || !isForeign(this.#address.url)) throw cause;
      // A cross-origin server may not allow `Last-Event-ID` in its CORS headers. Try again without it.
      const answer = await ask();
      this.cannotResume = answer.ok;
      return answer;
    });
    if (!response.ok) throw statusError(response);
    const type = response.headers.get('content-type') ?? '';
    if (response.status === NO_CONTENT || /^text\/event-stream/i.test(type)) return response;
    const message = `the server answered with ${type || 'no Content-Type'}, not text/event-stream.`;
    throw new ProblemError('not-a-stream', message, { values: { type } });
  }

  /** Reads events from the response, and resolves when the connection drops. */
  async #read({ body }: Response): Promise<void> {
    const openedAt = performance.now();
    // A server that did not get `Last-Event-ID` may resend old events, so skip those that were already received.
    const repeated = new Set(this.cannotResume ? [...this.#kept].map(eventKey) : []);
    const parser = createParser({
      onRetry: (milliseconds) => (this.#retryMs = milliseconds),
      onEvent: (event) => (event.id && repeated.has(eventKey(event))) || this.#receive(event),
    });
    const sink = new WritableStream<string>({ write: (text) => parser.feed(text) });
    await body
      ?.pipeThrough(new TextDecoderStream())
      .pipeTo(sink)
      .catch(() => {});
    this.lastOpenAt = Date.now();
    if (performance.now() - openedAt > HEALTHY_MS) this.#backoff.succeed();
  }

  #receive({ event: name, id, data }: EventSourceMessage): void {
    const event = { name: name || 'message', id, data, receivedAt: performance.now() };
    this.#lastId = id ?? this.#lastId;
    this.#backoff.succeed();
    this.#kept.add(event);
    this.#keptSize += data.length + EVENT_SIZE;
    // Drop a quarter of the buffer at once, because iterating a `Set` after many single deletions is slow.
    if (this.#keptSize > MAX_BUFFER_SIZE)
      for (const oldest of this.#kept) {
        if (this.#keptSize <= 0.75 * MAX_BUFFER_SIZE) break;
        this.#kept.delete(oldest);
        this.#keptSize -= oldest.data.length + EVENT_SIZE;
      }
    for (const listener of this.#listeners) listener.received(event);
  }
}

const streams = new Shared<EventStream>();

/** Opens a stream, or joins the open one with the same URL. Browsers allow only six connections per HTTP/1.1 server. */
export const openStream = (address: Address, until: AbortSignal): EventStream =>
  streams.use(keyOfAddress(address), until, (life) => new EventStream(address, life));
