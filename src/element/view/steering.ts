import type { CameraAnimation, Motion } from '../../camera/motion.ts';
import type { Place } from '../../camera/projection.ts';
import type { View } from '../../camera/viewport.ts';
import { clamp, mix, smoothstep, wrapDegrees } from '../../core/math.ts';

export interface SteeringOptions {
  /** The view as it is now, or as it would be at another zoom. */
  readonly view: (zoom?: number) => View;
  /** Whether anybody would see a movement, and wants to. If not, it is a jump. */
  readonly mayGlide: () => boolean;
  readonly onMove: () => void;
}

/** Degrees north and east by which the place at the centre moves. */
export type Turn = readonly [north: number, east: number];

/** Turns and zooms a planet, at once or over the frames that follow. A new movement takes over from the one before. */
export class Steering {
  protected readonly motion: Motion;
  protected readonly options: SteeringOptions;

  constructor(motion: Motion, options: SteeringOptions) {
    this.motion = motion;
    this.options = options;
  }

  /** Brings a place to the middle of what shows, the short way round. */
  turnTo(place: Place, zoom: number, milliseconds: number): Promise<void> {
    const motion = this.motion;
    const view = this.options.view(zoom);
    const [north, east] = this.turnFor(view.centreFor(place, view.middle));
    const zoomAt = zoomBetween(motion.zoom, zoom);
    return this.ease(milliseconds, (share, done) => {
      motion.turnBy(north * (share - done), east * (share - done));
      motion.zoomTo(zoomAt(share));
    });
  }

  protected turnFor({ latitude, longitude }: Place): Turn {
    return [latitude - this.motion.latitude, wrapDegrees(longitude - this.motion.longitude)];
  }

  /** Calls `step` in each frame with how far the movement has come now, and had come in the frame before. */
  protected ease(milliseconds: number, step: (share: number, done: number) => void): Promise<void> {
    const start = performance.now();
    const jumps = !(milliseconds > 0 && this.options.mayGlide());
    let done = 0;
    const ended = this.glide(true, (now) => {
      const share = jumps ? 1 : smoothstep(0, 1, clamp((now - start) / milliseconds, 0, 1));
      step(share, done);
      return (done = share) < 1;
    });
    if (jumps) this.motion.glide(Infinity);
    return ended;
  }

  protected glide(holds: boolean, step: CameraAnimation): Promise<void> {
    this.options.onMove();
    return this.motion.startGlide(step, holds);
  }
}

/** Even in ratio, as a zoom looks even, and exact at its end. */
export const zoomBetween = (from: number, to: number) => (share: number) =>
  share === 1 || from === to ? to : Math.exp(mix(Math.log(from), Math.log(to), share));
