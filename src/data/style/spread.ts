import { inSlices, type Pause } from '../../core/tasks.ts';

/** How the values of a column are spread. */
export interface Spread {
  readonly least: number;
  readonly greatest: number;
  readonly sum: number;
  readonly negatives: number;
  /** The values in ascending order. A long column is sampled evenly, and its least and greatest values are added. */
  readonly sorted: Float64Array;
}

const MOST_SORTED = 20_000;

/** Gives `undefined` if every value is missing. */
export async function spreadOf(values: Float64Array, pause: Pause): Promise<Spread | undefined> {
  const stride = Math.ceil(values.length / MOST_SORTED);
  const some: number[] = [];
  const all = { least: Infinity, greatest: -Infinity, sum: 0, negatives: 0 };
  await inSlices(values.length, pause, (from, to) => {
    for (let index = from; index < to; index++) {
      const value = values[index] as number;
      if (Number.isNaN(value)) continue;
      if (value < all.least) all.least = value;
      if (value > all.greatest) all.greatest = value;
      if (value < 0) all.negatives++;
      else all.sum += value;
      if (index % stride === 0) some.push(value);
    }
  });
  const { least, greatest } = all;
  if (least > greatest) return undefined;
  return { ...all, sorted: Float64Array.from(stride > 1 ? [...some, least, greatest] : some).sort() };
}

/**
 * Takes sorted places on a ramp, from 0 to 1. True if more than half lie within a tenth of the ramp, and so would look
 * alike.
 */
export function isCrowded(places: ArrayLike<number>): boolean {
  const half = places.length >> 1;
  for (let index = half; index < places.length && half > 0; index++)
    if ((places[index] as number) - (places[index - half] as number) < 0.1) return true;
  return false;
}

/** True if more than a third of the ramp lies empty between two neighbouring places, as it does beside an outlier. */
export const hasGap = (places: Float64Array): boolean =>
  places.some((place, index) => place - (places[index - 1] ?? place) > 1 / 3);

/**
 * Rounds each value to as few digits as possible while it moves by only a small part of the distance to its
 * neighbours.
 */
export function rounded(values: readonly number[]): number[] {
  return values.map((value, index) => {
    const room = Math.min(...[index - 1, index + 1].map((other) => Math.abs((values[other] ?? Infinity) - value)));
    const tries = [1, 2, 3, 4, 6].map((digits) => Number(value.toPrecision(digits)));
    return tries.find((each) => Math.abs(each - value) <= Math.min(room / 5, Math.abs(value) / 8)) ?? value;
  });
}
