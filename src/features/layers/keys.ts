import { html, nothing, svg, type TemplateResult } from 'lit';
import { markFor } from '../../data/channels.ts';
import type { Column } from '../../data/columns/column.ts';
import type { Unit } from '../../data/columns/numbers.ts';
import type { Drawing } from '../../data/drawing.ts';
import type { Ramp } from '../../data/style/number-scale.ts';
import { cssOf } from '../../data/style/paint.ts';
import type { SizeScale } from '../../data/style/size-scale.ts';
import { marksOf, type MarkLegend } from '../../marks/mark.ts';
import type { LayerValues } from '../../spec/layer-parameters.ts';
import { captionOf } from '../data/feature-text.ts';
import { affixesOf, groups, numberText, withUnit } from '../data/number-text.ts';
import { hasGapsInSeries } from './series-gaps.ts';

// The keys of a layer's legend, drawn from the same scales as the globe. Styles are set as properties, since a strict
// content security policy forbids style attributes.

export interface KeyOptions {
  readonly values: LayerValues;
  readonly lang: string | undefined;
  /** The colour of land that has no value, if the planet draws its land in one colour. */
  readonly land: string | undefined;
  /** The time that is shown, which follows the first key's title. */
  readonly time: string;
}

type Swatch = MarkLegend['swatch'];

/** The distance between the labels of nested circles, in CSS pixels. */
const LABEL_HEIGHT = 13;
/** Circles under this many CSS pixels wide stand side by side, since they could not be told apart if nested. */
const SMALLEST_NESTED = 20;
const RAMP_STOPS = 32;
/** This many digits fit along a ramp on a phone. Labels that need more are set in two rows. */
const PHONE_DIGITS = 32;

/** Formats a key's numbers with just enough digits to tell them apart. Large numbers are shortened, as in 2.5M. */
function formatFor(
  numbers: readonly number[],
  column: Column | undefined,
  lang: string | undefined,
): (value: number) => string {
  const greatest = Math.max(...numbers.map(Math.abs));
  const isShort = greatest >= 10_000 && groups(column);
  const format = (digits: number) => (value: number) =>
    numberText(value, lang, {
      notation: isShort ? 'compact' : value !== 0 && Math.abs(value) < 1e-5 ? 'scientific' : 'standard',
      maximumSignificantDigits: Math.max(digits, isShort ? 0 : Math.floor(Math.log10(Math.abs(value) || 1)) + 1),
      useGrouping: groups(column),
    }).replace('-', '−');
  return [3, 4, 6].map(format).find((each) => new Set(numbers.map(each)).size === new Set(numbers).size) ?? format(12);
}

const swatchOf = (shape: Swatch, css: string, text: string): TemplateResult =>
  html`<span part="legend-item" class="item"><i class=${shape} .style=${`background: ${css}`}></i>${text}</span> `;

function rampOfPaints(paints: readonly number[], isStepped: boolean): TemplateResult {
  const stops = isStepped
    ? paints.map((paint, index) => `${cssOf(paint)} 0 ${(100 * (index + 1)) / paints.length}%`)
    : Array.from({ length: RAMP_STOPS + 1 }, (_, index) =>
        cssOf(paints[Math.round((index * (paints.length - 1)) / RAMP_STOPS)] as number),
      );
  return html`<div class="ramp" .style=${`background: linear-gradient(var(--towards), ${stops})`}></div>`;
}

/** How long a ramp has to be, in digits, for no label to touch the next in its row. */
function lengthFor(ticks: Ramp['ticks'], texts: readonly string[], rows: number): number {
  const widthAt = (index: number) =>
    (texts[index] ?? '').replace(/[.,\s]/g, '').length / 2 + (texts[index] ?? '').length / 2;
  const needs = ticks
    .slice(rows)
    .map(
      ({ place }, index) =>
        ((widthAt(index) + widthAt(index + rows)) / 2 + 0.8) / Math.abs(place - (ticks[index]?.place ?? 0)),
    );
  return Math.max(0, ...needs);
}

