import type { ReactiveElement } from 'lit';
import type { Viewport } from '../../../geo/viewport.ts';
import { urlOf, type FileReference } from '../../../spec/settings.ts';
import { create } from '../../../features/common/dom.ts';

/** `::slotted()` reaches only the element's own children. An effect styles a deeper image and writes no attribute. */
const FITTED = {
  position: 'absolute',
  left: 0,
  top: 0,
  margin: 0,
  width: '100%',
  height: '100%',
  objectFit: 'contain',
};
const NESTED_IMAGE = ':scope > [slot=poster] img, :scope > :not([slot]) [slot=poster]';

/** The author's image, which shows in place of the picture. */
export class PosterController {
  /** The canvas carries the accessible name, whatever is shown. */
  readonly box = create('div', { className: 'poster', ariaHidden: 'true' });
  readonly #framed = create('div', { className: 'framed' });
  readonly #slot = create('slot', { name: 'poster' });
  /** For a wrapper that the author's image lies in. */
  readonly #defaultSlot = create('slot');
  #shownUrl: string | null = null;
  readonly #host: ReactiveElement;
  readonly #file: () => FileReference | undefined;
  #broken: FileReference | undefined;
  #hasSlotted = false;
  /** The image in a `<picture>`, whether the author or an optimiser put that around it. */
  #nested: Element | null = null;

  constructor(host: ReactiveElement, file: () => FileReference | undefined) {
    this.#host = host;
    this.#file = file;
    this.box.part.add('poster');
    this.box.appendChild(this.#framed).append(this.#slot);
    this.#slot.addEventListener('slotchange', this.#onSlotChange);
    this.#defaultSlot.addEventListener('slotchange', this.#findNested);
    // The parser may add the image after the slot has reported its wrapper.
    host.addEventListener('load', ({ target }) => target !== host && !this.#nested && this.#findNested(), true);
  }

  get exists(): boolean {
    return this.#hasSlotted || this.#nested !== null || this.#url !== null;
  }

  get #url(): string | null {
    const file = this.#file();
    return file && file !== this.#broken ? urlOf(file) : null;
  }

  /** `home` is where the children with no slot belong, unless the poster is among them. */
  update(hasPicture: boolean, home: HTMLElement): void {
    const isWrapped = this.#nested?.slot === 'poster';
    const url = hasPicture || isWrapped ? null : this.#url;
    this.box.hidden = hasPicture;
    const parent = isWrapped && !hasPicture ? this.#framed : home;
    if (this.#defaultSlot.parentNode !== parent) parent.append(this.#defaultSlot);
    if (url === this.#shownUrl) return;
    this.#shownUrl = url;
    this.#slot.replaceChildren(
      ...(url ? [create('img', { alt: '', loading: 'lazy', onerror: this.#onError, src: url })] : []),
    );
  }

  /** A poster shows the whole picture, as the default framing does, and is moved and scaled to where the planet is. */
  frame({ x, y, width, height, radius, reach }: Viewport): void {
    const scale = (2 * reach * radius) / Math.min(width, height) || 1;
    this.#framed.style.transform = `translate(${x - width / 2}px, ${y - height / 2}px) scale(${scale})`;
  }

  readonly #onError = (): void => {
    this.#broken = this.#file();
    this.#host.requestUpdate();
  };

  readonly #onSlotChange = (): void => {
    this.#hasSlotted = this.#slot.assignedElements().length > 0;
    this.#findNested();
    this.#host.requestUpdate();
  };

  readonly #findNested = (): void => {
    const image = this.#host.querySelector(NESTED_IMAGE);
    if (image === this.#nested) return;
    this.#nested = image;
    if (image?.slot || image?.parentElement?.localName === 'picture')
      image.animate([FITTED, FITTED], { fill: 'forwards' });
    this.#host.requestUpdate();
  };
}
