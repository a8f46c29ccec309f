import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Viewport } from '../../camera/viewport.ts';
import { urlOf, type FileReference } from '../../spec/settings.ts';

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
  readonly #host: ReactiveElement;
  readonly #file: () => FileReference | undefined;
  #broken: FileReference | undefined;
  #hasSlotted = false;
  /** The image in a `<picture>`, whether the author or an optimiser put that around it. */
  #nested: Element | null = null;

  constructor(host: ReactiveElement, file: () => FileReference | undefined) {
    this.#host = host;
    this.#file = file;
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

  /** The canvas carries the accessible name, whatever is shown. */
  render(hasPicture: boolean): TemplateResult {
    const url = this.#url;
    const isWrapped = this.#nested?.slot === 'poster';
    const image =
      url && !hasPicture && !isWrapped
        ? html`<img alt="" loading="lazy" src=${url} @error=${this.#onError} />`
        : nothing;
    return html`<div class="poster" part="poster" aria-hidden="true" ?hidden=${hasPicture}>
      <div class="framed">
        <slot name="poster" @slotchange=${this.#onSlotChange}>${image}</slot
        ><slot ?hidden=${!isWrapped} @slotchange=${this.#findNested}></slot>
      </div>
    </div>`;
  }

  /** A poster shows the whole picture, as the default framing does, and is moved and scaled to where the planet is. */
  frame({ x, y, width, height, radius, reach }: Viewport): void {
    const scale = (2 * reach * radius) / Math.min(width, height) || 1;
    const framed = this.#host.renderRoot.querySelector('.framed') as HTMLElement;
    framed.style.transform = `translate(${x - width / 2}px, ${y - height / 2}px) scale(${scale})`;
  }

  readonly #onError = (): void => {
    this.#broken = this.#file();
    this.#host.requestUpdate();
  };

  readonly #onSlotChange = ({ currentTarget }: Event): void => {
    this.#hasSlotted = (currentTarget as HTMLSlotElement).assignedElements().length > 0;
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
