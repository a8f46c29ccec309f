import { onBall, pointOf, type Place } from '../../camera/projection.ts';
import type { Point, View } from '../../camera/viewport.ts';
import { RADIANS_PER_DEGREE, wrapDegrees } from '../../core/math.ts';
import { Steering, zoomBetween, type Turn } from './steering.ts';

/** Inertia falls to a third in this many seconds. */
const COAST_SECONDS = 0.45;
/** Pixels a second below which coasting ends. */
const STANDSTILL = 1;

/** Nearer the limb than this, a pixel spans so much ground that holding on to it would whirl the globe. */
const GRIP_RADIUS = 0.96;

/** The place to put at the disc's centre so that held ground stays under the hand, or `null` where it cannot follow smoothly. */
function centreHolding(view: View, place: Place | null, point: Point): Place | null {
  const [x, y] = view.onDisc(point);
  if (!place || Math.hypot(...onBall(x, y, view)) > GRIP_RADIUS) return null;
  const centre = view.centreFor(place, point, Math.abs(wrapDegrees(place.longitude - view.longitude)) > 90);
  const [right, up] = pointOf(place, { ...centre, tilt: view.tilt, flattening: view.flattening });
  return Math.hypot(right - x, up - y) < 1e-6 ? centre : null;
}

/** The movements that a visitor can make. */
export class HandSteering extends Steering {
  stop(): void {
    this.motion.stop();
    this.options.onMove();
  }

  /** Stops it, and keeps the spin from moving it until the next movement. */
  hold(): void {
    this.motion.stop();
    this.motion.isHeld = true;
  }

  /** Moves the ground right and down on screen, by as many degrees as it would move at the disc's centre. */
  push(right: number, down: number): Turn {
    const tilt = this.options.view().tilt * RADIANS_PER_DEGREE;
    return this.#turn([
      down * Math.cos(tilt) - right * Math.sin(tilt),
      -right * Math.cos(tilt) - down * Math.sin(tilt),
    ]);
  }

  /** Keeps the ground under a hand that moves from one point to another, and zooms by `factor` on the way. */
  drag(from: Point, to: Point, factor = 1): Turn {
    const turn = this.#follow(from, to, this.motion.zoom * factor);
    if (turn) return this.#turn(turn);
    const degrees = 1 / this.options.view().radius / RADIANS_PER_DEGREE;
    return this.push((to.x - from.x) * degrees, (to.y - from.y) * degrees);
  }

  /** Zooms with the ground under `point` held there, else that in the middle of what shows. */
  zoomTo(zoom: number, milliseconds: number, point?: Point): Promise<void> {
    const zoomAt = zoomBetween(this.motion.zoom, zoom);
    return this.ease(milliseconds, (share) => {
      const [from, to] = [this.motion.zoom, zoomAt(share)].map((each) => point ?? this.options.view(each).middle);
      this.motion.turnBy(...(this.#follow(from as Point, to as Point, zoomAt(share)) ?? [0, 0]));
    });
  }

  /** Lets go at these speeds, in degrees a second. */
  coast([north, east]: Turn): void {
    if (!this.options.mayGlide()) return this.stop();
    const pixels = Math.hypot(north, east) * RADIANS_PER_DEGREE * this.options.view().radius;
    const start = performance.now();
    let left = 1;
    void this.glide(false, (now) => {
      const remaining = Math.exp(-Math.max(now - start, 0) / 1000 / COAST_SECONDS);
      this.motion.turnBy(north * (left - remaining) * COAST_SECONDS, east * (left - remaining) * COAST_SECONDS);
      left = remaining;
      return pixels * remaining > STANDSTILL;
    });
  }

  /** Takes up a zoom, and gives the turn that then brings the ground from one point to the other, if any does. */
  #follow(from: Point, to: Point, zoom: number): Turn | null {
    const held = this.options.view().locate(from);
    this.motion.zoomTo(zoom);
    const centre = centreHolding(this.options.view(), held, to);
    return centre && this.turnFor(centre);
  }

  #turn(turn: Turn): Turn {
    this.motion.turnBy(...turn);
    this.options.onMove();
    return turn;
  }
}