function rampKey(
  { paints, isStepped, ticks }: Ramp,
  column: Column | undefined,
  unit: Unit | undefined,
  lang: string | undefined,
): TemplateResult {
  const format = formatFor(
    ticks.map(({ value }) => value),
    column,
    lang,
  );
  // A unit that is a word is written only once, after the last number.
  const isWord = unit !== undefined && !unit.isBefore && /\p{L}{2}/u.test(unit.text);
  const word = isWord ? affixesOf(unit)[1] : '';
  const texts = ticks.map(({ value, beyond = '' }) => beyond + withUnit(format(value), isWord ? undefined : unit));
  const overhang = (index: number, extra = 0) =>
    `calc(${(texts.at(index)?.length ?? 0) / 2 + extra}ch - ${90 * Math.abs((ticks.at(index)?.place ?? 0) + index)}%)`;
  const room = `--overhang: 0 max(0px, ${overhang(-1, 0.9 * word.length)}) 0 max(0px, ${overhang(0)})`;
  const [inOneRow, inTwoRows] = [1, 2].map((rows) => lengthFor(ticks, texts, rows)) as [number, number];
  const isStaggered = inOneRow > PHONE_DIGITS;
  const ends = (texts[0]?.length ?? 0) / 2 + (texts.at(-1)?.length ?? 0) / 2;
  const length = `--length: ${Math.ceil((isStaggered ? inTwoRows : inOneRow) + ends)}ch`;
  return html`<div class=${isStaggered ? 'scale staggered' : 'scale'} .style=${`${room}; ${length}`}>
    <div>
      ${rampOfPaints(paints, isStepped)}
      <div class="ticks">
        ${ticks.map(({ place }, index) => html`<span part="legend-item" .style=${`--place: ${place}`}>${texts[index]}${word && index === ticks.length - 1 ? html`<span>${word}</span>` : nothing}</span> `)}
      </div>
    </div>
  </div>`;
}

function circlesKey({ samples }: SizeScale, texts: readonly string[]): TemplateResult {
  const widest = samples[0]?.size ?? 0;
  const height = Math.max(widest + LABEL_HEIGHT / 2, samples.length * LABEL_HEIGHT) + 1;
  const tops = samples.map(({ size }) => height - 1 - size);
  // Each label is level with its circle's top, unless the one below has pushed it up.
  const levels = tops.reduceRight<number[]>(
    (below, top) => [Math.min(top, (below[0] ?? height + LABEL_HEIGHT / 2) - LABEL_HEIGHT), ...below],
    [],
  );
  const shift = Math.max(LABEL_HEIGHT / 2 - (levels[0] as number), 0);
  const middle = widest / 2 + 1;
  return html`<div class="circles">
    <svg width=${widest + 16} height=${height + shift} aria-hidden="true">
      ${samples.map(({ size }, index) => svg`<circle cx=${middle} cy=${shift + (tops[index] as number) + size / 2} r=${size / 2} /><path d=${`M${middle} ${shift + (tops[index] as number)}H${widest + 3}L${widest + 11} ${shift + (levels[index] as number)}h3`} />`)}
    </svg>
    <div>
      ${texts.map((text, index) => html`<span part="legend-item" .style=${`margin-top: ${shift + (levels[index] as number) - LABEL_HEIGHT / 2}px`}>${text}</span> `)}
    </div>
  </div>`;
}

const legendOf = (drawing: Drawing, geometry = drawing.mainMark.geometry): MarkLegend =>
  markFor(marksOf(drawing), geometry).legend;

