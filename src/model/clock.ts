import { calmCloudSpin } from '../spec/cloud-spin.ts';

/** The progress of each of a planet's continuous animations. */
export interface Times {
  /** Seconds on the planet's clock. */
  readonly time: number;
  /** Seconds of gas flow. */
  readonly flowTime: number;
  /** Seconds of light running along arcs. */
  readonly arcTime: number;
  /** Degrees that the clouds have drifted east over the ground. */
  readonly cloudDrift: number;
}

interface Rates {
  readonly flow: number;
  readonly arcFlow: number;
  readonly cloudSpin: number;
}

const START: Times = { time: 0, flowTime: 0, arcTime: 0, cloudDrift: 0 };

export const timesAfter = (seconds: number, { flow, arcFlow, cloudSpin }: Rates, from = START): Times => ({
  time: from.time + seconds,
  flowTime: from.flowTime + flow * seconds,
  arcTime: from.arcTime + arcFlow * seconds,
  cloudDrift: from.cloudDrift + cloudSpin * seconds,
});

/** A planet's clock. Once it has started, changing a rate does not make the animation jump. */
export class Clock {
  times = START;
  #rates: Rates = { flow: 0, arcFlow: 0, cloudSpin: 0 };
  /**
   * Until the first frame, the times are derived afresh from the values, so the order in which attributes are set
   * cannot matter.
   */
  #hasRun = false;

  /**
   * Applies new values. With `seeks`, the clock goes to their `time`, as if the rates had always been the current ones.
   */
  follow(values: Rates & { readonly time: number }, seeks = false): void {
    this.#rates = values;
    this.#hasRun &&= !seeks;
    if (!this.#hasRun) this.times = timesAfter(values.time, values);
  }

  /** Advances the clock for a frame that is about to be shown. With an `altitude` in km, clouds slow down to suit it. */
  advance(seconds: number, altitude: number | null = null): void {
    const { flow, arcFlow, cloudSpin } = this.#rates;
    this.times = timesAfter(seconds, { flow, arcFlow, cloudSpin: calmCloudSpin(cloudSpin, altitude) }, this.times);
    this.#hasRun = true;
  }

  clone(): Clock {
    const copy = Object.assign(new Clock(), { times: this.times });
    copy.#rates = this.#rates;
    copy.#hasRun = this.#hasRun;
    return copy;
  }
}
