import type { Name, Values } from '../spec/parameters.ts';
import { turnBetween, turned, type Camera } from '../geo/camera.ts';

/** A movement that takes time. It moves the camera for a frame, and says whether it needs another. */
export type CameraAnimation = (now: number) => boolean;

type Authored = Pick<Values, 'latitude' | 'longitude' | 'zoom' | 'spin'>;

/** Holds a planet's camera, and settles who moves it: the author's values, the spin, a hand or an animation. */
export class CameraRig {
  camera: Camera = { latitude: 0, longitude: 0, zoom: 1 };
  /** While a hand or an animation holds the planet, spin does not move it. */
  isHeld = false;
  /** Nor while a visitor points at a marker or a feature, or has the focus on one. Each of those has a flag here. */
  readonly attention = { markers: false, features: false };
  /** The degrees that the spin has taken off the longitude. The stars do not follow those. */
  spun = 0;
  /** Counts the changes that did not come from the spin. */
  revision = 0;
  /** Counts those of them that brought another place to the centre, or another zoom. */
  turns = 0;
  /** Counts the times that `place` or `span` was set, even to the same value. */
  aims = 0;
  /** Whether a hand or a flight has moved it since. */
  isSteered = false;
  #authored: Authored = { ...this.camera, spin: 0 };
  #animation: { step: CameraAnimation; onEnd: () => void } | undefined;
  /** Until a frame has been shown there is no jump to avoid, so the order in which values arrive cannot matter. */
  #hasSpun = false;

  get isAnimating(): boolean {
    return this.#animation !== undefined;
  }

  /**
   * Takes up a change of values. `assigned` names the one that was just set, even if to the same value. Setting `time`
   * undoes what a visitor did, so that the same values always give the same picture.
   */
  follow(values: Values, assigned?: Name): void {
    const [before, authored] = [this.camera, this.#authored];
    const seeks = assigned === 'time';
    if (assigned === 'place' || assigned === 'span') [this.aims, this.isSteered] = [this.aims + 1, false];
    this.#hasSpun &&= !seeks;
    const unspunTime = this.#hasSpun ? 0 : values.time;
    const isSet = (name: keyof Camera) => seeks || assigned === name || values[name] !== authored[name];
    const camera = {
      latitude: isSet('latitude') ? values.latitude : before.latitude,
      longitude: isSet('longitude')
        ? values.longitude - values.spin * unspunTime
        : before.longitude - (values.spin - authored.spin) * unspunTime,
      zoom: isSet('zoom') ? values.zoom : before.zoom,
    };
    if (!this.#hasSpun) this.spun = values.spin * unspunTime;
    this.#authored = values;
    this.camera = camera;

    // Two planets that follow each other's view would otherwise never come to rest.
    const [north, east] = turnBetween(before, camera);
    const hasTurned = camera.zoom !== before.zoom || north !== 0 || Math.abs(east) > 1e-9;
    if (hasTurned) this.turns++;
    if (hasTurned && this.#animation) this.stop();
    if (seeks || hasTurned || camera.longitude !== before.longitude) this.revision++;
  }

  /** Takes up a face that the real clock has turned, on top of whatever a visitor has done. */
  followDate({ latitude, longitude }: Values): void {
    const authored = this.#authored;
    this.camera = turned(this.camera, [latitude - authored.latitude, longitude - authored.longitude]);
    this.#authored = { ...authored, latitude, longitude };
    this.revision++;
  }

  moveTo(camera: Camera): void {
    const { latitude, longitude, zoom } = this.camera;
    if (camera.latitude !== latitude || camera.longitude !== longitude || camera.zoom !== zoom) this.turns++;
    this.camera = camera;
    this.isSteered = true;
    this.revision++;
  }

  /** For a frame that is about to be shown. */
  spin(seconds: number): void {
    const { spin, zoom } = this.#authored;
    this.#hasSpun = true;
    if (this.isHeld || this.attention.markers || this.attention.features) return;
    // Ground that was zoomed in on passes no faster on screen than it did before.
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

  /** Takes the animation to the time of a frame; `Infinity` is its end. */
  animate(now: number): void {
    if (this.#animation?.step(now) === false) this.stop();
  }

  /** Ends an animation or a hold where it is. */
  stop(): void {
    this.#animation?.onEnd();
    this.#animation = undefined;
    this.isHeld = false;
  }

  /** With the same camera, and with no animation. */
  clone(): CameraRig {
    const copy = Object.assign(new CameraRig(), { camera: this.camera, spun: this.spun });
    copy.#authored = this.#authored;
    copy.#hasSpun = this.#hasSpun;
    return copy;
  }
}
