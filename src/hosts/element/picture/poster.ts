import { html, nothing, type TemplateResult } from 'lit';
import type { FeatureHost } from '../../../features/host.ts';
import type { Viewport } from '../../../geo/viewport.ts';

/** For an image nested too deep for `::slotted()`. These styles are applied as an animation, which writes no attribute. */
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

/** A poster is an image of the default framing, so it is moved and scaled to where the planet really is. */
function transformFor({ x, y, width, height, radius, reach }: Viewport): string {
  const scale = (2 * reach * radius) / Math.min(width, height) || 1;
  return `transform: translate(${x - width / 2}px, ${y - height / 2}px) scale(${scale})`;
}

/** Shows the author's image until there is a picture. */
export class PosterController {
  readonly #host: FeatureHost;
  /** An image that the author, an editor or an optimiser has wrapped, as in a `<picture>`. */
  #nestedImage: Element | null = null;

  constructor(host: FeatureHost) {
    this.#host = host;
    const { element } = host;
    // The parser may add the image after the slot has reported its wrapper.
    element.addEventListener('load', ({ target }) => target !== element && !this.#nestedImage && this.#find(), true);
  }

  render(): TemplateResult {
    const { model } = this.#host;
    const { hasPicture, presence } = model.conditions;
    // On a long page, the empty boxes of distant planets would slow down scrolling.
    const isHidden = hasPicture || (presence === 'far' && !model.hasPoster);
    const url = hasPicture || this.#isInDefaultSlot ? null : model.posterUrl;
    const image = url ? html`<img alt="" loading="lazy" @error=${this.#onError} src=${url} />` : nothing;
    // A flat map or a camera may show a small part of the world, so its poster is a picture of the view itself.
    const { projection, altitude, pitch } = model.values;
    const isMoved = !hasPicture && model.hasPoster && projection === 'globe' && altitude === null && pitch === 0;
    // The poster is hidden from screen readers, because the canvas always carries the accessible name.
    return html`<div class="poster" part="poster" aria-hidden="true" ?hidden=${isHidden}>
      <div class="framed" .style=${isMoved ? transformFor(model.viewport()) : ''}>
        <slot name="poster" @slotchange=${this.#find}>${image}</slot>${this.renderDefaultSlot('poster')}
      </div>
    </div>`;
  }

  /** The default slot belongs in the planet's box, except while it holds the wrapper of a poster that is on screen. */
  renderDefaultSlot(parent: 'box' | 'poster'): unknown {
    const home = this.#isInDefaultSlot && !this.#host.model.conditions.hasPicture ? 'poster' : 'box';
    return parent === home ? html`<slot @slotchange=${this.#find}></slot>` : nothing;
  }

  /** True if the image has `slot="poster"`, but lies in a wrapper that names no slot. */
  get #isInDefaultSlot(): boolean {
    return this.#nestedImage?.slot === 'poster';
  }

  readonly #onError = (): void => {
    const { model } = this.#host;
    model.observe({ brokenPoster: model.settings.files.poster });
  };

  readonly #find = (): void => {
    const { element, model } = this.#host;
    const image = element.querySelector(NESTED_IMAGE);
    model.observe({ hasSlottedPoster: Boolean(image ?? element.querySelector(':scope > [slot=poster]')) });
    if (image === this.#nestedImage) return;
    this.#nestedImage = image;
    if (image?.slot || image?.parentElement?.localName === 'picture')
      image.animate([FITTED, FITTED], { fill: 'forwards' });
    model.changed();
  };
}
