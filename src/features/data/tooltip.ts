import type { Box, Point } from '../../geo/viewport.ts';
import { clamp } from '../../core/math.ts';
import { create } from '../common/dom.ts';

/** The distance between the tooltip and its feature, in CSS pixels. */
const GAP = 16;

/** The tooltip beside a feature. It is hidden from screen readers, which have the list of features instead. */
export class Tooltip {
  readonly element = create('div', { hidden: true, ariaHidden: 'true' });
  #size = { width: 0, height: 0 };
  readonly #onEscape: () => void;
  #listening: AbortController | undefined;

  constructor(onEscape: () => void) {
    this.#onEscape = onEscape;
    this.element.part.add('tooltip');
  }

  get isShown(): boolean {
    return !this.element.hidden;
  }

  say(text: string): void {
    const { element } = this;
    this.#setShown(text !== '');
    element.textContent = text;
    this.#size = { width: element.offsetWidth, height: element.offsetHeight };
  }

  place(point: Point | undefined, { width, height }: Box): void {
    const { element } = this;
    if (!point) return;
    // A feature that a camera is still flying to may be any distance outside the box.
    const y = clamp(point.y, 0, height);
    const above = y - GAP - this.#size.height;
    const left = clamp(point.x - this.#size.width / 2, 0, Math.max(width - this.#size.width, 0));
    element.style.translate = `${Math.round(left)}px ${Math.round(above < 0 ? y + 1.5 * GAP : above)}px`;
  }

  /** While the tooltip is shown, Escape hides it, wherever the focus is. It returns for the next feature. */
  #setShown(isShown: boolean): void {
    this.element.hidden = !isShown;
    this.#listening?.abort();
    if (!isShown) return;
    const { signal } = (this.#listening = new AbortController());
    const onKey = ({ key }: KeyboardEvent) => {
      if (key !== 'Escape') return;
      this.#setShown(false);
      this.#onEscape();
    };
    this.element.ownerDocument.addEventListener('keydown', onKey, { signal, capture: true });
  }
}
