import { clamp, wrapDegrees } from './math.ts';
import type { Name, Values } from './parameters.ts';

/** Something that grows with the clock at a rate that may change without a jump. */
class Drift {
  rate = 0;
  phase = 0;

  at(time: number): number {
    return this.rate * time + this.phase;
  }

  changeRate(rate: number, time: number): void {
    this.phase += (this.rate - rate) * time;
    this.rate = rate;
  }
}

/** A planet's clock, and where everything that moves stands on it. */
export class Motion {
  /** While a hand or an animation holds the planet, spin does not move it. */
  isHeld = false;
  /** Nor while a visitor points at a marker, or has the focus on one. */
  isAttended = false;
  /** Counts the changes that did not come from the clock. */
  revision = 0;
  /** Counts those of them that brought another place to the centre. */
  turns = 0;
  #time = 0;
  #givenLongitude = 0;
  #givenLatitude = 0;
  #latitude = 0;
  readonly #spin = new Drift();
  readonly #flow = new Drift();
  readonly #clouds = new Drift();
  /** Until a frame has been shown there is no jump to avoid, so the order in which values arrive cannot matter. */
  #wasShown = false;

  get time(): number {
    return this.#time;
  }

  get latitude(): number {
    return this.#latitude;
  }

  /** The longitude at the disc's centre. It is not wrapped: a fractional texture scale does not repeat each turn. */
  get longitude(): number {
    return this.#givenLongitude - this.#spin.at(this.#time);
  }

  /** Seconds of gas flow. */
  get flowTime(): number {
    return this.#flow.at(this.#time);
  }

  /** Degrees that the clouds have drifted east over the ground. */
  get cloudDrift(): number {
    return this.#clouds.at(this.#time);
  }

  /** Takes up a change of values. `assigned` names the one that was just set, even if to the same value. */
  follow(values: Values, assigned?: Name): void {
    const { latitude, longitude } = this;
    if (assigned === 'time') this.#seek(values.time);
    const since = this.#wasShown ? this.#time : 0;
    this.#spin.changeRate(values.spin, since);
    this.#flow.changeRate(values.flow, since);
    this.#clouds.changeRate(values.cloudSpin, since);
    if (assigned === 'longitude' || values.longitude !== this.#givenLongitude) {
      this.#givenLongitude = values.longitude;
      this.#spin.phase = -values.spin * since;
    }
    if (assigned === 'latitude' || assigned === 'time' || values.latitude !== this.#givenLatitude) {
      this.#latitude = this.#givenLatitude = values.latitude;
    }
    // Two planets that follow each other's view would otherwise never come to rest.
    const hasTurned = latitude !== this.#latitude || Math.abs(wrapDegrees(longitude - this.longitude)) > 1e-9;
    if (hasTurned) this.turns++;
    if (assigned === 'time' || latitude !== this.#latitude || longitude !== this.longitude) this.revision++;
  }

  /** Moves the place at the disc's centre by so many degrees. */
  turnBy(north: number, east: number): void {
    this.#latitude = clamp(this.#latitude + north, -90, 90);
    this.#spin.phase -= east;
    if (north || east) this.turns++;
    this.revision++;
  }

  /** Runs the clock for a frame that is about to be shown. */
  advance(seconds: number): void {
    this.#time += seconds;
    if (this.isHeld || this.isAttended) this.#spin.phase -= this.#spin.rate * seconds;
    this.#wasShown = true;
  }

  /** A copy of this very moment. */
  clone(): Motion {
    const copy = new Motion();
    copy.#time = this.#time;
    copy.#givenLongitude = this.#givenLongitude;
    copy.#latitude = this.#latitude;
    Object.assign(copy.#spin, this.#spin);
    Object.assign(copy.#flow, this.#flow);
    Object.assign(copy.#clouds, this.#clouds);
    return copy;
  }

  #seek(time: number): void {
    this.#time = time;
    this.#spin.phase = this.#flow.phase = this.#clouds.phase = 0;
    this.#wasShown = false;
  }
}
