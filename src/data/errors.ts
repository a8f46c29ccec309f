import { shorten } from '../core/text.ts';

/** A file that cannot be drawn. Its message completes "could not load …:", and names the cure. */
export class DataError extends Error {}

/** A row that cannot be drawn. It is no Error: a stack trace for each of a million rows would take seconds. */
export class BadRow {
  readonly reason: string;
  /** What it may say about the file as a whole. A `sum` is a spreadsheet's own, and no fault. */
  readonly symptom: 'swapped' | 'projected' | 'sum' | undefined;

  constructor(reason: string, symptom?: BadRow['symptom']) {
    this.reason = reason;
    this.symptom = symptom;
  }
}

export const quoted = (text: string): string => `"${shorten(text, 60)}"`;

/** For a message. */
export function listed(texts: readonly string[], most = 12): string {
  const rest = texts.length - most;
  return texts.slice(0, most).map(quoted).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
