import { smoothstep } from '../core/math.ts';
import type { Place } from '../core/place.ts';
import { flight } from '../geo/flight.ts';
import { cameraOn } from '../geo/viewport.ts';
import type { ElementModel } from './element-model.ts';
import type { CameraAnimation, CameraRig } from './rig.ts';

/** Moves a planet's camera, at once or over the frames that follow. A new movement replaces the one before. */
export class Steering {
  protected readonly model: ElementModel;
  protected readonly rig: CameraRig;
  /** The zoom that each camera in mid-flight was heading for. A flight that interrupts another ends at that zoom. */
  readonly #endZooms = new WeakMap<object, number>();

  constructor(model: ElementModel) {
    this.model = model;
    this.rig = model.rig;
  }

  /** Brings a place to the middle of the visible part of the globe, the short way round. */
  turnTo(place: Place, endZoom: number | undefined, milliseconds?: number): Promise<void> {
    const { camera } = this.rig;
    const zoom = endZoom ?? this.#endZooms.get(camera) ?? camera.zoom;
    const path = flight(this.model.viewport(), cameraOn(place, this.model.viewport(zoom)));
    return this.ease(milliseconds ?? path.milliseconds, (share) => {
      this.rig.moveTo(path.at(share));
      this.#endZooms.set(this.rig.camera, zoom);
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
