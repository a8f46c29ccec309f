import { MOST_SKIPPED } from '../../data/read/tally.ts';
import type { LayerReport } from '../../data/report.ts';
import { LAYER_LABELS, type LayerAttribute } from './layer-form.ts';
import { __, filled } from './translate.ts';

/** A layer's errors and notes name attributes. Someone in an editor sees fields. */

const field = (attribute: string): string => `“${LAYER_LABELS[attribute as LayerAttribute] ?? attribute}”`;

/** Cells and headings stand in straight quotes, and are left as they are. */
const MENTION =
  /,? as in encoding="[^"]*"|\b(columns|shapes)="…"|"[^"]*"|\b\w+-by\b|(?<=\b(?:in|with|by|set) )(?:where|shapes|encoding|decimal|mark)\b|^where\b/g;

export function inEditorsWords(message: string): string {
  return message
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
  return filled(
    __('Rows: %1$s. On the globe: %2$s. Left out: %3$s.'),
    rows.toLocaleString(),
    drawn.toLocaleString(),
    left,
  );
}
