import { html, nothing } from 'lit';
import { controlsOf } from '../../spec/controls.ts';
import type { Values } from '../../spec/parameters.ts';
import type { FeatureHost } from '../host.ts';

const MAP_ICON = 'M0 2l3.4-1.4v9.4L0 11.4zM4.3.6 7.7 2v9.4L4.3 10zM8.6 2 12 .6V10l-3.4 1.4z';
const GLOBE_ICON =
  'M6 0a6 6 0 100 12A6 6 0 006 0zM1.2 5.4A4.8 4.8 0 014.5 1.4 8 8 0 003.3 5.4zm3.3 0A6.8 6.8 0 016 1.5a6.8 6.8 0 011.5 3.9zm4.2 0a8 8 0 00-1.2-4 4.8 4.8 0 013.3 4zM1.2 6.6h2.1a8 8 0 001.2 4 4.8 4.8 0 01-3.3-4zm3.3 0h3A6.8 6.8 0 016 10.5a6.8 6.8 0 01-1.5-3.9zm4.2 0h2.1a4.8 4.8 0 01-3.3 4 8 8 0 001.2-4z';

/** The button of `controls="projection"`, which switches between the globe and the last flat map. */
export class ProjectionButton {
  /** What the user's press has set, and the aspect ratio then. The element keeps that shape, so that the page stays still. */
  pressed: { projection: Values['projection']; aspectRatio: number | undefined } | undefined;
  readonly #host: FeatureHost;
  #lastFlat: Values['projection'] = 'flat';

  constructor(host: FeatureHost) {
    this.#host = host;
  }

  update(): void {
    const { projection } = this.#host.model.values;
    if (projection !== 'globe') this.#lastFlat = projection;
    if (projection !== this.pressed?.projection) this.pressed = undefined;
  }

  render(): unknown {
    const { values } = this.#host.model;
    if (!controlsOf(values).flattens) return nothing;
    const isFlat = values.projection !== 'globe';
    return html`<button
      part="projection-button"
      type="button"
      aria-label=${values.projectionLabel || 'Flat map'}
      aria-pressed=${isFlat}
      @click=${this.#toggle}
    >
      <svg viewBox="0 0 12 12" aria-hidden="true"><path fill-rule="evenodd" d=${isFlat ? GLOBE_ICON : MAP_ICON} /></svg>
    </button>`;
  }

  readonly #toggle = (): void => {
    const { model, features } = this.#host;
    const projection = model.values.projection === 'globe' ? this.#lastFlat : 'globe';
    this.pressed = { projection, aspectRatio: features.projection?.aspectRatio };
    model.set('projection', projection);
  };
}
