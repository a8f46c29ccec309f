/** Reading values as people type them, and as editors rewrite them. */

// The primes are there because WordPress turns a quote that follows a digit into one.
const QUOTED = /^[“”„‟‘’‚«»‹›″′"'](.*)[“”‟‘’«»‹›″′"']$/s;
/** A quote that closes early shows that the outer two are no pair: "Blue Marble" by "NASA". */
const CLOSES_EARLY = /^.[^“”"]*[^\s“”"=][”"][\s,.:;]/s;

/** Drops outer spaces, and the quotes that an editor curled and so made part of the value. */
export function unquote(text: string): string {
  const trimmed = text.trim();
  return CLOSES_EARLY.test(trimmed) ? trimmed : (QUOTED.exec(trimmed)?.[1] ?? trimmed).trim();
}

/**
 * To HTML a curly quote is no quote, so rings=“1.3 2.2” arrives as rings=“1.3 and an attribute named 2.2”.
 * This puts such a value together again from the `following` attribute names.
 */
export function rejoin(start: string, following: () => string[]): string {
  // An apostrophe inside the first word closes nothing.
  if (!/^[“”„‘«»″]/.test(start) || /.[“”’«»″]$/.test(start)) return start;
  const words = following();
  const last = words.findIndex((word) => /[“”’«»″]$/.test(word));
  return [start, ...words.slice(0, last + 1)].join(' ');
}

/** Splits at commas and spaces that are outside brackets, so `rgb(1, 2, 3)` stays whole. */
export function splitList(text: string): string[] {
  const items = [''];
  let depth = 0;
  for (const character of text) {
    if (character === '(') depth++;
    if (character === ')') depth--;
    if (depth === 0 && /[\s,]/.test(character)) items.push('');
    else items[items.length - 1] += character;
  }
  return items.filter(Boolean);
}

/** For quoting in a message. */
export const shorten = (text: string, most = 80): string => (text.length > most ? `${text.slice(0, most)}…` : text);

/** A cell of a table, which a script may have filled with anything. */
export function textOf(cell: unknown): string {
  if (typeof cell === 'string') return cell.trim();
  if (typeof cell !== 'object' || cell === null) return String(cell ?? '');
  if (cell instanceof Date) return Number.isNaN(Number(cell)) ? '' : cell.toISOString();
  return Array.isArray(cell)
    ? `[${cell
        .slice(0, 8)
        .map((item) => (typeof item === 'object' ? '…' : String(item)))
        .join(', ')}]`
    : '{…}';
}
