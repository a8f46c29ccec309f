import { float } from 'three/tsl';
import type { Float } from './nodes.ts';

/** A polynomial whose coefficients go from the lowest power up. */
export const polynomial = (terms: readonly number[], x: Float): Float =>
  terms.map((term): Float => float(term)).reduceRight((total, term) => total.mul(x).add(term));

/** The coefficients of sin(x) / x (`first` = 1) or of (1 − cos x) / x² (`first` = 2) in powers of x², for x up to π. */
const seriesOf = (first: 1 | 2): number[] =>
  Array.from({ length: 9 }, (_, term) => (-1) ** term / factorial(2 * term + first));
const factorial = (n: number): number => (n > 1 ? n * factorial(n - 1) : 1);

/**
 * sin x and 1 − cos x by power series. A GPU's own sine can be off by kilometres on the Earth, which shows close up.
 */
export function sineAndVersine(angle: Float): [Float, Float] {
  const square = angle.pow2();
  return [polynomial(seriesOf(1), square).mul(angle), polynomial(seriesOf(2), square).mul(square)];
}
