import { shorten } from '../../core/text.ts';
import type { MarkReading } from '../../data/channels.ts';
import type { ColumnRole, LayerReport } from '../../data/report.ts';
import { countryIn } from '../../spec/layer-parameters.ts';
import type { Attributes } from './attribute-writer.ts';
import { COUNTRIES_WITH_STATES } from './states.ts';
import { UNNAMED_SERIES, type Survey, type SurveyedColumn } from './survey.ts';
import { __, filled } from './translate.ts';

/** The labels of a layer's form fields, by attribute. The playground and the WordPress block both show this form. */

export const LAYER_LABELS = {
  'place-by': __('Places'),
  'color-by': __('Colour by'),
  'size-by': __('Size by'),
  'time-by': __('Time'),
  at: __('Time shown'),
  slider: __('Time slider'),
  mark: __('Mark'),
  scale: __('Scale'),
  steps: __('Classes'),
  palette: __('Palette'),
  color: __('Colour'),
  domain: __('Ends of the scale'),
  'size-range': __('Least and greatest size'),
  legend: __('Legend'),
  label: __('Title'),
  unit: __('Unit'),
  tooltip: __('Tooltip'),
  labels: __('Names on the map'),
  'latitude-by': __('Latitude'),
  'longitude-by': __('Longitude'),
  'from-by': __('Arcs from'),
  'to-by': __('Arcs to'),
  'name-by': __('Names'),
  columns: __('Headings'),
  decimal: __('Decimal mark'),
  encoding: __('Letters'),
  shapes: __('Your own regions'),
  'shapes-by': __('Match regions by'),
  where: __('Keep only some rows'),
};

/** `shapes` has two fields: one for a file, and this one for a country's code. */
export const STATES_LABEL = __('States of');

export type LayerAttribute = keyof typeof LAYER_LABELS;

/** An option in a dropdown. The value `''` removes the attribute. */
export interface Choice {
  readonly value: string;
  readonly label: string;
}

export type LayerField = { readonly attribute: LayerAttribute; readonly label?: string } & (
  | { readonly kind: 'list'; readonly choices: readonly Choice[] }
  | { readonly kind: 'text'; readonly prompt: string }
  | { readonly kind: 'switch' }
);

/** What an editor knows about a layer. There is no report while the file cannot be drawn. */
export interface LayerFacts {
  readonly attributes: Attributes;
  readonly survey?: Survey | undefined;
  readonly report?: LayerReport | undefined;
  readonly mark?: MarkReading | undefined;
}

