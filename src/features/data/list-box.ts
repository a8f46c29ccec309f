import { clamp } from '../../core/math.ts';
import { foldCase } from '../../core/text.ts';
import { create } from '../common/dom.ts';

export interface ListBoxListener {
  /** Called before the first option is selected, so that the list can be completed. */
  onFocus(): void;
  /** The index is -1 when the focus has left. */
  onSelect(index: number): void;
  onActivate(index: number, event: Event): void;
}

/** Letters typed within this time of each other form one search. */
const TYPING_MS = 1000;
const STEPS: Readonly<Record<string, number>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

/**
 * A list box as described in the ARIA Authoring Practices. `<select size>` is not used because iOS shows it as a menu,
 * which offers no way to activate an option.
 */
export class ListBox {
  readonly element = create('div', { role: 'listbox', tabIndex: 0, hidden: true });
  readonly #listener: ListBoxListener;
  #options: HTMLElement[] = [];
  #index = -1;
  #typed = { text: '', at: -Infinity };

  constructor(listener: ListBoxListener) {
    const { element } = this;
    this.#listener = listener;
    element.addEventListener('focus', () => {
      listener.onFocus();
      this.#moveTo(Math.max(this.#index, 0));
    });
    element.addEventListener('blur', () => listener.onSelect(-1));
    element.addEventListener('keydown', (event) => this.#onKey(event));
    // A screen reader clicks the option that its cursor is on.
    element.addEventListener('click', (event) => {
      const index = this.#options.indexOf(event.target as HTMLElement);
      if (index < 0) return;
      this.index = index;
      element.focus({ preventScroll: true });
      this.#moveTo(index);
      listener.onActivate(index, event);
    });
  }

  /** The index of the selected option, or -1. Setting it does not call the listener. */
  get index(): number {
    return this.#index;
  }

  set index(index: number) {
    this.#options[this.#index]?.removeAttribute('aria-selected');
    const option = this.#options[(this.#index = index)];
    option?.setAttribute('aria-selected', 'true');
    if (option) this.element.setAttribute('aria-activedescendant', (option.id = `option-${index}`));
    else this.element.removeAttribute('aria-activedescendant');
  }

  clear(): void {
    this.index = -1;
    this.#options = [];
    this.element.replaceChildren();
  }

  append(texts: readonly string[]): void {
    const options = texts.map((textContent) => create('div', { role: 'option', textContent }));
    this.#options.push(...options);
    this.element.append(...options);
  }

  #moveTo(index: number): void {
    this.index = clamp(index, 0, this.#options.length - 1);
    this.#listener.onSelect(this.#index);
  }

  #onKey(event: KeyboardEvent): void {
    const { key, timeStamp } = event;
    const step = STEPS[key];
    const typed = timeStamp - this.#typed.at < TYPING_MS ? this.#typed.text : '';
    if (key === 'Enter' || (key === ' ' && !typed)) this.#listener.onActivate(this.#index, event);
    else if (event.altKey || event.ctrlKey || event.metaKey) return;
    else if (step) this.#moveTo(this.#index + step);
    else if (key.length === 1) this.#search(typed + foldCase(key));
    else return;
    this.#typed = { text: key.length === 1 && (typed || key !== ' ') ? typed + foldCase(key) : '', at: timeStamp };
    event.preventDefault();
  }

  /**
   * Selects the option that begins with the typed text. Repeating one letter cycles through the options that begin with
   * it.
   */
  #search(typed: string): void {
    const isOneLetter = new Set(typed).size === 1;
    const [start, from] = isOneLetter ? [typed.charAt(0), this.#index + 1] : [typed, this.#index];
    // Case and accents are ignored, so that "sao" finds São Paulo.
    const matches = ({ textContent }: HTMLElement) => foldCase(textContent).startsWith(start);
    const next = this.#options.findIndex((option, index) => index >= from && matches(option));
    const found = next < 0 ? this.#options.findIndex(matches) : next;
    if (found >= 0 && found !== this.#index) this.#moveTo(found);
  }
}
