/** Numbers as spreadsheets write them. */

const PLAIN = /^-?\d+([.,]\d+)?$/;
/** 1,234 and 1.234 are each a little more than one in some countries, and more than a thousand in others. */
const AMBIGUOUS = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
/** India groups digits in twos. A date is no number. */
const NUMBER = /^[-+]?(\d+[.,]?\d*|[.,]\d+|\d{1,3}([.,])(\d{2,3}\2)*\d{3}((?!\2)[.,]\d*)?)(e[-+]?\d+)?$/i;
/** 38.7° N, N 38° 43′ 20″, 38:43:20, 38 43 20 and 38d43m20s: a side, a sign, three numbers, and a side. */
const DEGREES =
  /^([NSEW]?)\s*([-+−–]?)\s*(\d*[.,]?\d+(?:e-\d+)?)(?:\s*[°º˚d:\s]\s*([0-5]?\d(?:[.,]\d+)?)(?:\s*['′’m:\s]\s*((?:[0-5]?\d|60)(?:[.,]\d+)?)\s*(?:["″”]|''|s(?=\s*[NSEW]))?|\s*['′’m])?|\s*(?:[°º˚]|deg(?:rees)?))?\s*([NSEW]?)$/i;

export const textOf = (cell: unknown): string => (typeof cell === 'string' ? cell : String(cell ?? '')).trim();

/** Without full-width digits or Excel's marks for text, and with the minus of accountants in front. */
const signed = (text: string): string =>
  /^['=(−–]|-$|[！-～]/.test(text)
    ? text
        .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
        .replace(/^'|^="(.*)"$/, '$1')
        .replace(/^\((.*)\)$|^(.*\d)-$|^[−–]/, '-$1$2')
    : text;

const decimalOf = (digits = '0'): number => parseFloat(digits.includes(',') ? digits.replace(',', '.') : digits);

/** `NaN` for anything but degrees. A latitude may be as large as a longitude here, so that a swap can be told. */
export function readDegrees(cell: unknown, axis: 'latitude' | 'longitude'): number {
  const text = textOf(cell);
  if (PLAIN.test(text)) return decimalOf(text);
  const [, before = '', sign = '', degrees, minutes, seconds, after = ''] =
    DEGREES.exec(signed(text.slice(0, 80))) ?? [];
  const side = (axis === 'latitude' ? ['', 'N', 'S'] : ['', 'E', 'W']).indexOf((before + after).toUpperCase());
  if (!degrees || side < 0) return NaN;
  const amount = decimalOf(degrees) + decimalOf(minutes) / 60 + decimalOf(seconds) / 3600;
  // A minus beside S or W says the same thing twice.
  return side === 2 || (sign && sign !== '+') ? -amount : amount;
}

/** The two halves of "38.7, -9.1". A bare comma parts them only where nothing else does. */
export function pairOf(cell: string): string[] {
  const text = cell.slice(0, 80).replace(/^[([]\s*|\s*[)\]]$/g, '');
  const cuts = [/\s*[;/]\s*|,\s+/, /(?<=[NS]),?\s*(?=\d)/, /\s+/, /,/];
  return cuts.map((cut) => text.split(cut)).find((halves) => halves.length === 2) ?? [text];
}

/** Without units of money, per cent signs, or spaces and apostrophes between thousands. */
const digitsOf = (cell: unknown): string => {
  const text = textOf(cell);
  return PLAIN.test(text) ? text : signed(text.slice(0, 80).replace(/[\p{Sc}%\s'’]|px$/gu, ''));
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
