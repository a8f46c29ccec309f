import { css, html, nothing, render, type ReactiveElement, type TemplateResult } from 'lit';
import { missingChunk } from '../io/code.ts';
import { Resource } from '../io/resource.ts';
import { archiveOf, isArchive } from '../io/tiles/open.ts';
import { bodyOf } from '../spec/real-worlds.ts';
import { owesCredit, type PlanetSettings } from '../spec/settings.ts';
import { adoptSheet } from './dom.ts';
import type { Attribution } from './tile-credit.ts';

const styles = css`
  [part='credit'] {
    position: absolute;
    inset: auto auto 0 0;
    box-sizing: border-box;
    width: max-content;
    /* The buttons of controls have the other corner. */
    max-width: calc(100% - 40px);
    padding: 2px 6px;
    border-radius: 4px;
    font:
      11px / 1.3 system-ui,
      sans-serif;
    color: #fff;
    background: #14161cd9;
    overflow-wrap: anywhere;
  }

  [part='credit'] a,
  ::slotted(a[slot='credit']) {
    color: inherit;
  }

  .frame:not(:hover, :focus-within) .unasked {
    opacity: 0;
    pointer-events: none;
    max-width: 100%;
    max-height: 100%;
    overflow: clip;
  }

  /* It would cover a small planet. */
  @container (width < 160px) {
    .frame:is(:hover, :focus-within) [part='credit'].unasked {
      inset: 100% auto auto 0;
      max-width: 160px;
      z-index: 1;
    }
  }
`;

const licensed = (text: string) =>
  html`<a href="https://creativecommons.org/licenses/by/4.0/" rel="license noopener" target="_blank"
    >${text}, CC BY 4.0</a
  >`;

/** What a planet's own files ask for, each with a sign that the author has said it already. */
const owedBy = (settings: PlanetSettings): [text: string, maker: RegExp][] => [
  ...(owesCredit(settings)
    ? [['Map adapted from Solar System Scope', /solar ?system ?scope/i] as [string, RegExp]]
    : []),
  ...(settings.values.labels && bodyOf(settings.values.preset) === 'earth'
    ? [['Towns from GeoNames', /geo ?names/i] as [string, RegExp]]
    : []),
];

/** The line in the corner: the author's own, and what the licence of the package's maps asks for. */
export class Credit {
  readonly styles = styles;
  readonly #box: HTMLElement;
  readonly #slot: HTMLSlotElement;
  readonly #settings: () => PlanetSettings;
  readonly #host: ReactiveElement;
  readonly #isExpected: () => boolean;
  /** What a `.pmtiles` file asks for. The tiles themselves report a failure. */
  readonly #ofTiles: Resource<Attribution>;

  constructor(
    host: ReactiveElement,
    box: HTMLElement,
    slot: HTMLSlotElement,
    settings: () => PlanetSettings,
    isExpected: () => boolean,
  ) {
    this.#host = host;
    this.#isExpected = isExpected;
    this.#ofTiles = new Resource({ changed: () => host.requestUpdate(), failed() {} });
    this.#box = box;
    this.#slot = slot;
    this.#settings = settings;
    host.addEventListener('load', this.#ofTiles.retry);
    slot.hidden = false;
    adoptSheet(host, styles);
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#host.requestUpdate();
  }

  hostUpdated(): void {
    const settings = this.#settings();
    const file = settings.files.tiles;
    const isWanted = file && isArchive(file) && this.#host.isConnected && (this.#ofTiles.value || this.#isExpected());
    this.#ofTiles.want(
      isWanted
        ? {
            identity: file.text,
            file,
            load: async (until) => {
              const [{ attributionOf }, archive] = await Promise.all([
                import('./tile-credit.ts'),
                archiveOf(file, settings, until),
              ]);
              return attributionOf(await archive.attribution());
            },
            describe: (cause) => missingChunk('tiles', cause),
          }
        : undefined,
    );
    render(this.#template(), this.#box);
  }

  #template(): TemplateResult {
    const settings = this.#settings();
    const { credit } = settings.values;
    const hasSlotted = this.#slot.assignedElements().length > 0;
    const ofTiles = (this.#ofTiles.held?.identity === settings.files.tiles?.text && this.#ofTiles.value) || [];
    const hasOwn = hasSlotted || credit !== '';

    // One who credits their data has not yet credited the map, unless they name its maker.
    const ownText = hasSlotted
      ? this.#slot
          .assignedElements()
          .map(({ textContent }) => textContent)
          .join()
      : credit;
    const isSaid = ofTiles.every(({ text }) => ownText.includes(text.trim()));
    const asked = isSaid
      ? []
      : ofTiles.map(({ text, href }) =>
          href ? html`<a href=${href} rel="noopener" target="_blank">${text}</a>` : text,
        );
    const isShown = hasOwn || asked.length > 0;
    const owed = owedBy(settings).filter(([, maker]) => !maker.test(ownText));
    return html`<div
      part="credit"
      class=${isShown ? '' : 'unasked'}
      ?hidden=${/^none$/i.test(credit) || !(isShown || owed.length > 0)}
    >
      ${this.#slot}${hasSlotted ? nothing : credit}${hasOwn && asked.length > 0 ? ' · ' : nothing}${asked}${owed.map(([text], index) => html`${isShown || index > 0 ? ' · ' : nothing}${licensed(text)}`)}
    </div>`;
  }
}
