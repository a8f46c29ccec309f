import type { ProblemCode } from '../../core/problem-codes.ts';
import type { Problem } from '../../core/problems.ts';
import { capitalize, shorten, textOf } from '../../core/text.ts';
import { listed, quoted } from '../../data/errors.ts';
import { MOST_SKIPPED } from '../../data/read/tally.ts';
import type { LayerReport } from '../../data/report.ts';
import { blankHeading } from '../../data/table.ts';
import { LAYER_LABELS, STATES_LABEL, type LayerAttribute } from './layer-form.ts';
import { countryNameOf } from './states.ts';
import type { Survey } from './survey.ts';
import { __, filled } from './translate.ts';
import type { LayerState } from './watched-layer.ts';

/** Turns a layer's problems, which talk about attributes, into advice about an editor's fields and buttons. */

export interface Advice {
  readonly text: string;
  /** True if the problem stops the layer from being drawn. */
  readonly isFailure: boolean;
  /** A button that fixes the problem: its label, and the attributes that it sets. */
  readonly fix: { readonly label: string; readonly changes: Readonly<Record<string, string>> } | undefined;
}

const fieldLabel = (attribute: string): string => `“${LAYER_LABELS[attribute as LayerAttribute] ?? attribute}”`;

const listIn = (value: unknown): string[] => (Array.isArray(value) ? value.map(String) : []);

function noPlaces({ values }: Problem): string {
  const headings = listIn(values.headings);
  const isNumbered = headings.every((heading, index) => heading === blankHeading(index));
  return [
    __('No countries, towns or coordinates were found in it.'),
    headings.length > 0 && isNumbered ? __('It has no headings, so its columns are numbered.') : '',
    isNumbered ? '' : filled(__('Its headings are %s.'), listed(headings)),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Replacement messages for problems whose own message tells the author to write HTML. */
const SENTENCES: Partial<Record<ProblemCode, (problem: Problem) => string | undefined>> = {
  'no-places': noPlaces,
  'html-page': () =>
    __('It holds a web page, and not a table. Open it, copy the cells, and paste them or save them as CSV.'),
  'not-decoded': () =>
    filled(__('Some of its letters could not be decoded. Save it as UTF-8, or choose its %s.'), fieldLabel('encoding')),
  'several-objects': ({ values: { kind, objects, chosen } }) => {
    if (!kind) return undefined;
    const sentence =
      kind === 'sheet'
        ? __('It has the sheets %1$s, and %2$s is used. To use another, move it to the front of the workbook.')
        : __('It has the layers %1$s, and %2$s is used. To use another, zip its files alone.');
    return filled(sentence, listed(listIn(objects)), quoted(String(chosen)));
  },
  'ambiguous-country': ({ values }) =>
    filled(
      __('Its states or provinces fit several countries: %1$s. Choose one under %2$s.'),
      listIn(values.countries).map(countryNameOf).join(', '),
      `“${STATES_LABEL}”`,
    ),
  'several-values': ({ attribute = 'color-by' }) =>
    filled(__('Several columns could be shown. Choose one under %s.'), fieldLabel(attribute)),
  'several-series': ({ attribute = 'color-by', values }) =>
    filled(
      __('It has the series %1$s, and shows the first. Choose another under %2$s.'),
      listed(listIn(values.series)),
      fieldLabel(attribute),
    ),
  'conflicting-values': ({ values: { place, column } }) =>
    place && column
      ? filled(__('It has several values for %1$s. They differ in %2$s.'), String(place), quoted(String(column)))
      : undefined,
  'unknown-column': ({ attribute, values: { name } }) =>
    attribute && name
      ? filled(__('%1$s names %2$s, and the file has no such column.'), fieldLabel(attribute), quoted(String(name)))
      : undefined,
};

export const sentenceOf = (problem: Problem): string =>
  SENTENCES[problem.code]?.(problem) ?? capitalize(problem.message);

/** A sentence that points to the field a problem is about, if the problem's own sentence does not name it. */
function fieldHint(problem: Problem): string {
  const { code, attribute } = problem;
  if (code === 'no-places')
    return filled(
      __('Name them in %1$s and %2$s or in %3$s, or give %4$s under “More about the file”.'),
      ...['latitude-by', 'longitude-by', 'place-by', 'shapes'].map(fieldLabel),
    );
  const hasField = attribute && Object.hasOwn(LAYER_LABELS, attribute);
  return hasField && !SENTENCES[code]?.(problem) ? filled(__('See %s.'), fieldLabel(attribute)) : '';
}

function fixOf({ fix, values: { condition } }: Problem): Advice['fix'] {
  if (!fix) return undefined;
  const settings = Object.entries(fix).map(([attribute, text]) =>
    text ? filled(__('Set %1$s to %2$s'), fieldLabel(attribute), text) : filled(__('Set %s'), fieldLabel(attribute)),
  );
  return { label: condition ? filled(__('Keep only %s'), String(condition)) : settings.join('; '), changes: fix };
}

/** Advice for all of a layer's problems except its skipped rows, which `leftOut()` lists. */
export function adviceOn({ failure, fileProblems = [], report }: LayerState): Advice[] {
  const problems = failure ? [failure, ...fileProblems] : (report?.problems ?? []);
  return problems
    .filter((problem) => problem === failure || problem.fix || !Array.isArray(problem.values.rows))
    .map((problem) => ({
      text: `${sentenceOf(problem)} ${fieldHint(problem)}`.trim(),
      isFailure: problem === failure,
      fix: fixOf(problem),
    }));
}

export function summaryOf({ rows, drawn, skipped }: LayerReport): string {
  // The report's list of skipped rows is capped, so show "+" when it is full.
  const left = skipped.length.toLocaleString() + (skipped.length < MOST_SKIPPED ? '' : '+');
  const counts = filled(
    __('Rows: %1$s. On the globe: %2$s. Left out: %3$s.'),
    rows.toLocaleString(),
    drawn.toLocaleString(),
    left,
  );
  const rest =
    rows > drawn + skipped.length ? __('The rest are of other times, have no value, or fail a condition.') : '';
  return `${counts} ${rest}`.trim();
}

const MOST_LISTED = 300;
const MOST_NAMED = 8;

/**
 * The rows that a layer skipped, with their cells. Rows with the same reason are grouped, so that they do not bury the
 * rest.
 */
export function leftOut({ skipped }: LayerReport, survey: Survey | undefined) {
  const byReason = new Map<string, number[]>();
  for (const { row, reason } of skipped) (byReason.get(reason) ?? byReason.set(reason, []).get(reason))?.push(row);
  const rows = [...byReason].slice(0, MOST_LISTED).map(([reason, [row = 0, ...others]]) => {
    const cells = survey?.table.row(row - survey.table.facts.firstNumber) ?? [];
    const also = others.slice(0, MOST_NAMED).join(', ') + (others.length > MOST_NAMED ? `… (${others.length})` : '');
    return {
      row,
      reason: `${capitalize(reason)}.${also && ` ${filled(__('Also in rows: %s'), also)}`}`,
      cells: shorten(cells.map(textOf).filter(Boolean).join(' · '), 100),
    };
  });
  return { rows, more: byReason.size > MOST_LISTED ? filled(__('These are the first %s.'), MOST_LISTED) : '' };
}
