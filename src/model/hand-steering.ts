import { changed, turnBetween, turned, zoomBetween, type Camera, type Turn } from '../geo/camera.ts';
import { shownMiddle, toPlane, unproject, type Point, type Viewport } from '../geo/viewport.ts';
import { clamp, cos, direction, RADIANS_PER_DEGREE, sin, wrap } from '../core/math.ts';
import type { Place } from '../core/place.ts';
import { Steering } from './steering.ts';

/** After a throw, the globe's speed falls to about a third in this many seconds. */
const COAST_SECONDS = 0.45;
/** Coasting ends below this speed, in pixels per second. */
const STANDSTILL = 1;

/** Where the ground faces the viewer less than this, a pixel spans so much that dragging it would whirl the globe. */
const LEAST_FACING = 0.28;

/** The user cannot pitch further than this, since then hardly any ground could be dragged. */
const GREATEST_PITCH = 85;

/** How much a pitch shortens the ground at the place looked at, up to a limit. */
const foreshorteningOf = ({ pitch }: Viewport): number => Math.max(cos(pitch), 0.25);

/** The place to look at so that dragged ground stays under the pointer, or `null` if it cannot follow smoothly. */
function centreHolding(viewport: Viewport, place: Place | null, point: Point): Place | null {
  if (!place) return null;
  const { projection } = viewport;
  const [x, y] = toPlane(viewport, point);
  const centre = projection.centreFor(viewport, place, x, y, true);
  const moved = projection.projector({ ...viewport, ...centre })(direction(place.longitude, place.latitude));
  const leastFacing = LEAST_FACING * foreshorteningOf(viewport);
  return moved.facing >= leastFacing && Math.hypot(moved.x - x, moved.y - y) < 1e-6 ? centre : null;
}

/** The camera movements that the user can make with a pointer or the keyboard. */
export class HandSteering extends Steering {
  stop(): void {
    this.rig.stop();
    this.model.changed();
  }

  /** Stops the camera, and keeps the spin from moving it until the next movement. */
  hold(): void {
    this.rig.stop();
    this.rig.isHeld = true;
  }

  /** Moves the ground right and down on screen. The amounts are degrees, as measured at the centre of the globe. */
  push(right: number, down: number): Turn {
    const viewport = this.model.viewport();
    const { tilt, heading } = viewport;
    const ahead = (down * cos(tilt) - right * sin(tilt)) / foreshorteningOf(viewport);
    const aside = -right * cos(tilt) - down * sin(tilt);
    return this.#turn([ahead * cos(heading) - aside * sin(heading), aside * cos(heading) + ahead * sin(heading)]);
  }

  /** Swings the camera around the place looked at, by degrees of pitch and of heading. It stays at its altitude. */
  swing(pitchBy: number, headingBy: number): void {
    const { camera } = this.rig;
    const { pitch = 0, heading = 0 } = camera;
    const angles = {
      pitch: clamp(pitch + pitchBy, 0, Math.max(GREATEST_PITCH, pitch)),
      heading: headingBy ? wrap(heading + headingBy, 360) : heading,
    };
    this.rig.moveTo(changed(camera, angles, this.model.values));
    this.model.changed();
  }

  /** Keeps the same ground under a pointer that moves between two points, and zooms by `factor` on the way. */
  drag(from: Point, to: Point, factor = 1): Turn {
    const turn = this.#follow(from, to, this.rig.camera.zoom * factor);
    if (turn) return this.#turn(turn);
    const degrees = 1 / this.model.viewport().radius / RADIANS_PER_DEGREE;
    return this.push((to.x - from.x) * degrees, (to.y - from.y) * degrees);
  }

  /** Zooms around `point`, or else around the middle of the visible part of the globe. */
  zoomTo(zoom: number, milliseconds: number, point?: Point): Promise<void> {
    const start = this.rig.camera.zoom;
    return this.ease(milliseconds, (share) => {
      const next = zoomBetween(start, zoom, share);
      const heldAt = (each: number) => point ?? shownMiddle(this.model.viewport({ zoom: each }));
      this.#turnBy(this.#follow(heldAt(this.rig.camera.zoom), heldAt(next), next) ?? [0, 0]);
    });
  }

  /** Lets the globe coast from these speeds, in degrees per second. */
  coast([north, east]: Turn): void {
    if (!this.model.mayAnimate) return this.stop();
    const pixels = Math.hypot(north, east) * RADIANS_PER_DEGREE * this.model.viewport().radius;
    const start = performance.now();
    let left = 1;
    void this.animate(false, (now) => {
      const remaining = Math.exp(-Math.max(now - start, 0) / 1000 / COAST_SECONDS);
      this.#turnBy([north * (left - remaining) * COAST_SECONDS, east * (left - remaining) * COAST_SECONDS]);
      left = remaining;
      return pixels * remaining > STANDSTILL;
    });
  }

  /** Applies a zoom, and returns the turn that then brings the ground at `from` to `to`, or `null` if there is none. */
  #follow(from: Point, to: Point, zoom: number): Turn | null {
    const held = unproject(this.model.viewport(), from);
    if (zoom !== this.rig.camera.zoom) this.rig.moveTo({ ...this.rig.camera, zoom });
    const centre = centreHolding(this.model.viewport(), held, to);
    return centre && turnBetween(this.rig.camera, centre);
  }

  #turnBy(turn: Turn): void {
    const camera = turned(this.rig.camera, turn);
    this.rig.moveTo({ ...camera, latitude: this.#onMap(camera) });
  }

  /** A camera that had gone on past a map's edge would have to come all the way back before the map moved again. */
  #onMap({ latitude, zoom }: Camera): number {
    return clamp(latitude, ...this.model.viewport({ zoom }).latitudes);
  }

  #turn(turn: Turn): Turn {
    this.#turnBy(turn);
    this.model.changed();
    return turn;
  }
}
