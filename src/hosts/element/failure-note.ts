import type { ReactiveController, ReactiveElement } from 'lit';
import { create } from '../../features/common/dom.ts';

/** Tells the visitor that the planet's own data or tiles have failed. A layer says that in its legend. */
export class FailureNote implements ReactiveController {
  readonly #box: HTMLElement;
  readonly #lines: () => (string | false | undefined)[];
  #note: HTMLElement | undefined;

  constructor(host: ReactiveElement, box: HTMLElement, lines: () => (string | false | undefined)[]) {
    this.#box = box;
    this.#lines = lines;
    host.addController(this);
  }

  hostUpdated(): void {
    const text = this.#lines().filter(Boolean).join('\n');
    if (text === (this.#note?.textContent ?? '')) return;
    this.#note?.remove();
    this.#note = text ? this.#box.appendChild(create('div', { role: 'status', textContent: text })) : undefined;
    this.#note?.part.add('legend-note');
  }
}
