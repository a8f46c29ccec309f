import { scaleLinear, scaleSqrt } from 'd3-scale';
import { clamp } from '../../core/math.ts';
import { MAX_SIZE } from '../limits.ts';
import type { Spread } from './spread.ts';

/** From numbers to CSS pixels. A point's area is in proportion to its value, as a bar's length and a line's width are. */

export interface SizeScale {
  readonly shape: 'circle' | 'bar' | 'line';
  readonly least: number;
  /** Round values for the legend, the greatest first. */
  readonly samples: readonly { readonly value: number; readonly size: number }[];
  sizeOf(value: number): number;
}

/** The share of the box that the points of one time may cover, were none of them to overlap. */
const INK = 0.2;

/** The greatest of 1, 2, 5 and their tens that is no more than `value`; with `isFine`, of any one digit. */
function roundBelow(value: number, isFine = false): number {
  const [digits = '', exponent] = value.toExponential(6).split('e');
  const digit = Math.floor(Number(digits));
  return Number(`${isFine ? digit : [5, 2, 1].find((each) => each <= digit)}e${exponent}`);
}

/** `times` is the number of times that the values are shared out among. */
export function sizeScaleOf(
  shape: SizeScale['shape'],
  spread: Spread,
  range: readonly number[],
  room: number,
  times: number,
): SizeScale {
  const top = spread.greatest > 0 ? spread.greatest : 1;
  const usual = {
    circle: [2.5, Math.max(room * clamp(Math.sqrt((INK * top * times) / (spread.sum || top)), 0.025, 0.075), 10)],
    bar: [2, 0.1 * room],
    line: [0.75, clamp(room / 70, 4, 10)],
  }[shape];
  const [least = 0, greatest = 0] =
    range.length > 1 ? range.toSorted((a, b) => a - b) : range.length > 0 ? [usual[0], range[0]] : usual;
  const scale = (shape === 'circle' ? scaleSqrt : scaleLinear)([0, top], [0, Math.min(greatest, MAX_SIZE)]);
  const sizeOf = (value: number) => (value > 0 ? Math.max(scale(value), least) : least);
  const first = roundBelow(top, true);
  const values = [
    first,
    ...(shape === 'circle' ? [0.42, 0.1] : [0.55, 0.25]).map((share) => roundBelow(share * first)),
  ];
  const isTold = (value: number, index: number) => index === 0 || (scale(value) >= least && value > spread.least / 2);
  return {
    shape,
    least,
    sizeOf,
    samples: [...new Set(values)].filter(isTold).map((value) => ({ value, size: sizeOf(value) })),
  };
}
