import { problem, type Problem } from '../../core/problems.ts';
import { signed, textOf } from '../../core/text.ts';
import { listed, quoted } from '../errors.ts';
import type { TableFacts } from '../table.ts';
import { plainDecimal } from './decimal.ts';

/** Numbers as spreadsheets and statistics offices write them. */

/** 1,234 and 1.234 are each a little more than one in some countries, and more than a thousand in others. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
/** India groups digits in twos. A date is no number. */
const NUMBER = /^(\d+[.,]?\d*|[.,]\d+|\d{1,3}([.,])(\d{2,3}\2)*\d{3}((?!\2)[.,]\d*)?)(e[-+]?\d+)?$/i;
const SPACED_THOUSANDS = /^\d{1,3}([\s'’]\d{3})+(?!\d)/;

const CURRENCY = String.raw`[A-Z]{0,3}\p{Sc}|[A-Z]{3}|(?:kr|Rs|Fr)\.?|zł|Kč`;
/** A sign, a currency, a sign, the digits, and up to two words. */
const AMOUNT = new RegExp(
  String.raw`^([-+]?)\s*(?:(${CURRENCY})(?:(?<![A-Z])|\s))?\s*([-+−]?)((?:\d[\d\s'’.,]*)?[.,]?\d\.?(?:[eE][-+]?\d+)?)(\s*)([\p{L}\p{Sc}%‰°][\p{L}\p{Sc}²³/.]{0,11})?(?:\s(\p{L}{1,8}|\p{Sc}))?$`,
  'u',
);
const IS_CURRENCY = new RegExp(`^(${CURRENCY})$`, 'u');

const MAGNITUDES: Readonly<Record<string, number>> = {
  k: 1e3,
  K: 1e3,
  thousand: 1e3,
  Tsd: 1e3,
  M: 1e6,
  mn: 1e6,
  million: 1e6,
  Mio: 1e6,
  B: 1e9,
  bn: 1e9,
  billion: 1e9,
  Mrd: 1e9,
  T: 1e12,
  tn: 1e12,
  trillion: 1e12,
};
/** Metres and a break in a series, unless the column has other magnitudes. */
const DOUBTFUL_MAGNITUDES: Readonly<Record<string, number>> = { m: 1e6, b: 1e9 };
/** Eurostat's: estimated, provisional and so on. */
const FLAGS = /^[bcdefinprsuz]{1,3}$/;

const MISSING = /^([-–—.…:_x?]*|:\s*[a-z]+|#?n\.?\/?[ad]\.?|nan|null|none|nil|no data|k\.? ?a\.?|#[a-z/\d]+[!?])$/i;

/** Whether a cell says that there is no value. */
export const isMissing = (text: string): boolean => MISSING.test(text);

interface Amount {
  readonly sign: number;
  readonly digits: string;
  readonly before: string;
  readonly isSpaced: boolean;
  readonly words: readonly string[];
}

function amountOf(text: string): Amount | undefined {
  const match = text.length <= 80 && AMOUNT.exec(signed(text.replace(/\s*(\[\w{1,3}\]|\*+)$/, '')));
  if (!match) return undefined;
  const [, first, before = '', second, spaced = '', gap, ...words] = match;
  const digits = spaced.replace(SPACED_THOUSANDS, (groups) => groups.replace(/\D/g, ''));
  const sign = /[-−]/.test(`${first}${second}`) ? -1 : 1;
  return NUMBER.test(digits)
    ? {
        sign,
        digits,
        before,
        isSpaced: Boolean(gap),
        words: words.filter(Boolean).map((word) => word.replace(/\.$/, '')),
      }
    : undefined;
}

/** The decimal mark that some digits show, if they leave no doubt. */
function markOfDigits(digits: string): string | undefined {
  const marks = digits.match(/[.,]/g) ?? [];
  const last = marks.at(-1);
  if (!last || AMBIGUOUS.test(digits)) return undefined;
  const groups = marks.length > 1 && marks[0] === last;
  return groups === (last === '.') ? ',' : '.';
}

/** The decimal marks that some cells show. */
export const decimalMarksIn = (texts: readonly string[]): Set<string> =>
  new Set(texts.flatMap((text) => (/[.,]/.test(text) && markOfDigits(amountOf(text)?.digits ?? '')) || []));

export interface Unit {
  readonly text: string;
  /** As in $40. */
  readonly isBefore: boolean;
}

/** How the numbers of one column are written. */
export interface NumberFormat {
  /** `NaN` for a cell that is no number, or is in another unit than the rest. */
  read(cell: unknown): number;
  /** How many digits a cell has after its decimal mark, if it is written out in full. */
  decimalsOf(cell: unknown): number | undefined;
  /** The share of its cells that are numbers, of those that have a value. */
  readonly share: number;
  readonly unit: Unit | undefined;
  readonly notes: readonly Problem[];
}

/** `fileMark` gives the mark for a column whose own cells do not show one. */
export function numberFormatOf(texts: readonly string[], fileMark: () => TableFacts['decimals']): NumberFormat {
  const present = texts.filter((text) => !isMissing(text));
  const amounts = present.flatMap((text) => amountOf(text) ?? []);
  const hasMagnitudes = amounts.some(({ words: [word = ''] }) => Object.hasOwn(MAGNITUDES, word));
  const magnitudes = hasMagnitudes ? { ...MAGNITUDES, ...DOUBTFUL_MAGNITUDES } : MAGNITUDES;
  const factorOf = ({ words: [word = ''] }: Amount) =>
    Object.hasOwn(magnitudes, word) ? (magnitudes[word] as number) : 1;
  const unitOf = (amount: Amount): string => {
    const word = amount.words[factorOf(amount) === 1 ? 0 : 1] ?? '';
    return amount.before || (amount.isSpaced && FLAGS.test(word) && isFlagged ? '' : word);
  };
  // Where every cell has the same letter, it is a unit.
  const isFlagged = amounts.some(({ words }) => words[0] !== amounts[0]?.words[0]) || amounts.length < 3;

  const counts = new Map<string, number>();
  for (const unit of amounts.map(unitOf)) if (unit) counts.set(unit, (counts.get(unit) ?? 0) + 1);
  const units = [...counts.keys()].sort((a, b) => (counts.get(b) as number) - (counts.get(a) as number));
  const [usualUnit = ''] = units;
  const areCurrencies = units.length > 1 && units.every((unit) => IS_CURRENCY.test(unit));

  const own = new Set(amounts.flatMap(({ digits }) => markOfDigits(digits) ?? []));
  const doubtful = amounts.find(({ digits }) => AMBIGUOUS.test(digits))?.digits;
  const { mark, isSure } = own.size === 1 ? { mark: [...own][0], isSure: true } : fileMark();
  const plainOf = (digits: string) =>
    digits.replaceAll((markOfDigits(digits) ?? mark) === '.' ? ',' : '.', '').replace(',', '.');

  function read(cell: unknown): number {
    if (typeof cell === 'number') return Number.isFinite(cell) ? cell : NaN;
    const quick = mark === '.' && typeof cell === 'string' ? plainDecimal(cell) : NaN;
    return Number.isFinite(quick) ? quick : readAmount(cell);
  }

  function readAmount(cell: unknown): number {
    const amount = amountOf(textOf(cell));
    const unit = amount && unitOf(amount);
    if (!amount || (unit && unit !== usualUnit && !areCurrencies && usualUnit)) return NaN;
    // Scaled by its exponent, since 4.1 times a million is not 4,100,000 in floats.
    const [digits, exponent = '0'] = plainOf(amount.digits).split(/e/i);
    const value = amount.sign * Number(`${digits}e${Number(exponent) + Math.log10(factorOf(amount))}`) + 0;
    return Number.isFinite(value) ? value : NaN;
  }

  const isInDoubt = doubtful !== undefined && own.size !== 1 && (!isSure || own.size > 1);
  return {
    read,
    decimalsOf(cell) {
      const amount = amountOf(textOf(cell));
      return amount && factorOf(amount) === 1 && !/e/i.test(amount.digits)
        ? (plainOf(amount.digits).split('.')[1]?.length ?? 0)
        : undefined;
    },
    share: present.filter((text) => !Number.isNaN(read(text))).length / present.length,
    unit:
      usualUnit && !areCurrencies && usualUnit !== 'px'
        ? { text: usualUnit, isBefore: amounts.some(({ before }) => before === usualUnit) }
        : undefined,
    notes: [
      ...(isInDoubt
        ? [
            problem(
              'ambiguous-number',
              `${quoted(doubtful)} could be read in two ways, and is taken as ${read(doubtful)}. To settle it, set decimal to point or comma.`,
              { attribute: 'decimal', fix: { decimal: mark === '.' ? 'point' : 'comma' } },
            ),
          ]
        : []),
      ...(areCurrencies
        ? [problem('mixed-units', `Amounts in ${listed(units)} are compared as if they were in one currency.`)]
        : []),
    ],
  };
}
