import { scaleLinear, scaleLog, scaleQuantile, scaleThreshold, type ScaleContinuousNumeric } from 'd3-scale';
import { clamp } from '../../core/math.ts';
import type { NumberFormat } from '../columns/numbers.ts';
import type { Notes } from '../errors.ts';
import { evenly, middleOf, painterOf, SHADES, shareAround, sharesOfClasses } from './number-colors.ts';
import { numbersOf, type StyleOptions } from './options.ts';
import type { Palette, PaletteUse } from './palettes.ts';
import { hasGap, isCrowded, rounded, type Spread } from './spread.ts';

// Scales from numbers to colours. The marks and the legend are drawn from the same `Ramp`.

export interface Tick {
  readonly value: number;
  /** From 0 to 1 along the ramp. */
  readonly place: number;
  /** Set on an end tick if values beyond it get the same colour. */
  readonly beyond?: '≤' | '≥' | undefined;
}

export interface Ramp {
  readonly kind: 'linear' | 'log' | 'quantile';
  /** The ramp's colours, evenly spaced along it. */
  readonly paints: readonly number[];
  /** Whether each paint is a class, and does not blend with the next. */
  readonly isStepped: boolean;
  readonly ticks: readonly Tick[];
  paintOf(value: number): number;
}

/** Maps a value to its place along the ramp, from 0 to 1. */
type Axis = ScaleContinuousNumeric<number, number>;

const QUANTILES = 5;
const MOST_CLASSES = 12;
/**
 * The least distance between ticks, as a share of the ramp. Closer ticks would have their labels overlap on a phone.
 */
const LEAST_TICK_GAP = 0.14;

const axisOf = (kind: Ramp['kind'], domain: readonly number[]): Axis =>
  (kind === 'log' ? scaleLog() : scaleLinear()).domain(domain).range(evenly(domain.length)).clamp(true);

function kindFor({ sorted, least, greatest }: Spread, domain: readonly number[]): Ramp['kind'] {
  const distinct = sorted.filter((value, index) => value !== sorted[index - 1]);
  const ends = domain.length > 0 ? domain : [least, greatest];
  const placesOn = (kind: Ramp['kind']) => distinct.map(axisOf(kind, ends));
  if (distinct.length < 3 || domain.length > 2 || !isCrowded(placesOn('linear').sort())) return 'linear';
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  if (domain.length > 0) return low > 0 && high >= 100 * low ? 'log' : 'linear';
  return low > 0 && !isCrowded(placesOn('log')) && !hasGap(placesOn('log')) ? 'log' : 'quantile';
}

/**
 * The least value, rounded thresholds between `count` equal groups, and the greatest value. `middle` replaces the
 * threshold that is nearest to it.
 */
function quantilesOf(
  values: Iterable<number>,
  count: number,
  least: number,
  greatest: number,
  middle?: number,
): number[] {
  const quantiles = scaleQuantile(values, evenly(count)).quantiles();
  const distinct = [...new Set([least, ...quantiles.filter((value) => value > least && value < greatest), greatest])];
  const inner = rounded(distinct).slice(1, -1);
  if (middle === undefined) return [least, ...inner, greatest];
  const others = inner.toSorted((a, b) => Math.abs(a - middle) - Math.abs(b - middle)).slice(1);
  return [...new Set([least, ...others, middle, greatest])].sort((a, b) => a - b);
}

function tickValuesOf(kind: Ramp['kind'], axis: Axis): number[] {
  const domain = axis.domain();
  if (kind === 'quantile' || domain.length > 2) return domain;
  const all = axis.ticks(kind === 'log' ? 20 : 5);
  if (kind === 'linear') return all.length > 6 ? axis.ticks(3) : all;
  const startingWith = (digits: RegExp) => all.filter((value) => digits.test(value.toExponential(3)));
  return (
    [startingWith(/^1\.0/), startingWith(/^[125]\.0/)].find(({ length }) => length >= 3) ??
    scaleLinear(domain, [0, 1]).ticks(4)
  );
}