const choicesOf = (labels: Record<string, string>): Choice[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

const AUTOMATIC = { value: '', label: __('Automatic') };
const MARKS = choicesOf({ point: __('Circles'), bar: __('Bars'), heat: __('Heat'), arc: __('Arcs') });
const SCALES = choicesOf({
  linear: __('Linear'),
  log: __('Logarithmic'),
  quantile: __('Quantiles'),
  category: __('Categories'),
});
const STEPS = [{ value: '', label: __('Smooth') }, ...[...'3456789'].map((value) => ({ value, label: value }))];
const RAMPS = choicesOf({
  Blues: __('Blues'),
  Greens: __('Greens'),
  Reds: __('Reds'),
  Purples: __('Purples'),
  YlOrBr: __('Yellow to brown'),
  YlGnBu: __('Yellow to blue'),
  viridis: __('Violet to yellow'),
  magma: __('Black to cream'),
  RdBu: __('Red, white, blue'),
  BrBG: __('Brown, white, green'),
});
const REVERSED = RAMPS.map(({ value, label }) => ({
  value: `${value} reversed`,
  label: filled(__('%s, reversed'), label),
}));
const SETS = choicesOf({
  Tableau10: __('Ten colours'),
  Set2: __('Eight pale colours'),
  Dark2: __('Eight dark colours'),
});
const SIDES = choicesOf({ '': __('Below'), top: __('Above'), left: __('Left'), right: __('Right'), none: __('None') });
const DECIMALS = choicesOf({
  point: __('Point: 1,234 is over a thousand'),
  comma: __('Comma: 1.234 is over a thousand'),
});
const ENCODINGS = choicesOf({
  '': 'UTF-8',
  'windows-1252': __('Western European'),
  'windows-1250': __('Central European'),
  'windows-1251': __('Cyrillic'),
  gbk: __('Chinese, simplified'),
  big5: __('Chinese, traditional'),
  shift_jis: __('Japanese'),
  'euc-kr': __('Korean'),
});

export const OPERATORS = choicesOf({ '=': __('is'), '!=': __('is not'), '>=': '≥', '>': '>', '<=': '≤', '<': '<' });

/** With more times than this, `at` gets a text box instead of a dropdown. */
const MOST_TIMES = 1000;

/** Adds the current value to the choices if it is missing, as it may be when it came from a link or a shortcode. */
export const including = (choices: readonly Choice[], value = ''): readonly Choice[] =>
  choices.some((choice) => choice.value === value) ? choices : [...choices, { value, label: value }];

export const choiceOf = ({ heading, example }: SurveyedColumn): Choice => ({
  value: heading,
  label: example ? `${shorten(heading, 40)} (${shorten(example, 16)})` : heading,
});

export function layerFormOf({ attributes, survey, report, mark }: LayerFacts) {
  const list = (attribute: LayerAttribute, ...choices: Choice[]): LayerField => ({
    attribute,
    kind: 'list',
    choices: including(choices, attributes.get(attribute)),
  });
  const text = (attribute: LayerAttribute, prompt = ''): LayerField => ({ attribute, kind: 'text', prompt });
  const toggle = (attribute: LayerAttribute): LayerField => ({ attribute, kind: 'switch' });

  const all = survey?.columns ?? [];
  const taken = report?.columns ?? {};
  const plain = all.filter((each) => !each.series);
  const series = (survey?.series ?? []).map((name) => ({
    value: name,
    label: name === UNNAMED_SERIES ? __('The columns of times') : filled(__('%s, over time'), shorten(name, 40)),
  }));
  const seriesAs = (role: ColumnRole) =>
    series.find(({ value }) => all.some((each) => each.heading === taken[role] && each.series === value));
  function column(role: ColumnRole, columns = plain, others: Choice[] = []): LayerField {
    const guess = attributes.has(`${role}-by`) ? undefined : (seriesAs(role)?.label ?? taken[role]);
    const automatic = guess ? { value: '', label: filled(__('Automatic: %s'), guess) } : AUTOMATIC;
    return list(`${role}-by`, automatic, ...others, ...columns.map(choiceOf), { value: 'none', label: __('None') });
  }

  const times = report?.times ?? [];
  const hasTimes = times.length > 1 || attributes.has('at');
  const at =
    times.length > MOST_TIMES
      ? text('at', times.at(-1))
      : list('at', AUTOMATIC, ...times.toReversed().map((value) => ({ value, label: value })));
  const isText = all.some(({ heading, isNumeric }) => heading === taken.color && !isNumeric);
  const hasCategories = isText || attributes.get('scale') === 'category';
  const coloring = [
    list('scale', AUTOMATIC, ...SCALES),
    ...(hasCategories ? [] : [list('steps', ...STEPS)]),
    list('palette', AUTOMATIC, ...(hasCategories ? SETS : []), ...RAMPS, ...REVERSED),
    text('domain', hasCategories ? __('their order, parted by commas') : __('two numbers, or three with a middle')),
  ];
  const numbers = plain.filter(({ isNumeric }) => isNumeric);
  // Until the layer has found its places, show the coordinate fields near the top.
  const degrees = [column('latitude'), column('longitude')];
  const showsDegrees = !report || taken.latitude !== undefined || attributes.has('latitude-by');
  const shapes = attributes.get('shapes');
  const mayHaveStates = shapes ? Boolean(countryIn(shapes)) : !report || taken.place !== undefined;
  const states = { ...list('shapes', AUTOMATIC, ...COUNTRIES_WITH_STATES), label: STATES_LABEL };

  return {
    columns: [
      column('place'),
      ...(mayHaveStates ? [states] : []),
      ...(showsDegrees ? degrees : []),
      column('color', plain, series),
      column('size', numbers, series),
      ...(seriesAs('time') ? [] : [column('time')]),
      ...(hasTimes ? [at, toggle('slider')] : []),
    ],
    look: [
      list('mark', AUTOMATIC, ...MARKS),
      ...(taken.color || !report || mark?.channels.ownColor ? coloring : [text('color', __('a name, or #d23c5b'))]),
      ...(taken.size ? [text('size-range', __('in pixels, such as 3 40'))] : []),
    ],
    legend: [
      list('legend', ...SIDES),
      text('label', __('the column’s heading')),
      text('unit'),
      text('tooltip', __('text with {headings} in braces')),
      toggle('labels'),
    ],
    reading: [
      ...(showsDegrees ? [] : degrees),
      column('from'),
      column('to'),
      column('name'),
      text('columns', __('for a file with none, parted by commas')),
      list('decimal', AUTOMATIC, ...DECIMALS),
      list('encoding', ...ENCODINGS),
      text('shapes-by', __('the property that matches most')),
    ],
  };
}

/**
 * The attribute changes for a field's new `text`. Changing the encoding also clears attributes that name garbled
 * headings.
 */
export function changesOf(layer: Attributes, attribute: string, text: string | null) {
  const garbled =
    attribute === 'encoding' ? [...layer].filter(([name, old]) => name !== 'src' && old.includes('\ufffd')) : [];
  return { ...Object.fromEntries(garbled.map(([name]) => [name, null])), [attribute]: text };
}
