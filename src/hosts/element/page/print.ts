import type { ReactiveController, ReactiveElement } from 'lit';
import { pageSignal } from './observers.ts';

const watchStart = pageSignal((notify, signal) => addEventListener('beforeprint', notify, { signal }));
const watchEnd = pageSignal((notify, signal) => addEventListener('afterprint', notify, { signal }));

/** Paper waits for no frame and no promise, so whatever is to be on it must be put there at once. */
export class PrintController implements ReactiveController {
  isPrinting = false;
  readonly #host: ReactiveElement;
  readonly #showNow: () => void;
  #connection: AbortController | undefined;

  constructor(host: ReactiveElement, showNow: () => void) {
    this.#host = host;
    this.#showNow = showNow;
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    watchStart(signal, () => {
      this.isPrinting = true;
      this.#showNow();
    });
    watchEnd(signal, () => {
      this.isPrinting = false;
      this.#host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.isPrinting = false;
  }
}
