/** The one grammar of numbers, for the cells of tables, for `where` and for attributes. */

export type DecimalMark = '.' | ',';

/** A number as it is written, split into its parts. */
export interface Amount {
  readonly sign: 1 | -1;
  /** Digits, with any points, commas and exponent. Spaces and apostrophes between thousands are gone. */
  readonly digits: string;
  /** A currency before the digits, or nothing. */
  readonly currency: string;
  /** What follows the digits, such as a unit. */
  readonly suffix: string;
  /** Whether a space stands between the digits and the suffix. */
  readonly isSpaced: boolean;
}

export const CURRENCY = String.raw`[A-Z]{0,3}\p{Sc}|[A-Z]{3}|(?:kr|Rs|Fr)\.?|zł|Kč`;

/** A sign, a currency, a sign, the digits, and a suffix with no digit. An id such as ABC-123 does not match, but CHF-123 does. */
const AMOUNT = new RegExp(
  String.raw`^([-+]?)\s*(?:(${CURRENCY})(?:(?<![A-Z])|(?<=CHF|EUR|GBP|USD)|\s))?\s*([-+−]?)((?:\d[\d\s'’.,]*)?[.,]?\d[.,]?(?:[eE][-+−]?\d+)?)(\s*)(\D*)$`,
  'u',
);
/** India groups digits in twos. A date such as 1.2.2024 does not match. */
const DIGITS = /^(\d+[.,]?\d*|[.,]\d+|\d{1,3}([.,])(\d{2,3}\2)*\d{3}((?!\2)[.,]\d*)?)(e[-+]?\d+)?$/i;
const SPACED_THOUSANDS = /^\d{1,3}([\s'’]\d{3})+(?!\d)/;
const LONGEST = 400;

/** Removes full-width digits and Excel's marks for text, and turns an accountant's (5) or 5- into -5. */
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

/** 1,234 and 1.234 are each a little more than one in some countries, and more than a thousand in others. */
export const isAmbiguous = (digits: string): boolean => /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits);

/** The decimal mark that some digits show, if they leave no doubt. */
export function decimalMarkIn(digits: string): DecimalMark | undefined {
  const marks = digits.match(/[.,]/g) ?? [];
  const last = marks.at(-1);
  if (!last || isAmbiguous(digits)) return undefined;
  const partsThousands = marks.length > 1 && marks[0] === last;
  return partsThousands === (last === '.') ? ',' : '.';
}

/** The digits as JavaScript writes them. `mark` settles only those that are ambiguous. */
export const plainDigits = (digits: string, mark: DecimalMark): string =>
  digits.replaceAll((decimalMarkIn(digits) ?? mark) === '.' ? ',' : '.', '').replace(',', '.');

/** `zeros` is the power of ten to multiply by. It goes into the exponent, since 4.1 * 1e6 is not 4,100,000 in floats. */
export function valueOfAmount({ sign, digits }: Amount, mark: DecimalMark, zeros = 0): number {
  const [plain, exponent = '0'] = plainDigits(digits, mark).split(/e/i);
  // Adding zero turns -0 into 0.
  return sign * Number(`${plain}e${Number(exponent) + zeros}`) + 0;
}

/** How many base units each accepted unit is. The empty name is a bare number. */
export type Units = ReadonlyMap<string, number>;

/** An attribute's number with an optional unit, in base units. `1,234` is read as a decimal, as `1.234` is. */
export function readQuantity(text: string, units: Units): number | undefined {
  const amount = amountOf(text);
  const factor = amount && units.get(amount.suffix.toLowerCase().replace(/\s/g, ''));
  if (!amount || amount.currency || factor === undefined) return undefined;
  return valueOfAmount(amount, amount.digits.includes(',') ? ',' : '.') * factor + 0;
}

/** Takes 1,200 and 1.200 as twelve hundred, for a quantity that is never as small as their other reading. */
export const asThousands = (text: string): string => text.replace(/^(\D*[1-9]\d{0,2})[,.](?=\d{3}\D*$)/, '$1');
