import { smoothstep } from '../core/math.ts';
import type { Place } from '../core/place.ts';
import { changed, type Camera, type ShotChange } from '../geo/camera.ts';
import { flight } from '../geo/flight.ts';
import { cameraOn } from '../geo/viewport.ts';
import type { ElementModel } from './element-model.ts';
import type { CameraAnimation, CameraRig } from './rig.ts';

/** Moves a planet's camera, at once or over the frames that follow. A new movement replaces the one before. */
export class Steering {
  protected readonly model: ElementModel;
  protected readonly rig: CameraRig;
  /** What each camera in mid-flight was heading for. A flight that interrupts another ends at that zoom and those angles. */
  readonly #ends = new WeakMap<Camera, Camera>();

  constructor(model: ElementModel) {
    this.model = model;
    this.rig = model.rig;
  }

  /** Brings a place to the middle of the visible part of the globe, the short way round. */
  turnTo(place: Place, change: ShotChange = {}, milliseconds?: number): Promise<void> {
    const { camera } = this.rig;
    const { zoom, pitch, heading, perspective } = changed(this.#ends.get(camera) ?? camera, change, this.model.values);
    const end = cameraOn(place, this.model.viewport({ zoom, pitch, heading, perspective }));
    const path = flight(this.model.viewport(), end);
    return this.ease(milliseconds ?? path.milliseconds, (share) => {
      this.rig.moveTo(path.at(share));
      this.#ends.set(this.rig.camera, end);
    });
  }

  /** Calls `step` in each frame with the movement's progress, from 0 to 1. */
  protected ease(milliseconds: number, step: (share: number) => void): Promise<void> {
    const start = performance.now();
    const jumps = !(milliseconds > 0 && this.model.mayAnimate);
    const ended = this.animate(true, (now) => {
      const share = jumps ? 1 : smoothstep(0, 1, (now - start) / milliseconds);
      step(share);
      return share < 1;
    });
    if (jumps) this.rig.animate(Infinity);
    return ended;
  }

  protected animate(stopsSpin: boolean, step: CameraAnimation): Promise<void> {
    this.model.changed();
    return this.rig.startAnimation(step, stopsSpin);
  }
}
