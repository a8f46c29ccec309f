import type { CameraAnimation, CameraRig } from './rig.ts';
import { cameraOn, type Viewport } from '../geo/viewport.ts';
import { smoothstep } from '../core/math.ts';
import type { Place } from '../core/place.ts';
import { engine } from '../hosts/element/load-engine.ts';

export interface SteeringOptions {
  /** As it is now, or as it would be at another zoom. */
  readonly viewport: (zoom?: number) => Viewport;
  /** Whether anybody would see a movement, and wants to. If not, it is a jump. */
  readonly mayAnimate: () => boolean;
  readonly onMove: () => void;
}

/** Moves a planet's camera, at once or over the frames that follow. A new movement takes over from the one before. */
export class Steering {
  protected readonly rig: CameraRig;
  protected readonly options: SteeringOptions;
  /** A flight that takes over from another ends at that one's zoom, and not as far out as it had come. */
  readonly #endZooms = new WeakMap<object, number>();

  constructor(rig: CameraRig, options: SteeringOptions) {
    this.rig = rig;
    this.options = options;
  }

  /** Brings a place to the middle of what shows, the short way round. */
  turnTo(place: Place, given: number | undefined, milliseconds?: number): Promise<void> {
    const { camera } = this.rig;
    const zoom = given ?? this.#endZooms.get(camera) ?? camera.zoom;
    const end = cameraOn(place, this.options.viewport(zoom));
    // With no engine there is no picture, and so nothing to see but the end.
    const flight = engine?.flight(this.options.viewport(), end);
    return this.ease(milliseconds ?? flight?.milliseconds ?? 0, (share) => {
      this.rig.moveTo(flight?.at(share) ?? end);
      this.#endZooms.set(this.rig.camera, zoom);
    });
  }

  /** Calls `step` in each frame with how far the movement has come. */
  protected ease(milliseconds: number, step: (share: number) => void): Promise<void> {
    const start = performance.now();
    const jumps = !(milliseconds > 0 && this.options.mayAnimate());
    const ended = this.animate(true, (now) => {
      const share = jumps ? 1 : smoothstep(0, 1, (now - start) / milliseconds);
      step(share);
      return share < 1;
    });
    if (jumps) this.rig.animate(Infinity);
    return ended;
  }

  protected animate(holds: boolean, step: CameraAnimation): Promise<void> {
    this.options.onMove();
    return this.rig.startAnimation(step, holds);
  }
}
