import type { Camera } from '../../geo/camera.ts';
import type { Times } from '../../model/clock.ts';
import { RADIANS_PER_DEGREE } from '../../core/math.ts';
import { redrawStep } from './redraw-step.ts';

/** Adds up how far a planet's ground and clouds have moved, so that frames with no visible change can be skipped. */
export class Travel {
  /** The distance since the last redraw, in steps. A random start spreads the redraws of many planets over frames. */
  #steps = Math.random();
  #longitude = 0;
  #times: Times | undefined;

  /**
   * Call this once in each frame. `runsOn` names the times that animate the picture, and `radius` is in device pixels.
   */
  hasVisiblyMoved({ longitude }: Camera, times: Times, runsOn: readonly (keyof Times)[], radius = 0): boolean {
    const last = this.#times ?? times;
    const drift = runsOn.includes('cloudDrift') ? times.cloudDrift - last.cloudDrift : 0;
    const degrees = Math.abs(longitude - this.#longitude) + Math.abs(drift);
    const steps = this.#steps + redrawStep.count(degrees * RADIANS_PER_DEGREE * radius);
    this.#steps = steps % 1;
    this.#longitude = longitude;
    this.#times = times;
    return steps >= 1 || runsOn.some((name) => name !== 'cloudDrift' && times[name] !== last[name]);
  }
}
