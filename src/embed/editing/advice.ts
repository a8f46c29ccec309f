import { shorten, textOf } from '../../core/text.ts';
import { MOST_SKIPPED } from '../../data/read/tally.ts';
import type { LayerReport } from '../../data/report.ts';
import { LAYER_LABELS, type LayerAttribute } from './layer-form.ts';
import type { Survey } from './survey.ts';
import { __, filled } from './translate.ts';

/** A layer's errors and notes name attributes. Someone in an editor sees fields. */

const field = (attribute: string): string => `“${LAYER_LABELS[attribute as LayerAttribute] ?? attribute}”`;

/** Cells and headings stand in straight quotes, and are left as they are. */
const MENTION =
  /,? as in encoding="[^"]*"|\b(columns|shapes)="…"|"[^"]*"|\b\w+-by\b|(?<=\b(?:in|with|by|set) )(?:where|shapes|encoding|decimal|mark)\b|^where\b/g;

export function inEditorsWords(message: string): string {
  return message
    .replace(/ Its headings are "Column 1".*/s, ` ${__('It has no headings, so its columns are numbered.')}`)
    .replace(/^<[\w-]+> could not load .*?(?:"|its data): /s, '')
    .replace(/ Choose with where=.*/s, '')
    .replace(MENTION, (found, named?: string) =>
      named ? field(named) : found.startsWith('"') ? found : found.endsWith('"') ? '' : field(found),
    )
    .replace(/^./, (initial) => initial.toUpperCase());
}

export function summaryOf({ rows, drawn, skipped }: LayerReport): string {
  // A report lists only so many of them.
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

/** The rows that a layer has left out, with their cells. A total that has a row for each year is listed once, or it would bury the rest. */
export function leftOut({ skipped }: LayerReport, survey: Survey | undefined) {
  const byReason = new Map<string, number[]>();
  for (const { row, reason } of skipped) (byReason.get(reason) ?? byReason.set(reason, []).get(reason))?.push(row);
  const rows = [...byReason].slice(0, MOST_LISTED).map(([reason, [row = 0, ...others]]) => {
    const cells = survey?.table.row(row - survey.table.facts.firstNumber) ?? [];
    const also = others.slice(0, MOST_NAMED).join(', ') + (others.length > MOST_NAMED ? `… (${others.length})` : '');
    return {
      row,
      reason: `${inEditorsWords(reason)}.${also && ` ${filled(__('Also in rows: %s'), also)}`}`,
      cells: shorten(cells.map(textOf).filter(Boolean).join(' · '), 100),
    };
  });
  return { rows, more: byReason.size > MOST_LISTED ? filled(__('These are the first %s.'), MOST_LISTED) : '' };
}
