import { isEqual } from '../core/equal.ts';
import type { Name, Values } from '../spec/parameters.ts';
import type { PlanetSettings } from '../spec/settings.ts';
import { viewportOf, type Box, type Viewport } from '../geo/viewport.ts';
import {
  altitudeOf,
  changed,
  isSameShot,
  turnBetween,
  turned,
  ownZoomOf,
  type Camera,
  type Optics,
  type ShotChange,
} from '../geo/camera.ts';

/** Moves the camera for one frame of an animation. Returns true if the animation needs another frame. */
export type CameraAnimation = (now: number) => boolean;

type ViewName = 'latitude' | 'longitude' | 'zoom' | 'altitude' | 'pitch' | 'heading';
type Authored = Pick<Values, ViewName | 'spin' | 'projection'> & Optics;

const FIRST_CAMERA = { latitude: 0, longitude: 0, zoom: 1, pitch: 0, heading: 0, perspective: 0 };

/** Holds a planet's camera, and decides what moves it: its attributes, the spin, the user or an animation. */
export class CameraRig {
  camera: Camera = FIRST_CAMERA;
  /** True while the user or an animation holds the planet, which pauses the spin. */
  isHeld = false;
  /** Whether the user is pointing at, or has focused, a marker or a feature. Either pauses the spin. */
  readonly attention = { markers: false, features: false };
  /** The degrees that spinning has subtracted from the longitude. The stars stay still for this part. */
  spun = 0;
  /** The camera as it was last set by anything but the spin. Compare it with `===` to tell whether that has happened. */
  lastMove = this.camera;
  /** Like `lastMove`, but replaced only by a move to another place, zoom or angle. */
  lastTurn = this.camera;
  /** Counts the times that `place` or `span` was set, even to the same value. */
  aims = 0;
  /** True if the user or an animation has moved the camera since `place` or `span` was last set. */
  isSteered = false;
  /** While the planet unrolls, this gives the view of the present step. Each step is a new function. */
  unrolling: ((settings: PlanetSettings, camera: Camera, box: Box) => Viewport) | undefined;
  #authored: Authored = { ...FIRST_CAMERA, altitude: null, fov: 0, preset: null, spin: 0, projection: 'globe' };
  #animation: { step: CameraAnimation; onEnd: () => void } | undefined;
  /** True once a frame has been shown. Before that, the order in which attributes are set must not matter. */
  #hasSpun = false;

  get isAnimating(): boolean {
    return this.#animation !== undefined;
  }

  /** The view that shows now. */
  viewportOf(settings: PlanetSettings, box: Box): Viewport {
    return (this.unrolling ?? viewportOf)(settings, this.camera, box);
  }

