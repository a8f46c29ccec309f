import { createParser, type EventSourceMessage } from 'eventsource-parser';
import { onAbort } from '../core/abort.ts';
import { ProblemError } from '../core/problems.ts';
import { keyOfAddress, type Address } from './address.ts';
import { Backoff } from './backoff.ts';
import { isForeign, request, statusError } from './request.ts';
import { Shared } from './shared.ts';
import { SILENCE_SECONDS, silenceError, within } from './watchdog.ts';

/**
 * Server-sent events, read with `fetch`. The browser's `EventSource` cannot leave cookies out, hears only the event
 * names that it is told beforehand, and forgets the last event's id once a server has answered with an error.
 */

export interface StreamEvent {
  /** `message` for an event with no name. */
  readonly name: string;
  readonly id: string | undefined;
  readonly data: string;
  /** On the clock of `performance.now()`. */
  readonly receivedAt: number;
}

export interface StreamListener {
  /** A closed stream connects only while one of its listeners wants it. An open one stays open, or rows would be lost. */
  readonly isWanted: boolean;
  received(event: StreamEvent): void;
  /** The stream's `failure` or `cannotResume` has changed. */
  changed(): void;
}

const FIRST_WAIT_SECONDS = 1;
const LONGEST_WAIT_SECONDS = 60;
/** A connection that lasted this long was healthy, even if it brought no event. */
const HEALTHY_MS = 10_000;
/** How much of the newest events is kept, in characters, for a listener that joins later. */
const MOST_KEPT = 4_000_000;
/** What each kept event counts for besides its data. */
const EVENT_SIZE = 50;
const NO_CONTENT = 204;

const keyOfEvent = ({ id, data }: Pick<EventSourceMessage, 'id' | 'data'>): string => `${id}\n${data}`;

/** One connection to a stream, which is opened again where it left off whenever it drops. */
export class EventStream {
  /** Why the stream cannot be opened, until it has been. */
  failure: ProblemError | undefined;
  /** When the stream was last open, by `Date.now()`. */
  lastOpenAt: number | undefined;
  /** True once the server has refused to be told which event came last. */
  cannotResume = false;
  readonly #address: Address;
  readonly #life: AbortSignal;
  readonly #listeners = new Set<StreamListener>();
  readonly #backoff = new Backoff(FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS);
  readonly #kept = new Set<StreamEvent>();
  #keptSize = 0;
  #state: 'closed' | 'connected' | 'ended' = 'closed';
  #lastId = '';
  /** The wait after a drop that the server has set with `retry:`. */
  #retryMs = 0;
  #timer = 0;

  constructor(address: Address, life: AbortSignal) {
    this.#address = address;
    this.#life = life;
    onAbort(life, () => clearTimeout(this.#timer));
    addEventListener('online', this.retry, { signal: life });
  }

  /** The listener first gets the events that came after the time `since`, as it would have on a connection of its own. */
  listen(listener: StreamListener, since: number, until: AbortSignal): void {
    this.#listeners.add(listener);
    onAbort(until, () => this.#listeners.delete(listener));
    for (const event of this.#kept) if (event.receivedAt > since) listener.received(event);
  }

  /** Connects if a listener wants that and the wait after a failure is over. Call it when `isWanted` changes. */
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

  /** Opens the stream again, even if its server has ended it. */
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
    // Leaving a page breaks off its requests, which is no failure to tell of. Such a page runs no further timer.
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
    // A header takes bytes, and the id is sent as UTF-8.
    const id = Array.from(new TextEncoder().encode(this.#lastId), (byte) => String.fromCharCode(byte)).join('');
    this.cannotResume = false;
    const response = await ask(id ? { 'last-event-id': id } : {}).catch(async (cause: unknown) => {
      if (!id || !isForeign(this.#address.url)) throw cause;
      // A server on another origin has to allow that header by CORS. One that does not is still worth hearing.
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

  /** Resolves when the connection has dropped. */
  async #read({ body }: Response): Promise<void> {
    const openedAt = performance.now();
    // A server that does not know where we were may send the same events again.
    const repeated = new Set(this.cannotResume ? [...this.#kept].map(keyOfEvent) : []);
    const parser = createParser({
      onRetry: (milliseconds) => (this.#retryMs = milliseconds),
      onEvent: (event) => (event.id && repeated.has(keyOfEvent(event))) || this.#receive(event),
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
    // A quarter goes at a time, since finding the start of a set that has lost many entries is slow.
    if (this.#keptSize > MOST_KEPT)
      for (const oldest of this.#kept) {
        if (this.#keptSize <= 0.75 * MOST_KEPT) break;
        this.#kept.delete(oldest);
        this.#keptSize -= oldest.data.length + EVENT_SIZE;
      }
    for (const listener of this.#listeners) listener.received(event);
  }
}

const streams = new Shared<EventStream>();

/** A browser has only six connections to an HTTP/1.1 server, so all layers with one URL share one. */
export const openStream = (address: Address, until: AbortSignal): EventStream =>
  streams.use(keyOfAddress(address), until, (life) => new EventStream(address, life));
