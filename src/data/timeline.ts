import { problem, type Problem } from '../core/problems.ts';
import { shorten } from '../core/text.ts';
import type { Period } from '../core/time.ts';
import { readTypedTime, type TimeFormat } from './columns/time-format.ts';

/** The times of a dataset, and which records show at each. */

/** What is shown at one value of `at`. */
export interface Moment {
  readonly period: Period;
  /** Of the step that it is, or lies in. */
  readonly step: number;
  /** Whether it is all events, and nobody has asked for a time. */
  readonly isAll: boolean;
  /** Why it is not the time that was asked for. */
  readonly note?: Problem | undefined;
}

export class Timeline {
  /** A series has a value of each place for each time, and shows one time. Events show all up to a time. */
  readonly isSeries: boolean;
  readonly steps: readonly Period[];
  readonly #usual: number;
  readonly #format: TimeFormat;

  /** `usual` is the step that shows when no time is asked for. */
  constructor(isSeries: boolean, steps: readonly Period[], usual: number, format: TimeFormat) {
    this.isSeries = isSeries;
    this.steps = steps;
    this.#usual = usual;
    this.#format = format;
  }

  momentAt(at: string): Moment {
    const { steps, isSeries } = this;
    const own = steps.findIndex(({ label }) => label === at);
    if (own >= 0) return { period: steps[own] as Period, step: own, isAll: false };
    const asked = readTypedTime(at, this.#format);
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