function ticksOf(kind: Ramp['kind'], axis: Axis, { least, greatest }: Spread): Tick[] {
  const domain = axis.domain();
  const [low, high] = [Math.min(...domain), Math.max(...domain)];
  const values = new Set([
    ...(least < low ? [low] : []),
    ...(greatest > high ? [high] : []),
    ...tickValuesOf(kind, axis),
  ]);
  const ticks: Tick[] = [];
  for (const value of values) {
    const beyond = value === low && least < low ? '≤' : value === high && greatest > high ? '≥' : undefined;
    if (ticks.every(({ place }) => Math.abs(place - axis(value)) >= LEAST_TICK_GAP))
      ticks.push({ value, place: axis(value), beyond });
  }
  return ticks.sort((a, b) => a.place - b.place);
}

function thresholdsOf(kind: Ramp['kind'], axis: Axis, count: number): number[] {
  const round = kind === 'linear' ? axis.copy().nice(count).ticks(count) : [];
  const exact = kind === 'quantile' ? axis.domain() : rounded(evenly(count + 1).map((place) => axis.invert(place)));
  return (round.length === count + 1 ? round : exact).slice(1, -1);
}

export function numberScaleOf(
  spread: Spread,
  format: NumberFormat | undefined,
  options: StyleOptions,
  given: Palette | undefined,
  usual: PaletteUse,
  notes: Notes,
): Ramp {
  const { least, greatest, sorted } = spread;
  let domain = numbersOf('domain', options.domain, [2, 3], notes, format);
  const steps = numbersOf('steps', options.steps, [1, MOST_CLASSES - 1], notes, format);
  const [first = 0] = steps;
  const count = steps.length === 1 && Number.isInteger(first) && first >= 2 && first <= MOST_CLASSES ? first : 0;
  let kind = options.scale === 'auto' || options.scale === 'category' ? kindFor(spread, domain) : options.scale;
  const lowest = domain.length > 0 ? Math.min(...domain) : sorted.find((value) => value > 0);
  if (kind === 'log' && !(least > 0 && Number(lowest) > 0)) {
    const canLog = Number(lowest) > 0;
    notes.add(
      'log-of-zero',
      `A log scale has no place for 0 or less, so ${canLog ? 'such values have its first colour' : 'it is linear'}.`,
      { attribute: 'scale' },
    );
    if (!canLog) kind = 'linear';
  }

  const middle = kind === 'log' && domain.length < 3 ? undefined : middleOf(spread, domain, kind === 'quantile', given);
  const paintAt = painterOf(given, usual, middle !== undefined);

  if (domain.length === 0) domain = [kind === 'log' ? (lowest as number) : least, greatest];
  const [low, high] = [Math.min(...domain), Math.max(...domain)];
  if (kind === 'quantile') {
    const isReversed = domain[0] !== low;
    domain = quantilesOf(options.scale === 'auto' ? new Set(sorted) : sorted, count || QUANTILES, low, high, middle);
    if (isReversed) domain.reverse();
  }
  const axis = axisOf(kind, domain);
  if (low === high && (count || steps.length === 0))
    return {
      kind,
      paints: [paintAt(1)],
      isStepped: true,
      ticks: [{ value: low, place: 0.5 }],
      paintOf: () => paintAt(1),
    };
  if (steps.length === 0) {
    const paints = evenly(SHADES).map((place) =>
      paintAt(middle === undefined ? place : shareAround(place, axis(middle))),
    );
    const [start = 0, end = 0] = domain;
    // A shortcut for linear scales: d3's scale gives the same result but takes ten times as long.
    const placeOf =
      kind === 'linear' && domain.length === 2 ? (value: number) => clamp((value - start) / (end - start), 0, 1) : axis;
    return {
      kind,
      paints,
      isStepped: false,
      ticks: ticksOf(kind, axis, spread),
      paintOf: (value) =>
        paints[Math.round((kind === 'log' && value <= 0 ? 0 : placeOf(value)) * (SHADES - 1))] as number,
    };
  }
  const thresholds = [...new Set(count ? thresholdsOf(kind, axis, count) : steps)].sort((a, b) => a - b);
  const isReversed = axis(low) > axis(high);
  const paints = sharesOfClasses(thresholds, middle).map((share) => paintAt(isReversed ? 1 - share : share));
  const ticks = thresholds.map((value, index) => ({ value, place: (index + 1) / paints.length }));
  return { kind, paints, isStepped: true, ticks, paintOf: scaleThreshold(thresholds, paints) };
}
