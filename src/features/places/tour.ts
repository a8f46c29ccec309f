import type { Camera } from '../../geo/camera.ts';
import type { Place } from '../../core/place.ts';
import type { FeatureHost } from '../host.ts';

export interface TourStop {
  readonly element: HTMLElement;
  readonly place: Place;
}

/** Implements `tour`: flies from marker to marker, until something else moves the camera. */
export class Tour {
  readonly #host: FeatureHost;
  /** Flies to a stop, and resolves to true if the flight arrived. */
  readonly #go: (stop: TourStop) => Promise<boolean>;
  #seconds = 0;
  #state: 'new' | 'flying' | 'resting' | 'over' = 'new';
  #at: HTMLElement | undefined;
  /** The rig's last turn when the last flight ended. If it changes, something else has moved the camera. */
  #turn: Camera | undefined;
  #timer = 0;

  constructor(host: FeatureHost, go: (stop: TourStop) => Promise<boolean>) {
    this.#host = host;
    this.#go = go;
  }

  get isRunning(): boolean {
    return this.#seconds > 0 && this.#state !== 'over';
  }

  /** `isAwake` is false while the planet is paused or out of sight, and the tour then waits. */
  update(seconds: number, isAwake: boolean): void {
    if (seconds !== this.#seconds && this.#state === 'over') this.#state = 'new';
    if (seconds !== this.#seconds || !isAwake) {
      clearTimeout(this.#timer);
      this.#timer = 0;
    }
    this.#seconds = seconds;
    if (seconds === 0) return void (this.#state = 'over');
    if (this.#state === 'resting' && this.#host.model.rig.lastTurn !== this.#turn) this.#state = 'over';
    if (this.#state === 'new') void this.#next();
    if (this.#state === 'resting' && isAwake) this.#timer ||= setTimeout(() => void this.#next(), 1000 * seconds);
  }

  async #next(): Promise<void> {
    const { rig, changed } = this.#host.model;
    const stops = this.#host.features.markers?.stops ?? [];
    const stop = stops[(stops.findIndex(({ element }) => element === this.#at) + 1) % stops.length];
    this.#timer = 0;
    if (!stop || !this.isRunning) return;
    if (this.#state === 'resting' && (rig.lastTurn !== this.#turn || rig.isHeld)) this.#state = 'over';
    // While the user points at a marker or a feature, the tour rests for another period.
    else if (this.#state === 'new' || !(rig.attention.markers || rig.attention.features)) {
      [this.#state, this.#at] = ['flying', stop.element];
      const hasArrived = await this.#go(stop);
      [this.#state, this.#turn] = [hasArrived && this.#state === 'flying' ? 'resting' : 'over', rig.lastTurn];
    }
    changed();
  }
}
