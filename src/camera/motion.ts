import { clamp, wrapDegrees } from '../core/math.ts';
import type { Name, Values } from '../spec/parameters.ts';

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

/** A movement that takes time. It moves the planet for a frame, and says whether it needs another. */
export type CameraAnimation = (now: number) => boolean;

/** A planet's clock, and where everything that moves stands on it. */
export class Motion {
  /** While a hand or an animation holds the planet, spin does not move it. */
  isHeld = false;
  /** Nor while a visitor points at a marker or a feature, or has the focus on one. Each of those has a flag here. */
  readonly attention = { markers: false, features: false };
  /** Counts the changes that did not come from the clock. */
  revision = 0;
  /** Counts those of them that brought another place to the centre, or another zoom. */
  turns = 0;
  #time = 0;
  #givenLongitude = 0;
  #givenLatitude = 0;
  #latitude = 0;
  #givenZoom = 1;
  #zoom = 1;
  #glide: { step: CameraAnimation; onEnd: () => void } | undefined;
  readonly #spin = new Drift();
  readonly #flow = new Drift();
  readonly #clouds = new Drift();
  readonly #arcs = new Drift();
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

  get zoom(): number {
    return this.#zoom;
  }

  get isGliding(): boolean {
    return this.#glide !== undefined;
  }

  /** Seconds of gas flow. */
  get flowTime(): number {
    return this.#flow.at(this.#time);
  }

  /** Seconds of light running along arcs. */
  get arcTime(): number {
    return this.#arcs.at(this.#time);
  }

  /** Degrees that the clouds have drifted east over the ground. */
  get cloudDrift(): number {
    return this.#clouds.at(this.#time);
  }

  /** The longitude of the cloud map at the disc's centre. */
  get cloudLongitude(): number {
    return this.longitude - this.cloudDrift;
  }

  /** Takes up a change of values. `assigned` names the one that was just set, even if to the same value. */
  follow(values: Values, assigned?: Name): void {
    const { latitude, longitude, zoom } = this;
    if (assigned === 'time') this.#seek(values.time);
    const since = this.#wasShown ? this.#time : 0;
    this.#spin.changeRate(values.spin, since);
    this.#flow.changeRate(values.flow, since);
    this.#clouds.changeRate(values.cloudSpin, since);
    this.#arcs.changeRate(values.arcFlow, since);
    if (assigned === 'longitude' || values.longitude !== this.#givenLongitude) {
      this.#givenLongitude = values.longitude;
      this.#spin.phase = -values.spin * since;
    }
    if (assigned === 'latitude' || assigned === 'time' || values.latitude !== this.#givenLatitude) {
      this.#latitude = this.#givenLatitude = values.latitude;
    }
    if (assigned === 'zoom' || assigned === 'time' || values.zoom !== this.#givenZoom) {
      this.#zoom = this.#givenZoom = values.zoom;
    }
    // Two planets that follow each other's view would otherwise never come to rest.
    const hasTurned =
      zoom !== this.#zoom || latitude !== this.#latitude || Math.abs(wrapDegrees(longitude - this.longitude)) > 1e-9;
    if (hasTurned) this.turns++;
    if (hasTurned && this.#glide) this.stop();
    if (assigned === 'time' || hasTurned || longitude !== this.longitude) this.revision++;
  }

  /** Takes up a face that the real clock has turned, on top of whatever a visitor has done. */
  followSky({ latitude, longitude }: Values): void {
    this.#latitude = clamp(this.#latitude + latitude - this.#givenLatitude, -90, 90);
    this.#givenLatitude = latitude;
    this.#givenLongitude = longitude;
    this.revision++;
  }

  /** Moves the place at the disc's centre by so many degrees. */
  turnBy(north: number, east: number): void {
    this.#latitude = clamp(this.#latitude + north, -90, 90);
    this.#spin.phase -= east;
    if (north || east) this.turns++;
    this.revision++;
  }

  zoomTo(zoom: number): void {
    if (zoom === this.#zoom) return;
    this.#zoom = zoom;
    this.turns++;
    this.revision++;
  }

  /** Resolves when the glide has ended, or when another movement has taken over. */
  startGlide(step: CameraAnimation, holds: boolean): Promise<void> {
    this.stop();
    this.isHeld = holds;
    return new Promise((onEnd) => (this.#glide = { step, onEnd }));
  }

  /** Takes the glide to the time of a frame; `Infinity` is its end. */
  glide(now: number): void {
    if (this.#glide?.step(now) === false) this.stop();
  }

  /** Ends a glide or a hold where it is. */
  stop(): void {
    this.#glide?.onEnd();
    this.#glide = undefined;
    this.isHeld = false;
  }

  /** Runs the clock for a frame that is about to be shown. */
  advance(seconds: number): void {
    this.#time += seconds;
    // Ground that was zoomed in on passes no faster on screen than it did before.
    const share =
      this.isHeld || this.attention.markers || this.attention.features ? 0 : Math.min(this.#givenZoom / this.#zoom, 1);
    this.#spin.phase -= (1 - share) * this.#spin.rate * seconds;
    this.#wasShown = true;
  }

  /** A copy of this very moment. */
  clone(): Motion {
    const copy = new Motion();
    copy.#time = this.#time;
    copy.#givenLongitude = this.#givenLongitude;
    copy.#givenLatitude = this.#givenLatitude;
    copy.#latitude = this.#latitude;
    copy.#zoom = this.#zoom;
    copy.#givenZoom = this.#givenZoom;
    Object.assign(copy.#spin, this.#spin);
    Object.assign(copy.#flow, this.#flow);
    Object.assign(copy.#clouds, this.#clouds);
    Object.assign(copy.#arcs, this.#arcs);
    return copy;
  }

  #seek(time: number): void {
    this.#time = time;
    this.#spin.phase = this.#flow.phase = this.#clouds.phase = this.#arcs.phase = 0;
    this.#wasShown = false;
  }
}