  /**
   * Applies changed attribute values. `assigned` names the one that was just set, even if to the same value. Setting
   * `time` undoes the user's movements, so that the same values always give the same picture.
   */
  follow(values: Values, assigned?: Name): void {
    const [before, authored] = [this.camera, this.#authored];
    const seeks = assigned === 'time';
    if (assigned === 'place' || assigned === 'span') [this.aims, this.isSteered] = [this.aims + 1, false];
    this.#hasSpun &&= !seeks;
    const unspunTime = this.#hasSpun ? 0 : values.time;
    // When `projection` changes, a view that the user or a flight has chosen is kept. Any other goes back to the author's.
    const reprojects = values.projection !== authored.projection;
    const isChosen = this.isSteered || this.isAnimating;
    if (reprojects && !isChosen) this.aims++;
    const isSet = (name: ViewName) =>
      seeks || assigned === name || (reprojects ? !isChosen : values[name] !== authored[name]);
    const camera = {
      ...changed(before, this.#changeFor(values, isSet), values),
      latitude: isSet('latitude') ? values.latitude : before.latitude,
      longitude: isSet('longitude')
        ? values.longitude - values.spin * unspunTime
        : before.longitude - (values.spin - authored.spin) * unspunTime,
    };
    if (!this.#hasSpun) this.spun = values.spin * unspunTime;
    this.#authored = values;
    this.camera = camera;

    // Ignore rounding errors, or two planets that copy each other's view would never come to rest.
    const [north, east] = turnBetween(before, camera);
    const hasTurned = !isSameShot(camera, turned(before, [0, 0])) || north !== 0 || Math.abs(east) > 1e-9;
    if (hasTurned) this.lastTurn = camera;
    if (hasTurned && this.#animation) this.stop();
    if (seeks || hasTurned || camera.longitude !== before.longitude) this.lastMove = camera;
  }

  /** What changed values ask of the camera. A new lens or world keeps its altitude. */
  #changeFor(values: Values, isSet: (name: ViewName) => boolean): ShotChange {
    const authored = this.#authored;
    const ifSet = <Name extends ViewName>(name: Name) => (isSet(name) ? values[name] : undefined);
    const isRefitted =
      this.camera.perspective === 1 && (values.fov !== authored.fov || values.preset !== authored.preset);
    return {
      zoom: values.altitude === null ? ifSet('zoom') : undefined,
      altitude: isRefitted && !isSet('altitude') ? altitudeOf(this.camera, authored) : ifSet('altitude'),
      pitch: ifSet('pitch'),
      heading: ifSet('heading'),
    };
  }

  /** Turns the camera as a live `date` turns the planet, on top of whatever the user has done. */
  followDate({ latitude, longitude }: Values): void {
    const authored = this.#authored;
    this.camera = this.lastMove = turned(this.camera, [latitude - authored.latitude, longitude - authored.longitude]);
    this.#authored = { ...authored, latitude, longitude };
  }

  moveTo(camera: Camera): void {
    if (!isEqual(camera, this.camera)) this.lastTurn = camera;
    this.camera = this.lastMove = camera;
    this.isSteered = true;
  }

  /** Advances the spin for the frame that is about to be shown. */
  spin(seconds: number): void {
    const [{ spin }, zoom] = [this.#authored, ownZoomOf(this.#authored)];
    this.#hasSpun = true;
    if (this.isHeld || this.attention.markers || this.attention.features) return;
    // Slow down when zoomed in, so that the ground passes no faster on screen than before.
    const degrees = spin * seconds * Math.min(zoom / this.camera.zoom, 1);
    this.spun += degrees;
    this.camera = turned(this.camera, [0, -degrees]);
  }

  /** Resolves when the animation has ended, or when another movement has taken over. */
  startAnimation(step: CameraAnimation, holds: boolean): Promise<void> {
    this.stop();
    this.isHeld = holds;
    return new Promise((onEnd) => (this.#animation = { step, onEnd }));
  }

  /**
   * Holds the place of a flight while something loads for it, so that the user or a later movement can interrupt it.
   * `cancel()` is for a load that has failed.
   */
  reserve(): { isOvertaken(): boolean; cancel(): void } {
    const { isSteered } = this;
    this.isSteered = true;
    void this.startAnimation(() => true, false);
    const own = this.#animation;
    const isOvertaken = () => this.#animation !== own;
    const cancel = () => {
      if (isOvertaken()) return;
      this.stop();
      this.isSteered = isSteered;
    };
    return { isOvertaken, cancel };
  }

  /** Advances the animation to a frame's time. `Infinity` jumps to its end. */
  animate(now: number): void {
    if (this.#animation?.step(now) === false) this.stop();
  }

  /** Ends an animation or a hold where it is. */
  stop(): void {
    this.#animation?.onEnd();
    this.#animation = undefined;
    this.isHeld = false;
  }

  /** A rig with the same camera, and no animation. */
  clone(): CameraRig {
    const copy = Object.assign(new CameraRig(), { camera: this.camera, spun: this.spun });
    copy.#authored = this.#authored;
    copy.#hasSpun = this.#hasSpun;
    return copy;
  }
}
