import type { Box, Point } from '../../camera/viewport.ts';
import { clamp } from '../../core/math.ts';
import { create } from '../dom.ts';

/** Between the tooltip and what it names, in CSS pixels. */
const GAP = 12;
const LINGER_MS = 2500;

/** What a feature says, beside it. Screen readers have the list of features instead. */
export class Tooltip {
  readonly element = create('div', { hidden: true, ariaHidden: 'true' });
  #size = { width: 0, height: 0 };
  #timer = 0;
  #listening: AbortController | undefined;

  constructor() {
    this.element.part.add('tooltip');
  }

  say(text: string): void {
    const { element } = this;
    this.#setShown(text !== '');
    element.textContent = text;
    this.#size = { width: element.offsetWidth, height: element.offsetHeight };
  }

  place(point: Point | undefined, { width }: Box, hasFocus: boolean): void {
    const { element } = this;
    element.classList.toggle('focused', hasFocus);
    if (!point) return;
    const above = point.y - GAP - this.#size.height;
    const left = clamp(point.x - this.#size.width / 2, 0, Math.max(width - this.#size.width, 0));
    element.style.translate = `${Math.round(left)}px ${Math.round(above < 0 ? point.y + 2 * GAP : above)}px`;
  }

  linger(onEnd: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(onEnd, LINGER_MS);
  }

  /** Escape hides it until it is shown for another feature, wherever the focus is. */
  #setShown(isShown: boolean): void {
    this.element.hidden = !isShown;
    this.#listening?.abort();
    if (!isShown) return;
    const { signal } = (this.#listening = new AbortController());
    const onKey = ({ key }: KeyboardEvent) => key === 'Escape' && this.#setShown(false);
    this.element.ownerDocument.addEventListener('keydown', onKey, { signal, capture: true });
  }
}
