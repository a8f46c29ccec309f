import { signed } from './number.ts';
import { textOf } from './text.ts';

/** Parses latitudes and longitudes as people write them. Used for attributes, markers and table cells. */

/**
 * Matches 38.7° N, N 38° 43′ 20″, 38:43:20, 38 43 20 and 38d43m20s. The groups are a compass letter, a sign, degrees,
 * minutes, seconds and a compass letter. U+FFFD is accepted because it may be a degree sign that failed to decode.
 */
const DEGREES =
  /^([NSEW]?)\s*([-+−–—‐‑]?)\s*(\d*[.,]?\d+(?:e[-+]?\d+)?)(?:\s*[°º˚\ufffdd:\s]\s*([0-5]?\d(?:[.,]\d+)?)(?:\s*['′’m:\s]\s*((?:[0-5]?\d|60)(?:[.,]\d+)?)\s*(?:["″”]|''|s(?=\s*[NSEW]))?|\s*['′’m])?|\s*(?:[°º˚\ufffd]|deg(?:rees)?))?\s*([NSEW]?)$/i;

/**
 * Matches a final "s" that means seconds, as in 38d43m20s. It means South only as a capital after lower-case d and m.
 */
const BARE_SECONDS = /^([^dD]*\d\s*(?:d.*m.*\d\s*(?=s$)|D.*M.*\d\s*(?=S$)))./;
const PLAIN_NUMBER = /^-?\d+([.,]\d+)?$/;

/** Degrees are never in the thousands, so a comma is always a decimal separator. */
const parseDecimal = (digits = '0'): number => parseFloat(digits.replace(',', '.'));

/** Parses degrees, or returns `NaN`. The range is not checked, so that callers can detect swapped coordinates. */
export function readDegrees(cell: unknown, axis: 'latitude' | 'longitude'): number {
  const text = textOf(cell);
  if (!text) return NaN;
  if (PLAIN_NUMBER.test(text)) return parseDecimal(text);
  const [, before = '', sign = '', degrees, minutes, seconds, after = ''] =
    DEGREES.exec(signed(text.length > 80 ? '' : text.replace(BARE_SECONDS, '$1″'))) ?? [];
  const side = (axis === 'latitude' ? ['', 'N', 'S'] : ['', 'E', 'W']).indexOf((before + after).toUpperCase());
  if (!degrees || side < 0) return NaN;
  const amount = parseDecimal(degrees) + parseDecimal(minutes) / 60 + parseDecimal(seconds) / 3600;
  // A minus sign together with S or W is redundant, and does not cancel out.
  return side === 2 || (sign && sign !== '+') ? -amount : amount;
}

/**
 * Splits a pair such as "38.7, -9.1" in two. If compass letters show that the longitude is first, the halves are
 * swapped.
 */
export function pairOf(cell: string): string[] {
  const text = cell.slice(0, 81).replace(/^[([]\s*|\s*[)\]]$/g, '');
  // Separators in order of preference. A bare comma comes last, because it may be a decimal comma: "1,5 2,5".
  const cuts = [
    /\s*[;/]\s*|,\s+/,
    /(?<=[\d°'"′″] ?[NSEW]),?\s*(?=\d)/,
    /(?<=[\d°'"′″] ?[nsew])\s+(?=[\d−-])/,
    /\s+(?=[NSEW] ?\d)/i,
    /\s+/,
    /,/,
  ];
  const halves = cuts.map((cut) => text.split(cut)).find(({ length }) => length === 2) ?? [text];
  return /^[EW]|(?<![a-z])[EW]$/i.test(halves[0] ?? '') ? halves.reverse() : halves;
}
