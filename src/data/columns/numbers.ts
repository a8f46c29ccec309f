import { byFrequency } from '../../core/collections.ts';
import {
  amountOf,
  CURRENCY,
  decimalMarkIn,
  isAmbiguous,
  plainDigits,
  valueOfAmount,
  type Amount,
  type DecimalMark,
} from '../../core/number.ts';
import { problem, type Problem } from '../../core/problems.ts';
import { textOf } from '../../core/text.ts';
import { listed, quoted } from '../errors.ts';
import type { TableFacts } from '../table.ts';
import { plainDecimal } from './decimal.ts';

/** Infers a column's number format (decimal separator, unit and magnitude words) from all of its cells together. */

const IS_CURRENCY = new RegExp(`^(${CURRENCY})$`, 'u');
/** Matches the one or two words that may follow a cell's digits, as in "3 million t" or "21 °C". */
const WORDS = /^([\p{L}\p{Sc}%‰°][\p{L}\p{Sc}²³/.]{0,11})?(?:\s(\p{L}{1,8}|\p{Sc}))?$/u;
const FOOTNOTE = /\s*(\[\w{1,3}\]|\*+)+$/;

/** The power of ten that each magnitude word stands for. */
const MAGNITUDES: ReadonlyMap<string, number> = new Map(
  ['k K thousand Tsd', 'M mn million Mio', 'B bn billion Mrd', 'T tn trillion'].flatMap((words, index) =>
    words.split(' ').map((word) => [word, 3 * (index + 1)] as const),
  ),
);
/**
 * Adds "m" and "b". They count as magnitudes only if the column has others, since they also mean metres and a break in
 * a series.
 */
const WEAK_MAGNITUDES: ReadonlyMap<string, number> = new Map([...MAGNITUDES, ['m', 6], ['b', 9]]);
/** Letters that can be a unit or a magnitude, each with a pattern for the headings under which it is a unit. */
const UNIT_LETTERS = [
  { letter: 'K', unit: 'kelvin', heading: /temp|kelvin|[([]°?K[)\]]/i },
  { letter: 'T', unit: 'tonnes or teslas', heading: /\bton|weight|mass|tesla|[([]T[)\]]/i },
];
/** The flags that Eurostat writes after a number: "e" for estimated, "p" for provisional, and so on. */
const FLAGS = /^[bcdefinprsuz]{1,3}$/;

