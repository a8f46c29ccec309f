import type { Drawing } from '../../data/drawing.ts';
import type { LayerValues } from '../../spec/layer-parameters.ts';
import { numberText } from '../data/number-text.ts';

/** The lines that tell a visitor when a layer's picture is not the whole truth. */

/** A file or a stream is failing. `since` is when the data on show was last current, if there is any. */
export interface Outage {
  readonly since: number | undefined;
}

const filledIn = (label: string, values: Readonly<Record<string, string>>): string =>
  label.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    Object.hasOwn(values, name) ? (values[name] as string) : placeholder,
  );

export function unplacedNote(
  { unplaced, dataset: { kept } }: Drawing,
  values: LayerValues,
  lang: string | undefined,
): string {
  if (unplaced === 0) return '';
  return filledIn(values.unplacedLabel, { count: numberText(unplaced, lang, {}), total: numberText(kept, lang, {}) });
}

/** The time is the visitor's own, with its date unless that is today. */
export function outageNote({ since }: Outage, values: LayerValues, lang: string | undefined): string {
  if (since === undefined) return values.failedLabel;
  const date = new Date(since);
  const isToday = date.toDateString() === new Date().toDateString();
  const time = date.toLocaleString(lang, { timeStyle: 'short', ...(!isToday && { dateStyle: 'medium' }) });
  return filledIn(values.staleLabel, { time });
}
