import type { Drawing } from '../../data/drawing.ts';
import type { LayerValues } from '../../spec/layer-parameters.ts';
import { numberText } from '../data/number-text.ts';

// The legend's notes, which tell the user that a layer is incomplete or out of date.

/** A file or a stream is failing. `since` is when the data on screen was last current, if there is any data. */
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

/** The time is in the user's time zone, and includes the date unless that is today. */
export function outageNote({ since }: Outage, values: LayerValues, lang: string | undefined): string {
  if (since === undefined) return values.failedLabel;
  const date = new Date(since);
  const isToday = date.toDateString() === new Date().toDateString();
  const time = date.toLocaleString(lang, { timeStyle: 'short', ...(!isToday && { dateStyle: 'medium' }) });
  return filledIn(values.staleLabel, { time });
}
