import { textOf } from '../../core/text.ts';
import type { Column } from '../../data/columns/column.ts';
import { fits } from '../../data/columns/headings.ts';
import type { Unit } from '../../data/columns/numbers.ts';
import type { Dataset } from '../../data/dataset.ts';
import type { Drawing } from '../../data/drawing.ts';
import { cellOf, nameOf, rowOf, type Feature } from '../../data/feature.ts';
import { codeOf, localNameOf } from '../../data/regions/region.ts';
import type { Row } from '../../data/table.ts';
import { LAYER_DEFAULTS, type LayerValues } from '../../spec/layer-parameters.ts';
import { groups, numberText, timeText, unitOf, withUnit } from './number-text.ts';

// The text that the tooltip and the keyboard's list show for a feature.

const NO_LEGEND = { ...LAYER_DEFAULTS, missingLabel: '' };

/** Formats a cell for the page's language, with as many decimals as the file has. */
function cellText(cell: unknown, column: Column | undefined, lang: string | undefined): string {
  const value = column?.isNumeric ? column.numbers.read(cell) : NaN;
  // A leading zero, as in 01001, marks a code and not an amount.
  if (!column || Number.isNaN(value) || /^0\d/.test(textOf(cell))) return textOf(cell);
  const decimals = column.numbers.decimalsOf(cell);
  const digits =
    decimals === undefined || decimals > 15
      ? { maximumSignificantDigits: 15 }
      : { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return numberText(value, lang, { ...digits, useGrouping: groups(column) });
}

function localName(feature: Feature, lang: string | undefined): string {
  const region = feature.drawing?.dataset.roles.name ? undefined : feature.region;
  const code = region?.code;
  return (
    (code &&
      lang &&
      !lang.startsWith('en') &&
      new Intl.DisplayNames(lang, { type: 'region', fallback: 'none' }).of(code)) ||
    localNameOf(region, lang) ||
    nameOf(feature)
  );
}

/** The values behind a feature's colour and size, each with its title. */
function valuesOf(feature: Feature, values: LayerValues, lang: string | undefined): { title: string; text: string }[] {
  const { drawing } = feature;
  const roles = (['color', 'size'] as const).filter(
    (role) =>
      drawing?.dataset.roles[role] &&
      !(
        role === 'size' &&
        (drawing.dataset.isSizeInPixels || drawing.dataset.roles.size === drawing.dataset.roles.color)
      ),
  );
  return roles.map((role) => {
    const { dataset } = drawing as Drawing;
    const { title, unit } = captionOf(dataset, role, values);
    const cell = cellOf(feature, role);
    if (Number.isNaN((dataset.records[role] as Float64Array)[feature.record]))
      return { title, text: values.missingLabel };
    return {
      title,
      text:
        role === 'color' && dataset.categories
          ? textOf(cell)
          : withUnit(cellText(cell, dataset.roles[role], lang), unit),
    };
  });
}

/**
 * The title and the unit of a scale. `label` and `unit` apply to the colour scale, or to the size scale if there is no
 * other.
 */
export function captionOf(
  { roles, subject, categories }: Dataset,
  role: 'color' | 'size',
  values: LayerValues,
): { title: string; unit: Unit | undefined } {
  const column = roles[role];
  const isSecond = role === 'size' && roles.color !== undefined && roles.color !== roles.size;
  const [label, unit] =
    role === 'color'
      ? [values.label, values.unit]
      : isSecond
        ? [values.sizeLabel, values.sizeUnit]
        : [values.sizeLabel || values.label, values.sizeUnit || values.unit];
  const heading = column?.heading ?? '';
  return {
    title: label || ((!heading || fits(heading, 'value')) && subject) || heading,
    unit: role === 'color' && categories ? undefined : unitOf(unit, column),
  };
}

function filled(template: string, feature: Feature, values: LayerValues, lang: string | undefined): string {
  const { drawing, record } = feature as Required<Feature>;
  const { columns, roles, records, timeline } = drawing.dataset;
  const row = rowOf(feature) as Row;
  const period = timeline?.steps.find(({ start }) => start === records.time?.[record]);
  const own: Record<string, () => string | undefined> = {
    name: () => localName(feature, lang),
    value: () =>
      (roles.color ?? roles.size) &&
      cellText(cellOf(feature, roles.color ? 'color' : 'size'), roles.color ?? roles.size, lang),
    code: () => codeOf(feature.region),
    time: () => (roles.time ? textOf(row[roles.time.index]) : period && timeText(period, lang)),
  };
  return template.replace(/\{([^{}]+)\}/g, (whole, name: string) => {
    const column = columns.find(name);
    const key = name.trim().toLowerCase();
    if (column) return cellText(row[column.index], column, lang) || (column.isNumeric ? values.missingLabel : '');
    return Object.hasOwn(own, key) ? (own[key]?.() ?? '') : whole;
  });
}

/**
 * `values` are the attributes of the feature's layer element, if it has one. Returns '' if there is nothing to show.
 */
export function textOfFeature(feature: Feature, values: LayerValues | undefined, lang: string | undefined): string {
  if (values?.tooltip && !/^none$/i.test(values.tooltip)) return filled(values.tooltip, feature, values, lang);
  const name = localName(feature, lang);
  const shown = valuesOf(feature, values ?? NO_LEGEND, lang).filter(({ text }) => text);
  if (shown.length < 2) return [name, shown[0]?.text].filter(Boolean).join(': ');
  return [name, ...shown.map(({ title, text }) => `${title}: ${text}`)].filter(Boolean).join('\n');
}
