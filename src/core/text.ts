/** Reading values as people type them, and as editors rewrite them. */

// The primes are there because WordPress turns a quote that follows a digit into one.
const QUOTED = /^[“”„‟‘’‚«»‹›″′"'](.*)[“”‟‘’«»‹›″′"']$/s;
/** A quote that closes early shows that the outer two are no pair: "Blue Marble" by "NASA". */
const CLOSES_EARLY = /^.[^“”"]*[^\s“”"=][”"][\s,.:;]/s;
const QUANTITY = /^([+-]?) ?((?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?) ?(\D*)$/;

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

/** Thousands that cannot be a decimal: parted by a space or an apostrophe, marked twice, or followed by a fraction. */
const GROUPED = [
  /(?<![\d.,])\d{1,3}([ '’])\d{3}(\1\d{3}){0,4}(?!\d)/,
  /(?<![\d.,])\d{1,3}([.,])\d{3}(\1\d{3}){1,4}(?!\d)/,
  /(?<![\d.,])\d{1,3}([.,])\d{3}(?=(?!\1)[.,]\d)/,
];
const ungroup = (text: string): string =>
  GROUPED.reduce((plain, groups) => plain.replace(groups, (digits) => digits.replace(/\D/g, '')), text);

/** Takes 1,200 and 1.200 as twelve hundred, for a quantity that is never as small as their other reading. */
export const asThousands = (text: string): string => text.replace(/^(\D*[1-9]\d{0,2})[,.](?=\d{3}\D*$)/, '$1');

/** How many base units each accepted unit is. The empty name is a bare number. */
export type Units = ReadonlyMap<string, number>;

const LONGEST_QUANTITY = 400;

/** A number with an optional unit, in base units; `undefined` for anything else. */
export function readQuantity(text: string, units: Units): number | undefined {
  if (text.length > LONGEST_QUANTITY) return undefined;
  const plain = text
    .toLowerCase()
    .replace(/[−–—‐‑]/g, '-')
    .replace(/\s+/g, ' ');
  const [, sign = '', digits = '', unit = ''] = QUANTITY.exec(ungroup(plain)) ?? [];
  const factor = units.get(unit.replaceAll(' ', ''));
  if (!digits || factor === undefined) return undefined;
  // Adding zero turns -0 into 0.
  return Number(sign + digits.replace(',', '.')) * factor + 0;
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

/** Without full-width digits or Excel's marks for text, and with the minus of accountants in front. */
export const signed = (text: string): string =>
  /^['=(−–]|-$|[！-～]/.test(text)
    ? text
        .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
        .replace(/^'|^="(.*)"$/, '$1')
        .replace(/^\((.*)\)$|^(.*\d)-$|^[−–]/, '-$1$2')
    : text;

export const decimalOf = (digits = '0'): number => parseFloat(digits.includes(',') ? digits.replace(',', '.') : digits);

/** Digits with at most a minus and a decimal mark, which most cells are. */
export const PLAIN_NUMBER = /^-?\d+([.,]\d+)?$/;