const MISSING = /^([-–—.…:_x?]*|:\s*[a-z]+|#?n\.?\/?[ad]\.?|nan|null|none|nil|no data|k\.? ?a\.?|#[a-z/\d]+[!?])$/i;

/** True if a cell is a placeholder for no value, such as "", "..", "N/A" or "#DIV/0!". */
export const isMissing = (text: string): boolean =>
  MISSING.test(text.endsWith(']') ? text.replace(FOOTNOTE, '') : text);

interface CellAmount extends Amount {
  readonly words: readonly [first: string, second: string];
}

function amountInCell(text: string): CellAmount | undefined {
  const amount = text.length <= 80 ? amountOf(text.replace(FOOTNOTE, '')) : undefined;
  const [words, first = '', second = ''] = (amount && WORDS.exec(amount.suffix)) ?? [];
  return amount && words !== undefined ? { ...amount, words: [first.replace(/\.$/, ''), second] } : undefined;
}

/** The decimal separators that these cells unambiguously use. */
export const decimalMarksIn = (texts: readonly string[]): Set<DecimalMark> =>
  new Set(texts.flatMap((text) => (/[.,]/.test(text) && decimalMarkIn(amountInCell(text)?.digits ?? '')) || []));

export interface Unit {
  readonly text: string;
  /** True if the unit comes before the number, as in $40. */
  readonly isBefore: boolean;
}

const MAGNITUDE_WORDS = { usual: MAGNITUDES, weak: WEAK_MAGNITUDES, none: new Map<string, number>() };

/** How the cells of a column write their numbers. */
export interface NumberStyle {
  readonly mark: DecimalMark;
  /** Which words multiply a number. */
  readonly magnitudes: keyof typeof MAGNITUDE_WORDS;
  /** True if a letter after a number may be a Eurostat flag. */
  readonly isFlagged: boolean;
  /** The only unit that a cell may have. If it is empty, any unit is accepted. */
  readonly unit: string;
}

type WordStyle = Pick<NumberStyle, 'magnitudes' | 'isFlagged'>;

const zerosOf = ({ words }: CellAmount, { magnitudes }: WordStyle): number =>
  MAGNITUDE_WORDS[magnitudes].get(words[0]) ?? 0;

function unitOf(amount: CellAmount, style: WordStyle): string {
  const word = amount.words[zerosOf(amount, style) === 0 ? 0 : 1];
  return amount.currency || (amount.isSpaced && FLAGS.test(word) && style.isFlagged ? '' : word);
}

function readAmount(cell: unknown, style: NumberStyle): number {
  const amount = amountInCell(textOf(cell));
  const unit = amount && unitOf(amount, style);
  if (!amount || (unit && style.unit && unit !== style.unit)) return NaN;
  const value = valueOfAmount(amount, style.mark, zerosOf(amount, style));
  return Number.isFinite(value) ? value : NaN;
}

/** Returns a function that parses a cell. It gives `NaN` for one that is no number, or that has another unit. */
export const numberReaderOf =
  (style: NumberStyle) =>
  (cell: unknown): number => {
    if (typeof cell === 'number') return Number.isFinite(cell) ? cell : NaN;
    const quick = style.mark === '.' && typeof cell === 'string' ? plainDecimal(cell) : NaN;
    return Number.isFinite(quick) ? quick : readAmount(cell, style);
  };

export interface NumberFormat {
  readonly style: NumberStyle;
  /** Parses a cell. Returns `NaN` if it is not a number, or has a different unit from the rest of the column. */
  read(cell: unknown): number;
  /** Parses a number that the author typed in `where`, `domain` or `steps`, using the column's format. */
  readTyped(text: string): number;
  /** The number of decimal places in a cell, or `undefined` if it has an exponent or a magnitude word. */
  decimalsOf(cell: unknown): number | undefined;
  /** The fraction of the column's non-missing cells that are numbers. */
  readonly share: number;
  readonly unit: Unit | undefined;
  readonly notes: readonly Problem[];
}

/** Decides which words multiply the column's numbers. The K in "288 K" could be thousands or kelvin. */
function magnitudesOf(
  amounts: readonly CellAmount[],
  heading: string,
): Pick<NumberStyle, 'magnitudes'> & { notes: Problem[] } {
  const magnified = amounts.filter(({ words }) => MAGNITUDES.has(words[0]));
  const [first] = magnified;
  if (!first) return { magnitudes: 'usual', notes: [] };
  const rival = UNIT_LETTERS.find(({ letter }) =>
    magnified.every(({ words, currency }) => words[0] === letter && !words[1] && !currency),
  );
  if (!rival) return { magnitudes: 'weak', notes: [] };
  if (rival.heading.test(heading)) return { magnitudes: 'none', notes: [] };
  // If every cell has the letter after a space, treat it as a unit. The numbers then show as written, which is right
  // either way.
  const isUnit = magnified.length === amounts.length && first.isSpaced;
  const magnitude = rival.letter === 'K' ? 'thousands' : 'trillions';
  const reading = isUnit
    ? `a unit, such as ${rival.unit}, and not as ${magnitude}`
    : `${magnitude}, and not as ${rival.unit}`;
  const message = `The ${rival.letter} after the numbers under ${quoted(heading)} is read as ${reading}.`;
  return {
    magnitudes: isUnit ? 'none' : 'usual',
    notes: [problem('ambiguous-unit', message, { values: { column: heading, letter: rival.letter } })],
  };
}

/**
 * Infers a column's number format. `fileMark` supplies the decimal separator if the column's own cells leave it
 * unclear.
 */
export function numberFormatOf(
  texts: readonly string[],
  heading: string,
  fileMark: () => TableFacts['decimals'],
): NumberFormat {
  const present = texts.filter((text) => !isMissing(text));
  const amounts = present.flatMap((text) => amountInCell(text) ?? []);
  const { magnitudes, notes: unitNotes } = magnitudesOf(amounts, heading);
  // A letter that follows every number is a unit, not a Eurostat flag.
  const isFlagged = amounts.some(({ words }) => words[0] !== amounts[0]?.words[0]) || amounts.length < 3;
  const units = byFrequency(amounts.map((amount) => unitOf(amount, { magnitudes, isFlagged })).filter(Boolean)).map(
    ([unit]) => unit,
  );
  const [usualUnit = ''] = units;
  const areCurrencies = units.length > 1 && units.every((unit) => IS_CURRENCY.test(unit));

  const own = new Set(amounts.flatMap(({ digits }) => decimalMarkIn(digits) ?? []));
  const doubtful = amounts.find(({ digits }) => isAmbiguous(digits))?.digits;
  const { mark, isSure } = own.size === 1 ? { mark: [...own][0] as DecimalMark, isSure: true } : fileMark();

  const style = { mark, magnitudes, isFlagged, unit: areCurrencies ? '' : usualUnit };
  const read = numberReaderOf(style);

  function readTyped(text: string): number {
    const amount = amountInCell(text);
    if (!amount) return NaN;
    const [word] = amount.words;
    const zeros = word === usualUnit ? 0 : (WEAK_MAGNITUDES.get(word) ?? WEAK_MAGNITUDES.get(word.toLowerCase()) ?? 0);
    if (word && zeros === 0 && usualUnit && word !== usualUnit && !areCurrencies) return NaN;
    // In a column of plain integers, the separator in a typed 50,000 groups thousands.
    const isPlain = amounts.length > 0 && amounts.every(({ digits }) => /^\d+$/.test(digits));
    const thousands = amount.digits.includes(',') ? '.' : ',';
    return valueOfAmount(amount, isPlain && zeros === 0 ? thousands : mark, zeros);
  }

  const notes = [...unitNotes];
  if (doubtful !== undefined && own.size !== 1 && (!isSure || own.size > 1)) {
    const message = `${quoted(doubtful)} could be read in two ways, and is taken as ${read(doubtful)}. To settle how ${quoted(heading)} is read, set decimal to point or comma.`;
    const fix = { decimal: mark === '.' ? 'point' : 'comma' };
    notes.push(problem('ambiguous-number', message, { attribute: 'decimal', values: { column: heading }, fix }));
  }
  if (areCurrencies) {
    const message = `Amounts in ${listed(units)} are compared as if they were in one currency.`;
    notes.push(problem('mixed-units', message, { values: { column: heading, units } }));
  }
  return {
    style,
    read,
    readTyped,
    decimalsOf(cell) {
      const amount = amountInCell(textOf(cell));
      return amount && zerosOf(amount, style) === 0 && !/e/i.test(amount.digits)
        ? (plainDigits(amount.digits, mark).split('.')[1]?.length ?? 0)
        : undefined;
    },
    share: present.filter((text) => !Number.isNaN(read(text))).length / present.length,
    unit:
      usualUnit && !areCurrencies && usualUnit !== 'px'
        ? { text: usualUnit, isBefore: amounts.some(({ currency }) => currency === usualUnit) }
        : undefined,
    notes,
  };
}
