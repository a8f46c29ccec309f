import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Values } from '../model/parameters.ts';
import { paintDisc } from './stand-in.ts';

type Host = ReactiveElement & { readonly poster: string | null };

/** What shows in place of the picture: the poster, else, where nothing can draw, a disc made of CSS. */
export class PosterController {
  readonly #host: Host;
  readonly #disc = Object.assign(document.createElement('div'), { className: 'disc', hidden: true });
  #brokenUrl: string | undefined;
  #hasSlotted = false;

  constructor(host: Host) {
    this.#host = host;
  }

  get exists(): boolean {
    return this.#hasSlotted || this.#url !== null;
  }

  get #url(): string | null {
    const { poster } = this.#host;
    return poster === this.#brokenUrl ? null : poster;
  }

  /** The canvas carries the accessible name, whatever is shown. */
  render(hasPicture: boolean): TemplateResult {
    const url = this.#url;
    const image =
      url && !hasPicture ? html`<img alt="" loading="lazy" src=${url} @error=${() => this.#forget(url)} />` : nothing;
    return html`<div class="poster" part="poster" aria-hidden="true" ?hidden=${hasPicture}>
      <slot name="poster" @slotchange=${this.#onSlotChange}>${image}</slot>${this.#disc}
    </div>`;
  }

  /** `values` is `null` for as long as a picture is there or may still come. */
  standIn(values: Values | null, radius: number): void {
    this.#disc.hidden = !values || this.exists;
    if (values) paintDisc(this.#disc, values, radius);
  }

  #forget(url: string): void {
    this.#brokenUrl = url;
    this.#host.requestUpdate();
  }

  readonly #onSlotChange = ({ currentTarget }: Event): void => {
    this.#hasSlotted = (currentTarget as HTMLSlotElement).assignedElements().length > 0;
    this.#host.requestUpdate();
  };
}
