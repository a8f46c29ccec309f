import { altitudeOf } from '../geo/camera.ts';
import type { AnyWorld } from '../spec/complete.ts';
import type { Name } from '../spec/parameters.ts';
import { Clock } from './clock.ts';
import { ParameterStore } from './parameter-store.ts';
import { CameraRig } from './rig.ts';

/** A planet's settings, with the camera and the clock that follow them. The element and three's `Planet` each have one. */
export class PlanetModel extends ParameterStore {
  readonly rig = new CameraRig();
  readonly clock = new Clock();
  /** Tells the model's owner that something has changed. Loaders call it too, when a file arrives. */
  readonly changed: () => void;

  constructor(anyWorld?: () => AnyWorld | undefined, changed = () => {}) {
    super(anyWorld);
    this.changed = changed;
    this.#follow();
  }

  /** The value of a parameter's property. `time` and the camera's properties report where the clock and the camera are now. */
  get(name: Name): unknown {
    const { camera } = this.rig;
    if (name === 'time') return this.clock.times.time;
    if (name === 'zoom' || name === 'pitch' || name === 'heading') return camera[name];
    if (name !== 'altitude') return this.values[name];
    const altitude = altitudeOf(camera, this.values);
    return altitude && Number(altitude.toPrecision(10));
  }

  override set(name: Name, input: unknown, baseUrl?: string): void {
    super.set(name, input, baseUrl);
    this.#follow(name);
    this.changed();
  }

  override setSource(input: unknown): void {
    super.setSource(input);
    this.changed();
  }

  override frameData(isFramed: boolean): void {
    super.frameData(isFramed);
    this.#follow('span');
    this.changed();
  }

  /** Turns the planet to where its `date` now puts it, on top of any turn that the user has made. */
  refreshDate(): void {
    this.refreshValues();
    this.rig.followDate(this.values);
    this.changed();
  }

  /** Applies the world of `preset="any"`, once its code has loaded. */
  refreshWorld(): void {
    this.refreshValues();
    this.#follow();
    this.changed();
  }

  #follow(assigned?: Name): void {
    this.rig.follow(this.values, assigned);
    this.clock.follow(this.values, assigned === 'time');
  }
}
