import { css, html, nothing, type TemplateResult } from 'lit';
import { missingChunk } from '../../io/code.ts';
import { isEmbedPage } from '../../io/embed-page.ts';
import { Resource } from '../../io/resource.ts';
import { knownCreditOf } from '../../io/tiles/known-credits.ts';
import { archiveOf, isArchive } from '../../io/tiles/open.ts';
import { namedWorldOf } from '../../spec/named-world.ts';
import { licensedMapsOf, type PlanetSettings } from '../../spec/settings.ts';
import { attributionInFile, attributionOf, textOfAttribution, type Attribution } from './tile-credit.ts';
import type { FeatureHost, PageFeature } from '../host.ts';

const styles = css`
  [part='credit'] {
    position: absolute;
    inset: auto auto 0 0;
    box-sizing: border-box;
    width: max-content;
    /* Leaves room for the buttons in the opposite corner. */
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

  .unasked {
    outline: none;
  }

  @media not (pointer: coarse) {
    .frame:not(:hover, :focus-within) .unasked {
      opacity: 0;
      pointer-events: none;
      max-width: 100%;
      max-height: 100%;
      overflow: clip;
    }
  }

  /* A finger cannot hover, so touch screens always show a small "i", and a tap on it opens the credit. */
  @media (pointer: coarse) {
    [part='credit'].unasked {
      --mark: clamp(9px, 12cqmin, 18px);
      display: flex;
      align-items: end;
      min-width: var(--mark);
      padding: 0;
      border-radius: calc(var(--mark) / 2);
    }

    .unasked::before {
      content: 'i';
      flex: none;
      width: var(--mark);
      font: italic bold calc(0.7 * var(--mark)) / var(--mark) serif;
      text-align: center;
      border-radius: 50%;
      box-shadow: inset 0 0 0 1px #fff6;
    }

    /* The left padding keeps the tap that opens the credit from landing on its link. */
    .unasked > span {
      padding: 2px 8px 2px 16px;
    }

    .frame:not(:hover, :focus-within) .unasked > span {
      position: absolute;
      width: 1px;
      height: 1px;
      padding: 0;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  /* On a small planet the credit goes below the picture, which it would otherwise cover. */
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

const PLANET_MAPS: [string, RegExp] = ['Map adapted from Solar System Scope', /solar ?system ?scope/i];
const TITAN_MAP: [string, RegExp] = ['Map adapted from Magenta Meteorite and Oleg Pluton', /pluton/i];

/**
 * The credits that the package's own files require, each with a pattern that shows whether the author has already given
 * it.
 */
const owedBy = (settings: PlanetSettings): [text: string, maker: RegExp][] => [
  ...new Set(licensedMapsOf(settings).map((map) => (map === 'asset:titan-color' ? TITAN_MAP : PLANET_MAPS))),
  ...(settings.values.labels && namedWorldOf(settings) === 'earth'
    ? [['Towns from GeoNames', /geo ?names/i] as [string, RegExp]]
    : []),
];

/** The credit in the corner: the author's own text, and whatever the licences of the maps and tiles require. */
export class Credit implements PageFeature {
  readonly styles = styles;
  readonly #host: FeatureHost;
  /** The credit in a `.pmtiles` file. A failure is not reported here, because the tiles report it. */
  readonly #ofTiles: Resource<Attribution>;
  /** How many times the `.pmtiles` file has been replaced on its server. */
  #replacements = 0;

  constructor(host: FeatureHost) {
    this.#host = host;
    this.#ofTiles = new Resource({ changed: host.model.changed, failed() {} });
    host.element.addEventListener('load', this.#ofTiles.retry);
  }

  hostUpdate(): void {
    const { settings, conditions, isExpected } = this.#host.model;
    const file = settings.files.tiles;
    const isWanted = file && isArchive(file) && conditions.isConnected && (this.#ofTiles.value || isExpected);
    this.#ofTiles.want(
      isWanted
        ? {
            identity: file.text,
            size: this.#replacements,
            file,
            load: async (until) => {
              const archive = await archiveOf(file, settings, until);
              archive.replaced.addEventListener('abort', this.#onReplaced, { signal: until });
              return attributionInFile(await archive.attribution());
            },
            describe: (cause) => missingChunk('tiles', cause),
          }
        : undefined,
    );
  }

  readonly #onReplaced = (): void => {
    this.#replacements++;
    this.#host.model.changed();
  };

  /** The credit that the tiles require, unless the author's own text already includes it. */
  #askedByTiles(ownText: string): Attribution {
    const tiles = this.#host.model.settings.files.tiles?.text ?? '';
    const known = attributionOf(knownCreditOf(tiles));
    if (known.length > 0) return known.every(({ text, href }) => !href || ownText.includes(text)) ? [] : known;
    const inFile = (this.#ofTiles.held?.identity === tiles && this.#ofTiles.value) || [];
    if (inFile.every(({ text }) => ownText.includes(text.trim()))) return [];
    return isEmbedPage() ? [{ text: textOfAttribution(inFile) }] : inFile;
  }

  render(): TemplateResult {
    const { sceneSettings: settings, changed } = this.#host.model;
    // Authors often paste the HTML that other map libraries take, so tags are stripped.
    const credit = textOfAttribution(attributionOf(settings.values.credit));
    const slotted = this.#host.slot('credit').assignedElements();
    const hasSlotted = slotted.length > 0;
    const hasOwn = hasSlotted || credit !== '';

    // An author's credit replaces a required one only if it names the same source.
    const ownText = hasSlotted ? slotted.map(({ textContent }) => textContent).join() : credit;
    const asked = this.#askedByTiles(ownText).map(({ text, href }) =>
      href ? html`<a href=${href} rel="noopener" target="_blank">${text}</a>` : text,
    );
    const isShown = hasOwn || asked.length > 0;
    const owed = owedBy(settings).filter(([, maker]) => !maker.test(ownText));
    // The tabindex lets a tap focus the "i" on a touch screen, which opens the credit.
    return html`<div
      part="credit"
      class=${isShown ? '' : 'unasked'}
      tabindex=${isShown ? nothing : -1}
      ?hidden=${/^none$/i.test(credit) || !(isShown || owed.length > 0)}
    >
      <span
        ><slot name="credit" @slotchange=${changed}></slot
        >${hasSlotted ? nothing : credit}${hasOwn && asked.length > 0 ? ' · ' : nothing}${asked}${owed.map(([text], index) => html`${isShown || index > 0 ? ' · ' : nothing}${licensed(text)}`)}</span
      >
    </div>`;
  }
}
