import { readQuantity } from '../core/number.ts';

/** A position along one axis, as in CSS `object-position`: a fraction of the free space, plus CSS pixels. */
export interface Offset {
  readonly share: number;
  readonly pixels: number;
}

export type BoxPosition = readonly [x: Offset, y: Offset];

const SHARES: Readonly<Record<string, number>> = { left: 0, top: 0, center: 0.5, right: 1, bottom: 1 };
const PERCENT = new Map([['%', 0.01]]);
const PIXELS = new Map([['px', 1]]);

function readLength(word: string): Offset | undefined {
  const share = Number(word) === 0 ? 0 : readQuantity(word, PERCENT);
  const pixels = readQuantity(word, PIXELS);
  const offset = { share: share ?? 0, pixels: pixels ?? 0 };
  return (share ?? pixels) !== undefined && Number.isFinite(offset.share + offset.pixels) ? offset : undefined;
}

/**
 * Parses one axis: a keyword, a length, or a keyword and a distance from that edge. `other` matches the other axis's
 * keywords.
 */
function readOffset([word = '', distance]: readonly string[], other: RegExp): Offset | undefined {
  const share = Object.hasOwn(SHARES, word) && !other.test(word) ? SHARES[word] : undefined;
  if (distance === undefined) return share === undefined ? readLength(word) : { share, pixels: 0 };
  const length = share === 0 || share === 1 ? readLength(distance) : undefined;
  return length && (share === 0 ? length : { share: 1 - length.share, pixels: -length.pixels });
}

const HORIZONTAL = /^(left|right)$/;
const VERTICAL = /^(top|bottom)$/;

/** Parses a CSS `<position>`. Also accepts spellings such as "top-left" and "centre". */
export function readPosition(text: string): BoxPosition | undefined {
  const words = text
    .toLowerCase()
    .replace(/centre|middle/g, 'center')
    .replace(/(?<=\d) (?=%|px)/g, '')
    .split(/[\s;]+|,(?!\d)\s*|(?<=[a-z%])[,-]/, 5)
    .filter(Boolean);
  // In the forms with three or four words, each length belongs to the keyword before it.
  const split = words.length > 2 && readLength(words[1] ?? '') ? 2 : 1;
  const [first, second] = [words.slice(0, split), words.length > 1 ? words.slice(split) : ['center']];
  if (words.length === 0 || second.length > 2) return undefined;
  const isSwapped = VERTICAL.test(first[0] ?? '') || HORIZONTAL.test(second[0] ?? '');
  const x = readOffset(isSwapped ? second : first, VERTICAL);
  const y = readOffset(isSwapped ? first : second, HORIZONTAL);
  return x && y && [x, y];
}
