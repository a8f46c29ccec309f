import { scaleLinear, scaleSqrt } from 'd3-scale';
import type { SizeChannel } from '../channels.ts';
import { MAX_SIZE } from '../limits.ts';
import type { Spread } from './spread.ts';

/** Maps numbers to sizes in CSS pixels. */
export interface SizeScale {
  /** Round values for the legend, the greatest first. */
  readonly samples: readonly { readonly value: number; readonly size: number }[];
  sizeOf(value: number): number;
}

/** Rounds down to 1, 2 or 5 times a power of ten. With `isFine`, it rounds down to one significant digit. */
function roundBelow(value: number, isFine = false): number {
  const [digits = '', exponent] = value.toExponential(6).split('e');
  const digit = Math.floor(Number(digits));
  return Number(`${isFine ? digit : [5, 2, 1].find((each) => each <= digit)}e${exponent}`);
}

/** `range` has the numbers of `size-range`, and `times` is the number of time steps that the values are spread over. */
export function sizeScaleOf(
  channel: SizeChannel,
  spread: Spread,
  range: readonly number[],
  room: number,
  times: number,
): SizeScale {
  const top = spread.greatest > 0 ? spread.greatest : 1;
  const isArea = channel.proportion === 'area';
  const usual = channel.range(room, (top * times) / (spread.sum || top));
  const [least = 0, greatest = 0] =
    range.length > 1 ? range.toSorted((a, b) => a - b) : range.length > 0 ? [usual[0], range[0]] : usual;
  const scale = (isArea ? scaleSqrt : scaleLinear)([0, top], [0, Math.min(greatest, MAX_SIZE)]);
  const sizeOf = (value: number) => (value > 0 ? Math.max(scale(value), least) : least);
  const first = roundBelow(top, true);
  const values = [first, ...(isArea ? [0.42, 0.1] : [0.55, 0.25]).map((share) => roundBelow(share * first))];
  const isUseful = (value: number, index: number) => index === 0 || (scale(value) >= least && value > spread.least / 2);
  return { sizeOf, samples: [...new Set(values)].filter(isUseful).map((value) => ({ value, size: sizeOf(value) })) };
}
