import { readValue } from '../model/settings.ts';

/** Numbers as spreadsheets write them. */

const PLAIN = /^-?\d+(\.\d+)?$/;
/** 1,234 and 1.234 are each a little more than one in some countries, and more than a thousand in others. */
const AMBIGUOUS = /^-?[1-9]\d{0,2}[.,]\d{3}$/;
const NUMBER = /^[-+]?(\d[\d.,]*|[.,]\d+)(e[-+]?\d+)?$/i;

export const textOf = (cell: unknown): string => String(cell ?? '').trim();

/** `NaN` for anything but degrees. A latitude may be as large as a longitude here, so that a swap can be told. */
export function readDegrees(cell: unknown, axis: 'latitude' | 'longitude'): number {
  if (typeof cell === 'number') return cell;
  const text = textOf(cell).replace(/^'/, '');
  if (PLAIN.test(text)) return Number(text);
  const eastward =
    axis === 'longitude'
      ? text
      : text.replace(
          /(?<![a-z])[NSEW](?![a-z\d+-])|^[NSEW]/i,
          (letter) => ({ N: 'E', S: 'W' })[letter.toUpperCase()] ?? '?',
        );
  return readValue('longitude', eastward.slice(0, 80)) ?? NaN;
}

/** Without units of money, per cent signs, or spaces and apostrophes between thousands. */
const digitsOf = (cell: unknown): string =>
  textOf(cell)
    .slice(0, 80)
    .replace(/[\p{Sc}%\s'’]/gu, '')
    .replace(/^[−–]|^\((?=.*\)$)/, '-')
    .replace(/(?<=^-.*)\)$/, '');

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
  const texts = column.filter((cell) => typeof cell === 'string').map(digitsOf);
  const shown = [...texts, ...others.map((cell) => digitsOf(cell).replace(/[.,]\d+$/, '$&0000'))].find(decimalMarkOf);
  const mark = shown ? decimalMarkOf(shown) : usual;
  const read = (cell: unknown): number => {
    if (typeof cell === 'number') return cell;
    const digits = digitsOf(cell);
    const decimal = decimalMarkOf(digits) ?? mark;
    return NUMBER.test(digits) ? Number(digits.replaceAll(decimal === '.' ? ',' : '.', '').replace(',', '.')) : NaN;
  };
  const doubtful = !shown && texts.find((text) => AMBIGUOUS.test(text) && (usual === ',' || text.includes(',')));
  if (doubtful)
    warn(
      `"${doubtful}" could be read in two ways, and is taken as ${read(doubtful)}. Save it without thousands separators`,
    );
  return read;
}
