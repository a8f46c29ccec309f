import { clamp, mix, RADIANS_PER_DEGREE, smoothstep, wrapDegrees } from '../model/math.ts';
import type { Glide, Motion } from '../model/motion.ts';
import type { Place } from '../model/pose.ts';
import type { Point, View } from '../model/view.ts';

export interface SteeringOptions {
  /** The view as it is now, or as it would be at another zoom. */
  readonly view: (zoom?: number) => View;
  /** Whether anybody would see a movement, and wants to. If not, it is a jump. */
  readonly mayGlide: () => boolean;
  readonly onMove: () => void;
}

/** Degrees north and east by which the place at the centre moves. */
export type Turn = readonly [north: number, east: number];

/** Inertia falls to a third in this many seconds. */
const COAST_SECONDS = 0.45;
/** Pixels a second below which coasting ends. */
const STANDSTILL = 1;

/** Turns and zooms a planet, at once or over the frames that follow. A new movement takes over from the one before. */
export class Steering {
  readonly #motion: Motion;
  readonly #options: SteeringOptions;

  constructor(motion: Motion, options: SteeringOptions) {
    this.#motion = motion;
    this.#options = options;
  }

  stop(): void {
    this.#motion.stop();
    this.#options.onMove();
  }

  /** Stops it, and keeps the spin from moving it until the next movement. */
  hold(): void {
    this.#motion.stop();
    this.#motion.isHeld = true;
  }

  /** Moves the ground right and down on screen, by as many degrees as it would move at the disc's centre. */
  push(right: number, down: number): Turn {
    const tilt = this.#options.view().tilt * RADIANS_PER_DEGREE;
    return this.#turn([
      down * Math.cos(tilt) - right * Math.sin(tilt),
      -right * Math.cos(tilt) - down * Math.sin(tilt),
    ]);
  }

  /** Keeps the ground under a hand that moves from one point to another, and zooms by `factor` on the way. */
  drag(from: Point, to: Point, factor = 1): Turn {
    const turn = this.#follow(from, to, this.#motion.zoom * factor);
    if (turn) return this.#turn(turn);
    const degrees = 1 / this.#options.view().radius / RADIANS_PER_DEGREE;
    return this.push((to.x - from.x) * degrees, (to.y - from.y) * degrees);
  }

  /** Brings a place to the middle of what shows, the short way round. */
  turnTo(place: Place, zoom: number, milliseconds: number): Promise<void> {
    const motion = this.#motion;
    const view = this.#options.view(zoom);
    const [north, east] = this.#turnFor(view.centreFor(place, view.middle));
    const zoomAt = zoomBetween(motion.zoom, zoom);
    return this.#ease(milliseconds, (share, done) => {
      motion.turnBy(north * (share - done), east * (share - done));
      motion.zoomTo(zoomAt(share));
    });
  }

  /** Zooms with the ground under `point` held there, else that in the middle of what shows. */
  zoomTo(zoom: number, milliseconds: number, point?: Point): Promise<void> {
    const zoomAt = zoomBetween(this.#motion.zoom, zoom);
    return this.#ease(milliseconds, (share) => {
      const [from, to] = [this.#motion.zoom, zoomAt(share)].map((each) => point ?? this.#options.view(each).middle);
      this.#motion.turnBy(...(this.#follow(from as Point, to as Point, zoomAt(share)) ?? [0, 0]));
    });
  }

  /** Lets go at these speeds, in degrees a second. */
  coast([north, east]: Turn): void {
    if (!this.#options.mayGlide()) return this.stop();
    const pixels = Math.hypot(north, east) * RADIANS_PER_DEGREE * this.#options.view().radius;
    const start = performance.now();
    let left = 1;
    void this.#glide(false, (now) => {
      const remaining = Math.exp(-Math.max(now - start, 0) / 1000 / COAST_SECONDS);
      this.#motion.turnBy(north * (left - remaining) * COAST_SECONDS, east * (left - remaining) * COAST_SECONDS);
      left = remaining;
      return pixels * remaining > STANDSTILL;
    });
  }

  /** Takes up a zoom, and gives the turn that then brings the ground from one point to the other, if any does. */
  #follow(from: Point, to: Point, zoom: number): Turn | null {
    const held = this.#options.view().locate(from);
    this.#motion.zoomTo(zoom);
    const centre = this.#options.view().centreHolding(held, to);
    return centre && this.#turnFor(centre);
  }

  #turnFor({ latitude, longitude }: Place): Turn {
    return [latitude - this.#motion.latitude, wrapDegrees(longitude - this.#motion.longitude)];
  }

  #turn(turn: Turn): Turn {
    this.#motion.turnBy(...turn);
    this.#options.onMove();
    return turn;
  }

  /** Calls `step` in each frame with how far the movement has come now, and had come in the frame before. */
  #ease(milliseconds: number, step: (share: number, done: number) => void): Promise<void> {
    const start = performance.now();
    const jumps = !(milliseconds > 0 && this.#options.mayGlide());
    let done = 0;
    const ended = this.#glide(true, (now) => {
      const share = jumps ? 1 : smoothstep(0, 1, clamp((now - start) / milliseconds, 0, 1));
      step(share, done);
      return (done = share) < 1;
    });
    if (jumps) this.#motion.glide(Infinity);
    return ended;
  }

  #glide(holds: boolean, step: Glide): Promise<void> {
    this.#options.onMove();
    return this.#motion.startGlide(step, holds);
  }
}

/** Even in ratio, as a zoom looks even, and exact at its end. */
const zoomBetween = (from: number, to: number) => (share: number) =>
  share === 1 || from === to ? to : Math.exp(mix(Math.log(from), Math.log(to), share));
