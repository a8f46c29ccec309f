import { clamp } from '../../core/math.ts';
import { memoize } from '../../core/memoize.ts';
import type { Timeline } from '../../data/timeline.ts';

// Spaces a timeline's steps along the slider's track, which runs from 0 to 1.

/** A gap between two steps counts as empty time if it is more than this many times the usual gap. */
const LONG_GAP = 12;
/** Early times count as sparse while they hold no more than this share of the values. */
const SPARSE_VALUES = 0.15;
/** The share of the track that empty time is squeezed into, and likewise sparse early times. */
const SQUEEZED = 0.4;

const sumOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0);

function sharesOf(lengths: readonly number[]): number[] {
  const total = sumOf(lengths);
  return lengths.map((length) => length / total);
}

function stopsOf(gaps: readonly number[]): number[] {
  let position = 0;
  return [0, ...sharesOf(gaps).map((share) => (position += share))];
}

/** Shortens the long gaps if they would take too much of the track. They stay longer than all the others. */
function withShortGaps(gaps: readonly number[]): readonly number[] {
  const longest = LONG_GAP * (gaps.toSorted((a, b) => a - b)[(gaps.length - 1) >> 1] as number);
  const [long, short] = [gaps.filter((gap) => gap > longest), gaps.filter((gap) => gap <= longest)];
  const room = (sumOf(short) * SQUEEZED) / (1 - SQUEEZED);
  if (sumOf(long) <= room) return gaps;
  const [scale, least] = [room / sumOf(long.map(Math.sqrt)), 1.5 * short.reduce((a, b) => Math.max(a, b))];
  return gaps.map((gap) => (gap > longest ? clamp(scale * Math.sqrt(gap), Math.min(least, gap), gap) : gap));
}

/** Shortens the early gaps if they would take most of the track and hold few of the values. */
function withShortStart(gaps: readonly number[], { steps, sampledTimes }: Timeline): readonly number[] {
  const stops = stopsOf(gaps);
  // The sparse times end at the step where the share of the track is furthest ahead of the share of the values.
  let [end, greatestLead, earlier] = [0, 0, 0];
  for (const [step, { start }] of steps.slice(0, -1).entries()) {
    while ((sampledTimes[earlier] ?? Infinity) < start) earlier++;
    const share = earlier / sampledTimes.length;
    const lead = (stops[step] as number) - share;
    if (share <= SPARSE_VALUES && lead > greatestLead) [end, greatestLead] = [step, lead];
  }
  const taken = stops[end] as number;
  if (taken <= 0.5) return gaps;
  return gaps.map((gap, step) => gap * (step < end ? SQUEEZED / taken : (1 - SQUEEZED) / (1 - taken)));
}

/** The position of each step. Positions follow time, except that empty and sparse stretches are compressed. */
export const trackOf = memoize((timeline: Timeline): readonly number[] => {
  const { steps } = timeline;
  if (steps.length < 2) return [0];
  const inTime = steps.slice(1).map(({ start }, step) => Math.max(start - (steps[step]?.start as number), 1));
  const shares = sharesOf(withShortStart(withShortGaps(inTime), timeline));
  // Steps that are very close in time still get some room of their own.
  const least = Math.min(0.02, 0.25 / shares.length);
  return stopsOf(shares.map((share) => Math.max(share, least))).with(-1, 1);
});

export function nearestStep(track: readonly number[], position: number): number {
  const distanceTo = (step: number) => Math.abs((track[step] as number) - position);
  return track.reduce((best, _, step) => (distanceTo(step) < distanceTo(best) ? step : best), 0);
}

/** In CSS pixels: the longest move of the pointer that counts as a nudge, and how far the thumb may trail the pointer. */
const [NUDGE, TRAIL] = [1.5, 8];

/**
 * The step to show after the pointer has been dragged between two positions, on a track that is `pixels` long. Where
 * several steps share a pixel, a nudge moves by one step, so that the pointer can reach each of them.
 */
export function draggedStep(track: readonly number[], step: number, from: number, to: number, pixels: number): number {
  const next = step + Math.sign(to - from);
  const isCrowded = Math.abs((track[next] ?? Infinity) - (track[step] as number)) * pixels < NUDGE;
  const isNudge = Math.abs(to - from) * pixels <= NUDGE && to > 0 && to < 1;
  if (!(isCrowded && isNudge)) return nearestStep(track, to);
  return clamp(next, nearestStep(track, to - TRAIL / pixels), nearestStep(track, to + TRAIL / pixels));
}

/**
 * The share of a pass for which each step shows while a layer plays. The thumb moves at an even speed, except that it
 * does not wait long before a wide gap.
 */
export const staysOf = memoize((timeline: Timeline): readonly number[] => {
  const track = trackOf(timeline);
  const mean = 1 / Math.max(track.length - 1, 1);
  return sharesOf(track.map((stop, step) => Math.min((track[step + 1] ?? stop + mean) - stop, 3 * mean)));
});
