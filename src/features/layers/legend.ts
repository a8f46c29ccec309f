import { html, nothing, type TemplateResult } from 'lit';
import type { Period } from '../../core/time.ts';
import type { Drawing } from '../../data/drawing.ts';
import type { Moment, Timeline } from '../../data/timeline.ts';
import type { LayerValues } from '../../spec/layer-parameters.ts';
import { isAtlas, type PlanetSettings } from '../../spec/settings.ts';
import { numberText, timeText } from '../data/number-text.ts';
import { adoptSheet } from '../common/dom.ts';
import { PAUSE_ICON, PLAY_ICON } from '../common/icons.ts';
import { languageOf } from '../common/language.ts';
import { keysOf } from './keys.ts';
import { outageNote, unplacedNote, type Outage } from './legend-note.ts';
import type { Playback } from '../../model/layers/playback.ts';
import { legendStyles } from './styles.ts';
import { TimeSlider } from './time-slider.ts';
import type { LayerElement } from '../host.ts';

/** In CSS pixels. In a narrower planet, a failure note would leave no room for the globe. */
const LEAST_WIDTH_FOR_NOTE = 100;

/** The legend of a layer element: its keys, its time, its time control and its notes. */
export class Legend {
  /** The side of the picture that the legend is on, or `undefined` while it has nothing to show. */
  side: Exclude<LayerValues['legend'], 'none'> | undefined;
  readonly #layer: LayerElement;
  readonly #planet: HTMLElement;
  readonly #playback: Playback;
  readonly #slider: TimeSlider;
  /** Places the layer in the planet's grid. It is a style sheet because the element never writes its own attributes. */
  #placement: CSSStyleSheet | undefined;
  #area = '';

  constructor(layer: LayerElement, planet: HTMLElement, playback: Playback) {
    this.#layer = layer;
    this.#planet = planet;
    this.#playback = playback;
    this.#slider = new TimeSlider(playback);
    // A page's first use of `Intl.NumberFormat` takes 15 ms, which are better spent while the file is loading.
    setTimeout(() => numberText(0, languageOf(layer), {}));
  }

  show(drawing: Drawing | undefined, planet: PlanetSettings | undefined, outage: Outage | undefined): void {
    const { shadowRoot, ownerDocument } = this.#layer;
    const { values, outcome } = this.#layer.model;
    const shown = outcome?.shownValues ?? values;
    const lang = languageOf(this.#layer);
    const land = planet && isAtlas(planet) ? planet.values.landColor : undefined;
    const hasControl = (values.slider || values.playing) && (drawing?.dataset.timeline?.steps.length ?? 0) > 1;
    const time = drawing && !hasControl ? shownTimeOf(drawing, lang) : '';
    const keys = drawing && values.legend !== 'none' ? keysOf(drawing, { values: shown, lang, land, time }) : [];
    const hasLegend = values.legend !== 'none' && (keys.length > 0 || hasControl);
    const unplaced = drawing && hasLegend ? unplacedNote(drawing, values, lang) : '';
    const trouble =
      outage && (hasLegend || this.#planet.clientWidth >= LEAST_WIDTH_FOR_NOTE) ? outageNote(outage, values, lang) : '';
    // With nothing drawn, the title says which of several layers is missing.
    const title = trouble && !drawing && values.legend !== 'none' ? values.label : '';
    this.side =
      keys.length === 0 && !hasControl && !trouble ? undefined : values.legend === 'none' ? 'bottom' : values.legend;
    if (!this.side) this.place('');
    if (!shadowRoot || (!this.side && !this.#placement)) return;
    if (!this.#placement) {
      this.#placement = new (ownerDocument.defaultView ?? window).CSSStyleSheet();
      adoptSheet(this.#layer, legendStyles);
      shadowRoot.adoptedStyleSheets.push(this.#placement);
    }
    const content = html`<div part="legend" class=${this.side ?? ''}>
      ${keys}${hasControl ? this.#control(drawing as Drawing, lang) : nothing}
      ${title ? html`<div part="legend-title">${title}</div>` : nothing}
      ${unplaced ? html`<div part="legend-note">${unplaced}</div>` : nothing}
      ${trouble ? html`<div part="legend-note" role="status">${trouble}</div>` : nothing}
    </div>`;
    this.#layer.showLegend(this.side ? content : nothing);
  }

  /** Sets the layer's `grid-area` in the planet's box. */
  place(area: string): void {
    if (area === this.#area || !this.#placement) return;
    this.#area = area;
    const isBand = this.side === 'top' || this.side === 'bottom';
    this.#placement.replaceSync(
      area && `:host { display: grid; grid-area: ${area}; ${isBand ? 'contain: inline-size' : ''} }`,
    );
  }

  dispose(): void {
    const sheets = this.#layer.shadowRoot?.adoptedStyleSheets ?? [];
    if (this.#placement) sheets.splice(sheets.indexOf(this.#placement) - 1, 2);
    this.#layer.showLegend(nothing);
  }

  #control({ dataset, moment }: Drawing, lang: string | undefined): TemplateResult {
    const { playLabel, timeLabel } = this.#layer.model.values;
    const { steps } = dataset.timeline as Timeline;
    const { isPlaying, toggle } = this.#playback;
    const text = timeText((moment as Moment).period, lang);
    // The time's label has room for the longest time, or the slider would change length during a drag.
    const width =
      Math.max(...[steps[0] as Period, steps.at(-1) as Period].map((step) => timeText(step, lang).length)) +
      (text.length > 5 ? 1 : 0);
    return html`<div class="time">
      <button
        part="play-button"
        type="button"
        aria-label=${playLabel || 'Play'}
        aria-pressed=${isPlaying}
        @click=${toggle}
      >
        <svg viewBox="0 0 12 12" aria-hidden="true"><path d=${isPlaying ? PAUSE_ICON : PLAY_ICON} /></svg>
      </button>
      ${this.#slider.render(dataset.timeline as Timeline, (moment as Moment).step, timeLabel || 'Time', text)}
      <b aria-hidden="true" .style=${`min-width: ${width * (text.length > 5 ? 0.9 : 1)}ch`}>${text}</b>
    </div>`;
  }
}

/** The time that the legend names. It is a range if the regions show values from different times. */
function shownTimeOf(
  { dataset: { timeline, roles, fillsRegions }, moment }: Drawing,
  lang: string | undefined,
): string {
  if (!timeline || !moment) return '';
  const [first, last] = [timeText(timeline.steps[0] as Period, lang), timeText(moment.period, lang)];
  if (timeline.isSeries || first === last) return moment.isAll && !roles.places.join ? '' : last;
  return moment.isAll && !(roles.places.join && fillsRegions) ? '' : `${first} – ${last}`;
}
