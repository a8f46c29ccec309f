import { decimalOf, PLAIN_NUMBER, signed, textOf } from '../core/text.ts';

/** Numbers as spreadsheets write them. */

/** 1,234 and 1.234 are each a little more than one in some countries, and more than a thousand in others. */
const AMBIGUOUS = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
/** India groups digits in twos. A date is no number. */
const NUMBER = /^[-+]?(\d+[.,]?\d*|[.,]\d+|\d{1,3}([.,])(\d{2,3}\2)*\d{3}((?!\2)[.,]\d*)?)(e[-+]?\d+)?$/i;
/** Without units of money, per cent signs, or spaces and apostrophes between thousands. */
const digitsOf = (cell: unknown): string => {
  const text = textOf(cell);
  return PLAIN_NUMBER.test(text) ? text : signed(text.slice(0, 80).replace(/[\p{Sc}%\s'’]|px$/gu, ''));
};

/** The decimal mark that a number shows, if it leaves no doubt. */
function decimalMarkOf(digits: string): string | undefined {
  const marks = digits.match(/[.,]/g) ?? [];
  const last = marks.at(-1);
  if (!last || AMBIGUOUS.test(digits) || !NUMBER.test(digits)) return undefined;
  const groups = marks.length > 1 && marks[0] === last;
  return groups === (last === '.') ? ',' : '.';
}

/**
 * Gives a reader for the numbers of one column, which all have the same decimal mark. `others` are cells of the same
 * file that show which it is, and `usual` is the mark that goes with its delimiter.
 */
export function numberReader(
  column: readonly unknown[],
  others: readonly unknown[],
  usual: string,
  warn: (text: string) => void,
) {
  const isText = (cell: unknown) => typeof cell === 'string';
  const shown =
    digitsOf(column.find((cell) => isText(cell) && /[.,]/.test(cell) && decimalMarkOf(digitsOf(cell)))) ||
    // Degrees have no thousands, so three decimals leave no doubt.
    others
      .filter(isText)
      .map((cell) => digitsOf(cell).replace(/[.,]\d+$/, '$&0000'))
      .find(decimalMarkOf);
  const mark = shown ? decimalMarkOf(shown) : usual;
  let isWarned = Boolean(shown);
  return (cell: unknown): number => {
    if (typeof cell === 'number') return cell;
    const digits = digitsOf(cell);
    if (/^\d+([.,]\d\d?)?$/.test(digits)) return decimalOf(digits);
    const decimal = decimalMarkOf(digits) ?? mark;
    const amount = NUMBER.test(digits)
      ? Number(digits.replaceAll(decimal === '.' ? ',' : '.', '').replace(',', '.'))
      : NaN;
    if (!isWarned && AMBIGUOUS.test(digits) && (usual === ',' || digits.includes(','))) {
      isWarned = true;
      warn(`"${digits}" could be read in two ways, and is taken as ${amount}. Save it without thousands separators`);
    }
    return amount;
  };
}
