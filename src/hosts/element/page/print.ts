import type { ReactiveController } from 'lit';
import type { ElementModel } from '../../../model/element-model.ts';
import { pageSignal } from './observers.ts';

const watchStart = pageSignal((notify, signal) => addEventListener('beforeprint', notify, { signal }));
const watchEnd = pageSignal((notify, signal) => addEventListener('afterprint', notify, { signal }));

/** Observes printing. The browser prints right after `beforeprint`, so `showNow` has to draw synchronously. */
export class PrintController implements ReactiveController {
  readonly #model: ElementModel;
  readonly #showNow: () => void;
  #connection: AbortController | undefined;

  constructor(model: ElementModel, showNow: () => void) {
    this.#model = model;
    this.#showNow = showNow;
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    watchStart(signal, () => {
      this.#model.observe({ isPrinting: true });
      this.#showNow();
    });
    watchEnd(signal, () => this.#model.observe({ isPrinting: false }));
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    this.#model.observe({ isPrinting: false });
  }
}