function sizeKey(scale: SizeScale, drawing: Drawing, unit: Unit | undefined, lang: string | undefined): TemplateResult {
  const { samples } = scale;
  const { sizeSample } = legendOf(drawing);
  const format = formatFor(
    samples.map(({ value }) => value),
    drawing.dataset.roles.size,
    lang,
  );
  const texts = samples.map(({ value }) => withUnit(format(value), unit));
  if (!sizeSample && samples.some(({ size }) => size >= SMALLEST_NESTED)) return circlesKey(scale, texts);
  const color = drawing.scales.color ? 'currentColor' : cssOf(drawing.painters.plain);
  const styleOf = (size: number) => {
    const [width, height] = sizeSample?.(size) ?? [size, size];
    return `width: ${width}px; height: ${height}px; ${sizeSample ? `background: ${color}` : 'box-shadow: inset 0 0 0 1px'}`;
  };
  return html`${samples.map(({ size }, index) => html`<span part="legend-item" class="item"><i class="line" .style=${styleOf(size)}></i>${texts[index]}</span> `).reverse()}`;
}

/** In a layer of both regions and points, the colours belong to the regions. */
const swatchShapeOf = (drawing: Drawing): Swatch =>
  legendOf(drawing, drawing.outlineWidths.size > 0 ? 'regions' : undefined).swatch;

function missingItem(drawing: Drawing, { values, land }: KeyOptions): TemplateResult | typeof nothing {
  const { dataset, painters, hasMissing } = drawing;
  const shape = swatchShapeOf(drawing);
  // The item shows at every time or at none, so that the legend keeps its size while the layer plays.
  const isNeeded =
    shape === 'area'
      ? dataset.regionKind === 'countries' ||
        (dataset.timeline?.isSeries
          ? hasGapsInSeries(dataset, drawing.outlineWidths)
          : [...drawing.outlineWidths.keys()].some((region) => drawing.regionRecords[region] === -1)) ||
        hasMissing
      : hasMissing;
  const paint = shape === 'area' ? painters.missingFill : painters.missingMark;
  return isNeeded && values.missingLabel
    ? swatchOf(shape, paint ? cssOf(paint) : (land ?? 'none'), values.missingLabel)
    : nothing;
}

function titledKey(title: string, time: string, content: unknown): TemplateResult {
  return html`<div class="key" role="group" aria-label=${title || nothing}>
    ${title || time ? html`<div part="legend-title">${title}${title && time ? ' ' : ''}${time ? html`<span>${time}</span>` : nothing}</div>` : nothing}
    <div class="items">${content}</div>
  </div>`;
}

export function keysOf(drawing: Drawing, options: KeyOptions): TemplateResult[] {
  const { values, lang, time } = options;
  const {
    dataset,
    scales: { color, size },
  } = drawing;
  const [ofColor, ofSize] = [captionOf(dataset, 'color', values), captionOf(dataset, 'size', values)];
  const shape = swatchShapeOf(drawing);
  const ownRamp = legendOf(drawing).ramp?.(drawing);
  if (ownRamp) {
    const ends = html`<div class="ends">
      <span part="legend-item">${values.lowLabel}</span> <span part="legend-item">${values.highLabel}</span>
    </div>`;
    return [
      titledKey(
        values.label || ofSize.title,
        time,
        html`<div class="scale"><div>${rampOfPaints(ownRamp, false)}${ends}</div></div>`,
      ),
    ];
  }
  const sizes = size && sizeKey(size, drawing, ofSize.unit, lang);
  if (!color && sizes)
    return [titledKey(ofSize.title, time, [sizes, shape === 'area' ? nothing : missingItem(drawing, options)])];
  if (!color) {
    const title = html`<div part="legend-title">
      ${swatchOf(shape, cssOf(drawing.painters.plain), values.label)}${time ? html` <span>${time}</span>` : nothing}
    </div>`;
    return values.label ? [html`<div class="key">${title}</div>`] : [];
  }
  const colors =
    color.kind === 'category'
      ? color.items.map(({ text, paint }) => swatchOf(shape, cssOf(paint), text ?? values.otherLabel))
      : rampKey(color, dataset.roles.color, ofColor.unit, lang);
  const isOne = dataset.roles.color === dataset.roles.size;
  return [
    titledKey(ofColor.title, time, [colors, missingItem(drawing, options), isOne ? sizes : nothing]),
    ...(sizes && !isOne ? [titledKey(ofSize.title, '', sizes)] : []),
  ];
}
