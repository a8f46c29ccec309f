/** Helpers for reading text as people type it, and as CMS editors rewrite it. */

// Matches text in any kind of quotes. Primes (″ ′) are included because WordPress turns a quote after a digit into one.
const QUOTED = /^[“”„‟‘’‚«»‹›″′"'](.*)[“”‟‘’«»‹›″′"']$/s;
/** Matches text whose first and last quotes are not a pair, such as "Blue Marble" by "NASA". */
const CLOSES_EARLY = /^.[^“”"]*[^\s“”"=][”"][\s,.:;]/s;

/**
 * Trims the text and removes surrounding quotes, which become part of an attribute's value when an editor makes them
 * curly.
 */
export function unquote(text: string): string {
  const trimmed = text.trim();
  return CLOSES_EARLY.test(trimmed) ? trimmed : (QUOTED.exec(trimmed)?.[1] ?? trimmed).trim();
}

/**
 * Repairs an attribute value that was written in curly quotes. HTML does not treat those as quotes, so rings=“1.3 2.2”
 * is parsed as rings=“1.3 plus an attribute named 2.2”. `following` returns the names of the next attributes.
 */
export function rejoin(start: string, following: () => string[]): string {
  // Nothing to repair unless the value opens a curly quote and does not end with a closing one.
  if (!/^[“”„‘«»″]/.test(start) || /.[“”’«»″]$/.test(start)) return start;
  const words = following();
  const last = words.findIndex((word) => /[“”’«»″]$/.test(word));
  return [start, ...words.slice(0, last + 1)].join(' ');
}

/** Splits at commas and spaces outside parentheses, so `rgb(1, 2, 3)` stays whole. */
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

/** Truncates text with an ellipsis, for quoting in a message. */
export const shorten = (text: string, most = 80): string => (text.length > most ? `${text.slice(0, most)}…` : text);

/** Converts a table cell to trimmed text. Rows from a script can hold any kind of value. */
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

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Lower-cases text and removes its accents. */
export const foldCase = (text: string): string => text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');

/** Matches the start of an HTML page, which servers often send in place of a missing or private file. */
export const HTML_PAGE = /^\s*<(!doctype html|html|head|body)/i;
