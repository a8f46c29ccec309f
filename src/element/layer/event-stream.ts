import { PlanetError } from '../../core/errors.ts';
import { problem, warn } from '../../core/problems.ts';
import { shorten } from '../../core/text.ts';
import { urlOf, type FileReference } from '../../spec/settings.ts';
import type { FlatPlanetLayer } from './flat-planet-layer.ts';

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 60_000;

/** Adds the rows of server-sent events to a layer. A browser reconnects after a drop, but not after a server's error. */
export class EventStream {
  readonly #layer: FlatPlanetLayer;
  #file: FileReference | undefined;
  #source: EventSource | undefined;
  #isWanted = false;
  #timer = 0;
  /** Since it was last open. */
  #failures = 0;
  #hasWarned = false;

  constructor(layer: FlatPlanetLayer) {
    this.#layer = layer;
  }

  /** It connects only while it `isWanted`. Once open it stays so, or rows would be lost. */
  update(file: FileReference | undefined, isWanted: boolean): void {
    if (file !== this.#file) {
      this.#source?.close();
      clearTimeout(this.#timer);
      [this.#file, this.#source, this.#timer, this.#failures, this.#hasWarned] = [file, undefined, 0, 0, false];
    }
    this.#isWanted = isWanted;
    if (file && isWanted && !this.#source && !this.#timer) this.#open(file);
  }

  #open(file: FileReference): void {
    const { planet } = this.#layer;
    const url = urlOf(file);
    if (!url) return this.#fail(file, 'it is not a URL.');
    const source = (this.#source = new EventSource(url, {
      withCredentials: planet?.crossOrigin === 'use-credentials',
    }));
    let wasOpen = false;
    source.addEventListener('open', () => {
      wasOpen = true;
      this.#failures = 0;
    });
    source.addEventListener('message', ({ data }) => this.#receive(String(data)));
    source.addEventListener('error', () => {
      // The browser's own next try tells the server which event it had last.
      if (wasOpen && source.readyState === source.CONNECTING) return void (wasOpen = false);
      source.close();
      this.#fail(
        file,
        'the server is unreachable, refuses it, sends no Access-Control-Allow-Origin header (CORS), or does not answer with text/event-stream.',
      );
    });
  }

  #fail(file: FileReference, why: string): void {
    this.#source = undefined;
    this.#timer = setTimeout(
      () => {
        this.#timer = 0;
        this.update(this.#file, this.#isWanted);
      },
      Math.min(FIRST_RETRY_MS * 2 ** this.#failures, LONGEST_RETRY_MS),
    );
    if (this.#failures++ > 0) return;
    const detail = new PlanetError(
      'data',
      problem(
        'load-failed',
        `<flat-planet-layer> could not open stream="${shorten(file.text, 200)}", and will try again: ${why}`,
        { attribute: 'stream' },
      ),
      file.text,
    );
    console.error(detail.message);
    queueMicrotask(() => {
      for (const target of [this.#layer.planet, this.#layer])
        target?.dispatchEvent(new CustomEvent('error', { detail }));
    });
  }

  #receive(text: string): void {
    try {
      if (text.trim()) this.#layer.add(JSON.parse(text));
    } catch {
      if (!this.#hasWarned)
        warn(
          problem(
            'bad-event',
            `<flat-planet-layer> passes over events such as "${shorten(text)}": each should be a JSON row, or an array of rows.`,
            { attribute: 'stream' },
          ),
        );
      this.#hasWarned = true;
    }
  }
}
