import { problem, type Problem } from '../core/problems.ts';
import { shorten } from '../core/text.ts';
import type { Period } from '../core/time.ts';
import { readTypedTime, type TimeFormat } from './columns/time-format.ts';

/** The times in a dataset, and which of them a value of `at` selects. */

/** The time that is shown for one value of `at`. */
export interface Moment {
  readonly period: Period;
  /** The index of the timeline step that this time equals or falls in. */
  readonly step: number;
  /** True if the data is events and no time was requested, so all events show. */
  readonly isAll: boolean;
  /** Explains why this is not the requested time, if it is not. */
  readonly note?: Problem | undefined;
}

/** The first and the last time of some events. */
export interface TimeExtent {
  readonly first: number;
  readonly last: number;
  /** True if the events have a time of day, and not only a date. */
  readonly isOfMoments: boolean;
}

export class Timeline {
  /**
   * True for a time series, which has a value for each place and time, and shows one time. False for events, which
   * accumulate.
   */
  readonly isSeries: boolean;
  readonly steps: readonly Period[];
  readonly format: TimeFormat;
  readonly extent: TimeExtent | undefined;
  /** The times of a fair sample of the values, in order. They tell which stretches of time are sparse. */
  readonly sampledTimes: ArrayLike<number>;
  readonly #usual: number;

  /** `usual` is the index of the step to show when no time is requested. */
  constructor(
    isSeries: boolean,
    steps: readonly Period[],
    usual: number,
    format: TimeFormat,
    sampledTimes: ArrayLike<number>,
    extent?: TimeExtent,
  ) {
    this.sampledTimes = sampledTimes;
    this.isSeries = isSeries;
    this.steps = steps;
    this.#usual = usual;
    this.format = format;
    this.extent = extent;
  }

  momentAt(at: string): Moment {
    const { steps, isSeries } = this;
    const own = steps.findIndex(({ label }) => label === at);
    if (own >= 0) return { period: steps[own] as Period, step: own, isAll: false };
    const asked = readTypedTime(at, this.format);
    if (!asked) {
      const message = `at="${shorten(at)}" is no time. It takes a year, or a date with the year first.`;
      const note = at ? problem('invalid-attribute', message, { attribute: 'at' }) : undefined;
      return { period: steps[this.#usual] as Period, step: this.#usual, isAll: !isSeries, note };
    }
    const step = Math.max(
      steps.findLastIndex(({ start }) => start < asked.end),
      0,
    );
    const period = isSeries ? (steps[step] as Period) : asked;
    const isOther = period.end <= asked.start || period.start >= asked.end;
    const details = { attribute: 'at', values: { asked: asked.label, shown: period.label }, fix: { at: period.label } };
    const message = `It has nothing for ${asked.label}, and shows ${period.label}.`;
    return { period, step, isAll: false, note: isOther ? problem('no-match', message, details) : undefined };
  }
}
