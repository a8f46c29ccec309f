import { signed } from './number.ts';
import { textOf } from './text.ts';

/** Latitudes and longitudes as people write them, in attributes, on markers and in tables alike. */

/** A degree sign may have failed to decode. 38.7° N, N 38° 43′ 20″, 38:43:20, 38 43 20 and 38d43m20s: a side, a sign, three numbers, and a side. */
const DEGREES =
  /^([NSEW]?)\s*([-+−–—‐‑]?)\s*(\d*[.,]?\d+(?:e[-+]?\d+)?)(?:\s*[°º˚\ufffdd:\s]\s*([0-5]?\d(?:[.,]\d+)?)(?:\s*['′’m:\s]\s*((?:[0-5]?\d|60)(?:[.,]\d+)?)\s*(?:["″”]|''|s(?=\s*[NSEW]))?|\s*['′’m])?|\s*(?:[°º˚\ufffd]|deg(?:rees)?))?\s*([NSEW]?)$/i;

/** In 38d43m20s the last letter is for seconds. It is South only as a capital among small letters. */
const BARE_SECONDS = /^([^dD]*\d\s*(?:d.*m.*\d\s*(?=s$)|D.*M.*\d\s*(?=S$)))./;
const PLAIN_NUMBER = /^-?\d+([.,]\d+)?$/;

/** Degrees have no thousands, so a comma in them is a decimal mark. */
const decimalOf = (digits = '0'): number => parseFloat(digits.replace(',', '.'));

/** `NaN` for anything but degrees. A latitude may be as large as a longitude here, so that a swap can be told. */
export function readDegrees(cell: unknown, axis: 'latitude' | 'longitude'): number {
  const text = textOf(cell);
  if (PLAIN_NUMBER.test(text)) return decimalOf(text);
  const [, before = '', sign = '', degrees, minutes, seconds, after = ''] =
    DEGREES.exec(signed(text.length > 80 ? '' : text.replace(BARE_SECONDS, '$1″'))) ?? [];
  const side = (axis === 'latitude' ? ['', 'N', 'S'] : ['', 'E', 'W']).indexOf((before + after).toUpperCase());
  if (!degrees || side < 0) return NaN;
  const amount = decimalOf(degrees) + decimalOf(minutes) / 60 + decimalOf(seconds) / 3600;
  // A minus beside S or W says the same thing twice.
  return side === 2 || (sign && sign !== '+') ? -amount : amount;
}

/** The two halves of "38.7, -9.1", with the latitude first if their letters say which that is. */
export function pairOf(cell: string): string[] {
  const text = cell.slice(0, 81).replace(/^[([]\s*|\s*[)\]]$/g, '');
  // A bare comma parts them only where nothing else does: "1,5 2,5".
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
