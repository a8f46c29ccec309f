/** The number parser that table cells, `where` and attributes all share. */

export type DecimalMark = '.' | ',';

/** A number as it is written, split into its parts. */
export interface Amount {
  readonly sign: 1 | -1;
  /** The digits, with any points, commas and exponent. Spaces and apostrophes between thousands have been removed. */
  readonly digits: string;
  /** The currency before the digits, or an empty string. */
  readonly currency: string;
  /** The text after the digits, such as a unit. */
  readonly suffix: string;
  /** True if there is a space between the digits and the suffix. */
  readonly isSpaced: boolean;
}

export const CURRENCY = String.raw`[A-Z]{0,3}\p{Sc}|[A-Z]{3}|(?:kr|Rs|Fr)\.?|zł|Kč`;

/**
 * Matches a sign, a currency, another sign, the digits, and a suffix without digits. CHF-123 matches, but an id such as
 * ABC-123 does not.
 */
const AMOUNT = new RegExp(
  String.raw`^([-+]?)\s*(?:(${CURRENCY})(?:(?<![A-Z])|(?<=CHF|EUR|GBP|USD)|\s))?\s*([-+−]?)((?:\d[\d\s'’.,]*)?[.,]?\d[.,]?(?:[eE][-+−]?\d+)?)(\s*)(\D*)$`,
  'u',
);
/** Matches digits grouped in threes, or in twos as in India. A date such as 1.2.2024 does not match. */
const DIGITS = /^(\d+[.,]?\d*|[.,]\d+|\d{1,3}([.,])(\d{2,3}\2)*\d{3}((?!\2)[.,]\d*)?)(e[-+]?\d+)?$/i;
const SPACED_THOUSANDS = /^\d{1,3}([\s'’]\d{3})+(?!\d)/;
const LONGEST = 400;

/**
 * Normalises full-width digits, removes Excel's text markers (' and ="…"), and turns accounting's (5) or 5- into -5.
 */
export const signed = (text: string): string =>
  /^['=(−–—‐‑]|-$|[！-～]/.test(text)
    ? text
        .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
        .replace(/^'|^="(.*)"$/, '$1')
        .replace(/^\((.*)\)$|^(.*\d)-$|^[−–—‐‑]/, '-$1$2')
    : text;

export function amountOf(text: string): Amount | undefined {
  const match = text.length <= LONGEST && AMOUNT.exec(signed(text));
  if (!match) return undefined;
  const [, first, currency = '', second, spaced = '', gap, suffix = ''] = match;
  const digits = spaced.replace(SPACED_THOUSANDS, (groups) => groups.replace(/\D/g, '')).replace('−', '-');
  if (!DIGITS.test(digits) || (first && second)) return undefined;
  return { sign: /[-−]/.test(`${first}${second}`) ? -1 : 1, digits, currency, suffix, isSpaced: Boolean(gap) };
}

/**
 * True for digits such as 1,234 or 1.234, where the separator is a decimal mark in some countries and groups thousands
 * in others.
 */
export const isAmbiguous = (digits: string): boolean => /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits);

/** The decimal separator that these digits imply, or `undefined` if they could have either. */
export function decimalMarkIn(digits: string): DecimalMark | undefined {
  const marks = digits.match(/[.,]/g) ?? [];
  const last = marks.at(-1);
  if (!last || isAmbiguous(digits)) return undefined;
  const partsThousands = marks.length > 1 && marks[0] === last;
  return partsThousands === (last === '.') ? ',' : '.';
}

/** Rewrites the digits in JavaScript's syntax. `mark` is the decimal separator to assume if they are ambiguous. */
export const plainDigits = (digits: string, mark: DecimalMark): string =>
  digits.replaceAll((decimalMarkIn(digits) ?? mark) === '.' ? ',' : '.', '').replace(',', '.');

/**
 * The amount's value times 10 ** `zeros`. That power is added to the exponent, because 4.1 * 1e6 is not exactly
 * 4,100,000.
 */
export function valueOfAmount({ sign, digits }: Amount, mark: DecimalMark, zeros = 0): number {
  const [plain, exponent = '0'] = plainDigits(digits, mark).split(/e/i);
  // Adding zero turns -0 into 0.
  return sign * Number(`${plain}e${Number(exponent) + zeros}`) + 0;
}

/** Maps each accepted unit to its size in base units. The empty string stands for a number without a unit. */
export type Units = ReadonlyMap<string, number>;

/** Parses an attribute's number and optional unit, and returns it in base units. `1,234` is read as 1.234. */
export function readQuantity(text: string, units: Units): number | undefined {
  const amount = amountOf(text);
  const factor = amount && units.get(amount.suffix.toLowerCase().replace(/\s/g, ''));
  if (!amount || amount.currency || factor === undefined) return undefined;
  return valueOfAmount(amount, amount.digits.includes(',') ? ',' : '.') * factor + 0;
}

/** Removes the separator from 1,200 or 1.200. Use it for quantities where 1.2 would be implausibly small. */
export const asThousands = (text: string): string => text.replace(/^(\D*[1-9]\d{0,2})[,.](?=\d{3}\D*$)/, '$1');
